export type Path = (string | number)[];

/** Calls `visit` for every string and key of a JSON value. `path` is reused between calls. */
export function forEachString(
  value: unknown,
  visit: (text: string, path: Path, isKey: boolean) => void,
  path: Path = [],
): void {
  if (typeof value === "string") visit(value, path, false);
  if (typeof value !== "object" || value === null) return;
  for (const [key, member] of Array.isArray(value) ? value.entries() : Object.entries(value)) {
    path.push(key);
    if (typeof key === "string") visit(key, path, true);
    forEachString(member, visit, path);
    path.pop();
  }
}

export function stringsIn(value: unknown): string[] {
  const strings: string[] = [];
  forEachString(value, (text) => strings.push(text));
  return strings;
}

/** A copy of a JSON value with every string and key edited. */
export function mapStrings<T>(value: T, edit: (text: string) => string, editKey = edit): T {
  if (typeof value === "string") return edit(value) as T;
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((member) => mapStrings(member, edit, editKey)) as T;
  const members = Object.entries(value).map(([key, member]) => [editKey(key), mapStrings(member, edit, editKey)]);
  return Object.fromEntries(members) as T;
}
