import { whole } from "./excerpt.js";
import { parseStructure } from "./parse-structure.js";
import type { Scalar } from "./structure.js";

const CONSTANTS = new Map<string, unknown>([
  ["true", true],
  ["True", true],
  ["false", false],
  ["False", false],
  ["null", null],
  ["None", null],
  ["~", null],
]);
const NUMBER = /^-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][-+]?\d+)?$/;

/** The object or list that a JSON, YAML or Python-repr text holds, else undefined. Dates and huge integers stay strings. */
export function structuredValue(text: string): unknown {
  const parsed = parseStructure(whole(text));
  if (!parsed?.isData) return undefined;
  const documents: unknown[] = [];
  const built: object[] = [];
  const put = (container: number, key: string | undefined, value: unknown) => {
    const holder = built[container] ?? documents;
    if (Array.isArray(holder)) holder.push(value);
    // Plain assignment to "__proto__" would set the prototype.
    else Object.defineProperty(holder, key ?? "", { value, enumerable: true, writable: true, configurable: true });
  };
  const openContainersBefore = (position: number) => {
    for (
      let next = parsed.containers[built.length];
      next && next.position <= position;
      next = parsed.containers[built.length]
    ) {
      const value = next.isList ? [] : {};
      put(next.parent, next.key, value);
      built.push(value);
    }
  };
  for (const [position, scalar] of parsed.scalars.entries()) {
    openContainersBefore(position);
    if (scalar.role !== "remark") put(scalar.container, scalar.key, scalar.role === "key" ? null : typed(scalar));
  }
  openContainersBefore(parsed.scalars.length);
  return documents.length === 1 ? documents[0] : documents;
}

function typed({ value: { text }, quoted }: Scalar): unknown {
  if (quoted) return text;
  if (CONSTANTS.has(text)) return CONSTANTS.get(text);
  return NUMBER.test(text) && Math.abs(Number(text)) <= Number.MAX_SAFE_INTEGER ? Number(text) : text;
}
