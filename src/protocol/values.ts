/** Arguments and results may be any JavaScript value. The guard reads them as JSON, and hands them back in their own shape. */

import { GuardError, messageOf } from "../errors.js";
import { LIMITS } from "../limits.js";
import { type Container, containerOf, define, type Key } from "./containers.js";
import { stepTo } from "./known-fields.js";
import { type Form, kindOf, leafForm } from "./leaf-values.js";

export interface Flattened<T> {
  json: unknown;
  /** The value as it was read, with the edits that were made to the text and keys of `json`. */
  restore(edited: unknown): T;
}

/** A container that is being read, or put together again. */
interface Frame {
  value: object;
  key?: Key;
  copy?: object;
  /** The original can't be handed on in place of a copy. */
  mustCopy?: boolean;
}

/**
 * Reads every member once. In a result, code is passed over and a circle is cut short. In arguments
 * both are refused, as the tool would get something that the guard had not judged.
 */
export function flatten<T>(value: T, fieldName: string, role: "arguments" | "result"): Flattened<T> {
  const frames: Frame[] = [];
  let valuesLeft: number = LIMITS.values;

  const refuse = (problem: string): never => {
    const path = frames.slice(0, 8).map(({ key }) => stepTo(key ?? ""));
    throw new GuardError("invalid-input", `${fieldName}${path.join("")} ${problem}.`);
  };
  const copyAllAround = (): void => {
    for (const frame of frames) frame.mustCopy = true;
  };

  function visit(member: unknown, statedType?: string): Form {
    if (valuesLeft-- === 0) throw overLimit(fieldName, `the limit of ${LIMITS.values} values`);
    if (role === "arguments" && (typeof member === "function" || typeof member === "symbol")) {
      refuse(`can't be judged: found ${kindOf(member)}`);
    }
    const leaf = leafForm(member, statedType);
    if (leaf) return leaf;

    const outer = frames.find((frame) => frame.value === member);
    if (outer) {
      if (role === "arguments") refuse("is circular");
      copyAllAround();
      return { json: "[circular]", restore: () => outer.copy };
    }
    if (frames.length === LIMITS.nesting) throw overLimit(fieldName, `the nesting limit of ${LIMITS.nesting} levels`);
    const container = containerOf(member as object) ?? refuse(`can't be read: found ${kindOf(member)}`);
    const frame: Frame = { value: member as object };
    frames.push(frame);
    if (container.isVolatile) copyAllAround();
    const form = visitMembers(container, frame);
    frames.pop();
    return form;
  }

  function visitMembers(container: Container, frame: Frame): Form {
    const { keys, length } = container;
    const json = (keys ? {} : []) as Record<Key, unknown>;
    const members: unknown[] = [];
    for (let index = 0; index < Math.min(length, LIMITS.values); index++) {
      frame.key = keys?.[index] ?? index;
      members.push(container.read(frame.key));
    }
    const statedType = keys && mediaTypeAmong(keys, members);
    const forms = new Map<Key, Form>();
    for (const [index, member] of members.entries()) {
      const key = keys?.[index] ?? index;
      frame.key = key;
      const form = visit(member, key === "data" || key === "blob" || key === "image" ? statedType : undefined);
      if (form.restore) forms.set(key, form);
      if (!keys) json[key] = form.json ?? null;
      else if (form.json !== undefined) define(json, key, form.json);
    }
    if (container.isPlain && forms.size === 0) return { json };
    return { json, restore: (edited) => rebuild(container, frame, forms, json, edited as typeof json) };
  }

  try {
    const { json, restore = (edited) => edited } = visit(value);
    return { json, restore: restore as Flattened<T>["restore"] };
  } catch (error) {
    if (error instanceof GuardError) throw error;
    return refuse(`could not be read: ${messageOf(error)}`);
  }
}

/** A copy of an action's arguments that reads the same every time, so that what is judged is what runs. */
export function snapshot<T>(value: T, fieldName = "action.args"): T {
  const { json, restore } = flatten(value, fieldName, "arguments");
  return restore(json);
}

function rebuild(
  container: Container,
  frame: Frame,
  forms: Map<Key, Form>,
  json: Record<Key, unknown>,
  edited: Record<Key, unknown>,
): object {
  const isEdited = container.isInstance === true && JSON.stringify(json) !== JSON.stringify(edited);
  if (container.isInstance && !isEdited && !frame.mustCopy) return frame.value;
  const copy = container.create(isEdited);
  frame.copy = copy;

  // Edits keep the order of the keys that they rename.
  const isRenamed = (key: Key): boolean => Object.hasOwn(json, key) && !Object.hasOwn(edited, key);
  const newKeys = (container.keys ? Object.keys(edited) : []).filter((key) => !Object.hasOwn(json, key));
  const oldKeys = newKeys.length > 0 ? Object.keys(json).filter(isRenamed) : [];
  const renamed = new Map<Key, Key | undefined>(oldKeys.map((key, index) => [key, newKeys[index]]));

  for (let index = 0; index < container.length; index++) {
    const oldKey = container.keys?.[index] ?? index;
    const key = renamed.get(oldKey) ?? oldKey;
    const restore = forms.get(oldKey)?.restore;
    container.add(copy, key, restore ? restore(edited[key]) : edited[key]);
  }
  return copy;
}

/** As MCP and the model providers label a part's base64. */
function mediaTypeAmong(keys: string[], members: unknown[]): string | undefined {
  const field = (name: string): unknown => members[keys.indexOf(name)];
  const type = field("mimeType") ?? field("mediaType") ?? field("media_type");
  if (typeof type === "string") return type;
  return ["image", "audio"].find((kind) => kind === field("type"));
}

function overLimit(fieldName: string, limit: string): GuardError {
  return new GuardError("limit-exceeded", `${fieldName} is over ${limit}.`);
}
