import { GuardError } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { isObject } from "../../protocol/is-object.js";
import { type JsonObject, mapValues, own } from "../json.js";
import { orNull, type Shape } from "./shape.js";

const SCALAR_TYPES = ["string", "number", "integer", "boolean", "null"];
export const JSON_TYPES = [...SCALAR_TYPES, "object", "array"];

const KEPT_KEYWORDS = {
  string: ["description", "format", "pattern"],
  number: [
    ...["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
    ...["minLength", "maxLength", "minItems", "maxItems"],
  ],
};

/** References can double a schema's size at each level. */
const MOST_NODES = 10_000;

export function refuseIntent(path: string, problem: string): never {
  throw new GuardError("invalid-input", `${path} ${problem}.`);
}

/** Refuses a schema through which anything at all could cross. */
export function closeSchema(root: JsonObject): Shape {
  let nodes = 0;

  function close(schema: unknown, path: string, above: unknown[]): Shape {
    if (!isObject(schema)) return refuseIntent(path, "must declare a type");
    if (above.includes(schema)) refuseIntent(path, "is recursive; spell out the levels that you need");
    if (above.length > LIMITS.nesting || ++nodes > MOST_NODES) {
      const limit = `${LIMITS.nesting} levels and ${MOST_NODES} fields`;
      throw new GuardError("limit-exceeded", `intent is over the limit of ${limit}.`);
    }
    const inner = (child: unknown, step = "") => close(child, path + step, [...above, schema]);
    const shape = { ...structureOf(schema, path, inner), ...keptKeywords(schema) };
    return schema.nullable === true ? orNull(shape) : shape;
  }

  function structureOf(schema: JsonObject, path: string, inner: (child: unknown, step?: string) => Shape): Shape {
    const { $ref, allOf, anyOf = schema.oneOf, type = impliedType(schema) } = schema;
    if (typeof $ref === "string") return inner(follow(root, $ref) ?? refuseIntent(path, "has a $ref to nothing"));
    if (Array.isArray(allOf)) {
      const parts = schema.properties ? [...allOf, { ...schema, allOf: undefined }] : allOf;
      return intersect(
        parts.map((part) => inner(part)),
        path,
      );
    }
    const literals = "const" in schema ? [schema.const] : schema.enum;
    if (Array.isArray(literals)) {
      if (literals.some((literal) => typeof literal === "object" && literal))
        refuseIntent(path, "may list only scalars");
      return { ...(SCALAR_TYPES.includes(type as string) && { type: type as Shape["type"] }), enum: literals };
    }
    if (Array.isArray(anyOf) && !schema.properties) return { anyOf: anyOf.map((option) => inner(option)) };
    if (Array.isArray(type)) return { anyOf: type.map((name) => inner({ ...schema, type: name })) };
    if (type === "object") return objectShape(schema, path, inner);
    if (type === "array") {
      const tuple = schema.prefixItems ?? schema.items;
      if (!Array.isArray(tuple)) return { type, items: inner(schema.items, "[]") };
      const prefixItems = tuple.map((item, index) => inner(item, `[${index}]`));
      return { type, prefixItems, minItems: tuple.length, maxItems: tuple.length };
    }
    if (!SCALAR_TYPES.includes(type as string))
      refuseIntent(path, `must declare one of the types ${JSON_TYPES.join(", ")}`);
    return { type: type as Shape["type"] };
  }

  return close(root, "intent", []);
}

function objectShape(schema: JsonObject, path: string, inner: (child: unknown, step: string) => Shape): Shape {
  const { properties, additionalProperties, required } = schema;
  if (!isObject(properties)) {
    if (!isObject(additionalProperties)) refuseIntent(path, "must declare its properties");
    return { type: "object", additionalProperties: inner(additionalProperties, ".*") };
  }
  if (Object.hasOwn(properties, "__proto__")) refuseIntent(path, "may not have a key named __proto__");
  return {
    type: "object",
    properties: mapValues(properties, (child, key) => inner(child, `.${key}`)),
    required: Object.keys(properties).filter((key) => Array.isArray(required) && required.includes(key)),
    additionalProperties: false,
  };
}

function intersect(parts: Shape[], path: string): Shape {
  const [first] = parts;
  if (first && parts.length === 1) return first;
  if (!first || parts.some(({ properties }) => !properties)) refuseIntent(path, "may use allOf only on objects");
  return {
    ...first,
    properties: Object.assign({}, ...parts.map(({ properties }) => properties)),
    required: [...new Set(parts.flatMap(({ required }) => required ?? []))],
  };
}

function impliedType(schema: JsonObject): string | undefined {
  if (schema.properties) return "object";
  return schema.items ? "array" : undefined;
}

function keptKeywords(schema: JsonObject): JsonObject {
  const kept = Object.entries(KEPT_KEYWORDS).flatMap(([type, names]) =>
    names.filter((name) => typeof schema[name] === type).map((name) => [name, schema[name]]),
  );
  // zod gives every integer these bounds, which would only lengthen the prompt.
  return Object.fromEntries(kept.filter(([, value]) => Math.abs(value as number) !== Number.MAX_SAFE_INTEGER));
}

function follow(root: JsonObject, reference: string): unknown {
  const [base, ...steps] = reference.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  if (base !== "#") return undefined;
  return steps.reduce<unknown>(
    (node, step) => (node && typeof node === "object" ? own(node as JsonObject, step) : undefined),
    root,
  );
}
