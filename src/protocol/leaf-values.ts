/** The JSON form of values that have no members: what JSON lacks, and binary data. */

import { base64Placeholder, isText, placeholderFor, refuseOverSize } from "./attachments.js";

/** A value as the guard reads it, and the way back. */
export interface Form {
  json: unknown;
  /** Takes `json`, perhaps with its text edited. Absent where the value is its own JSON. */
  restore?(edited: unknown): unknown;
}

export function kindOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice("[object ".length, -1);
}

/** `undefined` for a value with members. `statedType` is the media type that its holder gives it. */
export function leafForm(value: unknown, statedType?: string): Form | undefined {
  if (typeof value === "string") {
    const placeholder = base64Placeholder(value, statedType);
    return placeholder ? constant(placeholder, value) : { json: value };
  }
  if (Object.is(value, -0)) return constant(0, value);
  if (value === null || typeof value === "boolean" || Number.isFinite(value)) return { json: value };
  if (typeof value === "number" || typeof value === "bigint") return constant(String(value), value);
  if (typeof value !== "object") return constant(undefined, value);
  if (ArrayBuffer.isView(value)) return bytesForm(value, statedType);

  switch (kindOf(value)) {
    case "ArrayBuffer": {
      const { json, restore } = bytesForm(new Uint8Array(value as ArrayBuffer), statedType);
      return { json, restore: (edited) => (restore(edited) as Uint8Array).buffer };
    }
    case "Blob":
    case "File":
      return constant(placeholderFor(value as Blob, (value as Blob).type), value);
    case "Date":
      return constant((value as Date).toJSON(), new Date(value as Date));
    case "URL":
      return textForm(String(value), (text) => (URL.canParse(text) ? new URL(text) : text));
    case "String":
      return textForm(String(value), Object);
    case "RegExp":
      return textForm((value as RegExp).source, (text) => new RegExp(text, (value as RegExp).flags));
    case "Number":
    case "Boolean":
    case "BigInt":
      return constant(leafForm(value.valueOf())?.json, value);
    default:
      return undefined;
  }
}

function constant(json: unknown, value: unknown): Required<Form> {
  return { json, restore: () => value };
}

function textForm(text: string, make: (text: string) => unknown): Required<Form> {
  return { json: text, restore: (edited) => make(edited as string) };
}

function bytesForm(view: ArrayBufferView, statedType?: string): Required<Form> {
  refuseOverSize(view.byteLength);
  const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength).slice();
  const sameKind = (content: Uint8Array): unknown => {
    const Kind = view.constructor;
    return "isBuffer" in Kind
      ? (Kind as typeof Buffer).from(content.buffer)
      : Reflect.construct(Kind, [content.buffer]);
  };
  const isWide = ((view as Uint8Array).BYTES_PER_ELEMENT ?? 1) > 1;
  if (isWide || !isText(bytes)) return constant(placeholderFor(bytes, statedType), sameKind(bytes));
  const { decoded, encode } = decodeReversibly(bytes);
  return textForm(decoded, (text) => sameKind(text === decoded ? bytes : encode(text)));
}

/** What is not UTF-8 is read as one character a byte, so that an edit leaves the other bytes alone. */
function decodeReversibly(bytes: Uint8Array): { decoded: string; encode(text: string): Uint8Array } {
  try {
    const decoded = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return { decoded, encode: (text) => new TextEncoder().encode(text) };
  } catch {
    const decoded = new TextDecoder("utf-16le").decode(Uint16Array.from(bytes));
    return { decoded, encode: (text) => Uint8Array.from(text, (character) => character.charCodeAt(0)) };
  }
}
