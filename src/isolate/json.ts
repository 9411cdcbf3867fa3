import { isObject } from "../protocol/is-object.js";

export type JsonObject = Record<string, unknown>;

/** Never an inherited member, whatever the key. */
export function own<T>(object: Record<string, T> | undefined, key: string): T | undefined {
  return object && Object.hasOwn(object, key) ? object[key] : undefined;
}

export function mapValues<From, To>(object: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, map(value, key)]));
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface JsonLeaf {
  /** The nearest key above it. */
  key: string;
  value: unknown;
}

/** Every scalar and `null`, in order. With `keys`, each key comes too, before what it holds. */
export function* jsonLeaves(value: unknown, { keys = false, key = "" } = {}): Generator<JsonLeaf> {
  if (Array.isArray(value)) {
    for (const element of value) yield* jsonLeaves(element, { keys, key });
  } else if (isObject(value)) {
    for (const [name, member] of Object.entries(value)) {
      if (keys) yield { key: "", value: name };
      yield* jsonLeaves(member, { keys, key: name });
    }
  } else {
    yield { key, value };
  }
}
