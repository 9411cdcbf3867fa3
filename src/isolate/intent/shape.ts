import { isObject } from "../../protocol/is-object.js";
import { mapValues, own } from "../json.js";

/** A JSON Schema with no references, in which every value has a type and no object takes a key that it does not declare. */
export interface Shape {
  type?: "object" | "array" | "string" | "number" | "integer" | "boolean" | "null";
  properties?: Record<string, Shape>;
  required?: string[];
  /** A shape only for a map, which has no `properties`. Its keys are screened like strings. */
  additionalProperties?: false | Shape;
  items?: Shape;
  prefixItems?: Shape[];
  minItems?: number;
  maxItems?: number;
  anyOf?: Shape[];
  enum?: unknown[];
  description?: string;
  format?: string;
  pattern?: string;
}

export function mapChildren(shape: Shape, map: (child: Shape) => Shape): Shape {
  const { properties, additionalProperties, items, prefixItems, anyOf } = shape;
  return {
    ...shape,
    ...(properties && { properties: mapValues(properties, (child) => map(child)) }),
    ...(additionalProperties && { additionalProperties: map(additionalProperties) }),
    ...(items && { items: map(items) }),
    ...(prefixItems && { prefixItems: prefixItems.map((child) => map(child)) }),
    ...(anyOf && { anyOf: anyOf.map((child) => map(child)) }),
  };
}

export function optionsOf(shape: Shape): Shape[] {
  return shape.anyOf?.flatMap(optionsOf) ?? [shape];
}

export function isNullable(shape: Shape): boolean {
  return optionsOf(shape).some((option) => option.type === "null" || option.enum?.includes(null));
}

export function orNull(shape: Shape): Shape {
  return isNullable(shape) ? shape : { anyOf: [shape, { type: "null" }] };
}

/** The shape apart from `null`, when that leaves only one. */
export function soleOption(shape: Shape | undefined): Shape | undefined {
  const options = shape ? optionsOf(shape).filter(({ type }) => type !== "null") : [];
  return options.length === 1 ? options[0] : undefined;
}

/** What one part of a result can give: any field may be absent or `null`, and a list may be short. Its elements stay whole. */
export function partial(shape: Shape): Shape {
  if (shape.anyOf) return mapChildren(shape, partial);
  const { required, minItems, ...rest } = shape;
  if (!shape.properties) return rest;
  return { ...rest, properties: mapValues(shape.properties, (child) => orNull(partial(child))) };
}

/** Without the checks on strings, which grammars support unevenly and which a pattern can make endless. */
export function withoutPatterns(shape: Shape): Shape {
  const { format, pattern, ...rest } = shape;
  return mapChildren(rest, withoutPatterns);
}

/** Models write `null` for an optional field that they did not find. */
export function withoutOptionalNulls(value: unknown, shape: Shape | undefined): unknown {
  const { items, properties, required = [] } = soleOption(shape) ?? {};
  if (Array.isArray(value)) return value.map((element) => withoutOptionalNulls(element, items));
  if (!isObject(value) || !properties) return value;
  const entries = Object.entries(value).flatMap(([key, member]) => {
    const child = own(properties, key);
    const isAbsent = member === null && child && !isNullable(child) && !required.includes(key);
    return isAbsent ? [] : [[key, withoutOptionalNulls(member, child)]];
  });
  return Object.fromEntries(entries);
}

/** The shape, and every shape inside it. */
export function partsOf(shape: Shape): Shape[] {
  const { properties = {}, additionalProperties, items, prefixItems = [], anyOf = [] } = shape;
  const children = [...Object.values(properties), additionalProperties, items, ...prefixItems, ...anyOf];
  return [shape, ...children.flatMap((child) => (child ? partsOf(child) : []))];
}

/** The keys and the enum values: text that the intent's author wrote, and a reader can only choose. */
export function declaredText(shape: Shape): Set<unknown> {
  return new Set(partsOf(shape).flatMap((part) => [...Object.keys(part.properties ?? {}), ...(part.enum ?? [])]));
}
