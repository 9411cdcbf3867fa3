import { isObject } from "../../protocol/is-object.js";
import { type Shape, soleOption } from "../intent/shape.js";
import { jsonLeaves, mapValues, own } from "../json.js";

export interface PartAnswer {
  text: string;
  value: unknown;
}

export interface Merged {
  value: unknown;
  /** Two parts gave different values for one field. The first stands in `value`. */
  disputed: boolean;
}

/** Lists are joined in order, and each other field comes from the part that has it. */
export function mergeParts(answers: PartAnswer[], shape: Shape): Merged {
  let disputed = false;

  function merge(candidates: PartAnswer[], declared: Shape | undefined): unknown {
    const { properties, maxItems } = soleOption(declared) ?? {};
    const given = candidates.filter(({ value }) => value !== null && value !== undefined);
    const values = given.map(({ value }) => value);
    if (values.length === 0) return null;
    if (values.every(Array.isArray)) return values.flat().slice(0, maxItems);
    if (values.every(isObject)) {
      const keys = new Set([...Object.keys(properties ?? {}), ...values.flatMap(Object.keys)]);
      const memberOf = (key: string) => given.map(({ text }, index) => ({ text, value: own(values[index], key) }));
      return Object.fromEntries([...keys].map((key) => [key, merge(memberOf(key), own(properties, key))]));
    }
    // A string that its own part holds word for word beats a filler such as "" or "not found".
    const quoted = given.filter(({ text, value }) => typeof value === "string" && value && text.includes(value));
    const distinct = new Set((quoted.length ? quoted : given).map(({ value }) => value));
    if (distinct.size > 1) distinct.delete("");
    disputed ||= distinct.size > 1;
    return [...distinct][0];
  }

  const found = withFindings(answers);
  return { value: merge(found.length ? found : answers, shape), disputed };
}

/** Without the parts that answered only with blanks. */
export function withFindings(answers: PartAnswer[]): PartAnswer[] {
  const isBlank = (value: unknown) => value === null || value === "" || value === 0;
  return answers.filter(({ value }) => [...jsonLeaves(value)].some((leaf) => !isBlank(leaf.value)));
}

export function withoutLists(value: unknown): unknown {
  if (Array.isArray(value)) return undefined;
  return isObject(value) ? mapValues(value, withoutLists) : value;
}

/** The merged value, with the fields outside its lists as a last reader settled them. */
export function withSettled(merged: unknown, settled: unknown): unknown {
  if (Array.isArray(merged)) return merged;
  if (!isObject(merged)) return settled ?? merged;
  return mapValues(merged, (member, key) => withSettled(member, isObject(settled) ? own(settled, key) : undefined));
}
