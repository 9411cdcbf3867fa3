export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function recordsIn(list: unknown): Record<string, unknown>[] {
  return Array.isArray(list) ? list.filter(isRecord) : [];
}

/** An input that is not a plain object, such as a string, a list or a `Map`, becomes one argument, `input`. */
export function toArguments(input: unknown): Record<string, unknown> {
  if (input === undefined || input === null) return {};
  const isPlain = isRecord(input) && [Object.prototype, null].includes(Object.getPrototypeOf(input));
  return isPlain ? input : { input };
}
