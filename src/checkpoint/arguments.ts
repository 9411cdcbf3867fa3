import { isObject } from "../protocol/is-object.js";

export function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

/** An input that is not a plain object, such as a string, a list or a `Map`, becomes one argument, `input`. */
export function toArguments(input: unknown): Record<string, unknown> {
  if (input === undefined || input === null) return {};
  const isPlain = isObject(input) && [Object.prototype, null].includes(Object.getPrototypeOf(input));
  return isPlain ? input : { input };
}
