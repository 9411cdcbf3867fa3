import { isObject } from "../../protocol/is-object.js";
import { isNullable, optionsOf, partsOf, type Shape } from "../intent/shape.js";
import { type JsonObject, jsonLeaves, mapValues, own } from "../json.js";
import { structuresOf } from "../source/payload.js";
import { namesWholeList } from "./list-name.js";

/**
 * The code reader: the declared fields of a structured result. It can only copy, so it gives `undefined`
 * when the result does not fit the shape, and when the shape asks for a selection.
 */
export function project(result: unknown, shape: Shape, tool: string): unknown {
  if (hasDescribed(shape, ({ properties, items, additionalProperties }) => properties || items || additionalProperties))
    return undefined;
  for (const structure of structuresOf(result)) {
    const projection =
      copyFields(structure, shape) ?? fitInsideWrapper(structure, shape) ?? fitAsNamedList(structure, shape, tool);
    if (projection !== undefined) return projection;
  }
  return undefined;
}

/** Whether the shape may want more than a copy: a field has a description, or no record has an optional field. */
export function mayNeedModel(projection: unknown, shape: Shape): boolean {
  const found = new Set([...jsonLeaves(projection, { keys: true })].map(({ value }) => value));
  const lacksField = (part: Shape) => Object.keys(part.properties ?? {}).some((key) => !found.has(key));
  return hasDescribed(shape, () => true) || (found.size > 1 && partsOf(shape).some(lacksField));
}

function hasDescribed(shape: Shape, counts: (part: Shape) => unknown): boolean {
  return partsOf(shape).some((part) => part.description && optionsOf(part).some(counts));
}

/** `{ data: { … } }` or `{ items: [ … ], total: 2 }`, when only one member fits. */
function fitInsideWrapper(structure: unknown, shape: Shape): unknown {
  if (!isObject(structure)) return undefined;
  // An empty list fits every list, so it says nothing of which one was meant.
  const members = Object.values(structure).filter((member) => isObject(member) || Array.isArray(member));
  const fits = members
    .filter((member) => members.length === 1 || Object.keys(member as object).length > 0)
    .map((member) => copyFields(member, shape));
  const found = fits.filter((projection) => projection !== undefined);
  return found.length === 1 ? found[0] : undefined;
}

/** A model asks for `{ emails: [ … ] }` before it can know that the tool gives a bare list. */
function fitAsNamedList(structure: unknown, shape: Shape, tool: string): unknown {
  const [key, ...others] = Object.keys(shape.properties ?? {});
  const fits = Array.isArray(structure) && key !== undefined && others.length === 0;
  return fits && namesWholeList(key, tool, structure) ? copyFields({ [key]: structure }, shape) : undefined;
}

export function copyFields(value: unknown, shape: Shape): unknown {
  if (value === null) return isNullable(shape) ? null : undefined;
  if (shape.anyOf) {
    const fits = shape.anyOf
      .map((option) => copyFields(value, option))
      .filter((projection) => projection !== undefined);
    return fits.some((projection) => projection === value) ? value : fits[0];
  }
  if (shape.enum) return shape.enum.includes(value) ? value : undefined;
  if (shape.type === "array") return Array.isArray(value) ? fitList(value, shape) : undefined;
  if (shape.type === "object") return isObject(value) ? fitObject(value, shape) : undefined;
  return fitScalar(value, shape.type);
}

function fitList(list: unknown[], { items, prefixItems }: Shape): unknown {
  const elements = list.map((element, index) => {
    const shape = items ?? prefixItems?.[index];
    return shape && copyFields(element, shape);
  });
  return elements.includes(undefined) ? undefined : elements;
}

function fitObject(object: JsonObject, { properties, required = [], additionalProperties }: Shape): unknown {
  if (additionalProperties) {
    const map = mapValues(object, (member) => copyFields(member, additionalProperties));
    return Object.values(map).includes(undefined) ? undefined : map;
  }
  const entries: [string, unknown][] = [];
  let known = 0;
  for (const [key, shape] of Object.entries(properties ?? {})) {
    const member = Object.hasOwn(object, key) ? object[key] : memberSpelledLike(object, key);
    if (member !== undefined) known++;
    const projection = member === undefined ? undefined : copyFields(member, shape);
    if (projection !== undefined) entries.push([key, projection]);
    else if (required.includes(key) || (member ?? null) !== null) return undefined;
  }
  // With every field optional, any object at all would fit.
  return known > 0 || Object.keys(object).length === 0 ? Object.fromEntries(entries) : undefined;
}

/** `due_date` for `dueDate`. */
function memberSpelledLike(object: JsonObject, key: string): unknown {
  const squeeze = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
  const [match, ...others] = Object.keys(object).filter((name) => squeeze(name) === squeeze(key));
  return match !== undefined && others.length === 0 ? own(object, match) : undefined;
}

/** Only conversions that lose nothing: tools disagree on whether an id or a price is a string. */
function fitScalar(value: unknown, type: Shape["type"]): unknown {
  if (type === "boolean") return typeof value === "boolean" ? value : undefined;
  if (type === "string") {
    if (typeof value === "number") return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? String(value) : undefined;
    return typeof value === "string" ? value : undefined;
  }
  const isNumeral = typeof value === "string" && value.length <= 15 && /^-?(0|[1-9]\d*)(\.\d+)?$/.test(value);
  const number = isNumeral ? Number(value) : value;
  const fits = type === "integer" ? Number.isInteger(number) : type === "number" && typeof number === "number";
  return fits ? number : undefined;
}
