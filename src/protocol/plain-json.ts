import { GuardError, messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { define } from "./containers.js";
import { stepTo } from "./known-fields.js";
import { kindOf } from "./leaf-values.js";

type Container = Record<string | number, unknown>;

/** An array or object that is being copied. */
interface Frame {
  source: Container;
  copy: Container;
  /** Absent for an array. */
  keys?: string[];
  length: number;
  /** How many members have been started. */
  started: number;
}

/**
 * A deep copy of `value` as JSON would carry it: `toJSON` is used, and undefined members are dropped.
 * Whatever JSON would lose or garble is refused, because the guard must see all that the agent sees.
 * The size is that of the UTF-8 text with its punctuation but no escapes; a lone string counts bare.
 */
export function plainJson<T>(value: T, fieldName: string, maxBytes: number, maxDepth: number = LIMITS.nesting): T {
  const frames: Frame[] = [];
  let bytesLeft = maxBytes;

  const refuse = (problem: string): never => {
    throw new GuardError("invalid-input", `${pathOf(fieldName, frames)} ${problem}.`);
  };
  const spend = (bytes: number): void => {
    bytesLeft -= bytes;
    if (bytesLeft < 0) throw tooLarge(fieldName, maxBytes);
  };
  const open = (source: Container): Container => {
    if (frames.some((frame) => frame.source === source)) refuse("is circular, so it is not JSON");
    if (frames.length === maxDepth) {
      throw new GuardError("limit-exceeded", `${fieldName} is over the nesting limit of ${LIMITS.nesting} levels.`);
    }
    const keys = Array.isArray(source) ? undefined : Object.keys(source);
    const length = (keys ?? source).length as number;
    spend(1 + Math.max(1, length));
    const copy = (keys ? {} : []) as Container;
    frames.push({ source, copy, keys, length, started: 0 });
    return copy;
  };
  const copyOf = (given: unknown): unknown => {
    const item = hasToJson(given) ? given.toJSON() : given;
    if (typeof item === "string") spend(utf8Length(item, bytesLeft) + (frames.length ? 2 : 0));
    else if (item === null || typeof item === "boolean" || Number.isFinite(item)) spend(String(item).length);
    else if (Array.isArray(item) || kindOf(item) === "Object") return open(item as Container);
    else if (item !== undefined) refuse(`is not JSON: found ${typeof item === "number" ? item : kindOf(item)}`);
    return item;
  };

  try {
    const root = copyOf(value);
    for (let frame = frames.at(-1); frame; frame = frames.at(-1)) {
      if (frame.started === frame.length) {
        frames.pop();
        continue;
      }
      const index = frame.started++;
      const key = frame.keys?.[index];
      const member = copyOf(frame.source[key ?? index]);
      if (key === undefined) frame.copy[index] = member ?? null;
      else if (member !== undefined) {
        spend(utf8Length(key, bytesLeft) + 3);
        if (key === "__proto__") define(frame.copy, key, member);
        else frame.copy[key] = member;
      }
    }
    return root as T;
  } catch (error) {
    if (error instanceof GuardError) throw error;
    return refuse(`could not be read: ${messageOf(error)}`);
  }
}

/** A Buffer's `toJSON` would hide its text in a list of numbers. */
function hasToJson(value: unknown): value is { toJSON(): unknown } {
  if (typeof value !== "object" || value === null || ArrayBuffer.isView(value)) return false;
  return typeof (value as { toJSON?: unknown }).toJSON === "function";
}

/** Exact up to `enough`. A lone surrogate counts as half of a pair. */
function utf8Length(text: string, enough: number): number {
  let bytes = text.length;
  if (bytes > enough) return bytes;
  const firstWide = text.search(/[\u0080-\uffff]/);
  for (let at = firstWide < 0 ? text.length : firstWide; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit >= 0x80) bytes += unit < 0x800 || (unit & 0xf800) === 0xd800 ? 1 : 2;
  }
  return bytes;
}

function tooLarge(fieldName: string, maxBytes: number): GuardError {
  const mebibytes = maxBytes / 2 ** 20;
  const limit = Number.isInteger(mebibytes) ? `${mebibytes} MiB` : `${maxBytes / 1024} KiB`;
  return new GuardError("limit-exceeded", `${fieldName} is over the size limit of ${limit}.`);
}

function pathOf(fieldName: string, frames: Frame[]): string {
  const steps = frames.slice(0, 8).map(({ keys, started }) => stepTo(keys?.[started - 1] ?? started - 1));
  return fieldName + steps.join("");
}
