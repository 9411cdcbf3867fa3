/** A value as a framework would serialise it for the model. Tools return dates, class instances and `undefined`. */
export function toJson(value: unknown): unknown {
  if (typeof value === "string") return value;
  const text = JSON.stringify(value, (_key, inner) => (typeof inner === "bigint" ? String(inner) : inner));
  return text === undefined ? null : JSON.parse(text);
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** A tool whose input is a bare string or list gets one argument, `input`. */
export function toArguments(input: unknown): Record<string, unknown> {
  const json = toJson(input) ?? {};
  return isRecord(json) ? json : { input: json };
}
