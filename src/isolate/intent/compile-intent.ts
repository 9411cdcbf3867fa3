import * as z from "zod";
import { GuardError, messageOf } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { isObject } from "../../protocol/is-object.js";
import { plainJson } from "../../protocol/plain-json.js";
import { clip } from "../../text/words.js";
import { type JsonObject, parseJson } from "../json.js";
import { isStandardSchema, jsonSchemaOf, type StandardSchema, type Validation } from "../standard-schema.js";
import { closeSchema, JSON_TYPES, refuseIntent } from "./close-schema.js";
import { schemaOfCompact } from "./compact.js";
import { describeShape } from "./describe-shape.js";
import { partial, type Shape, withoutPatterns } from "./shape.js";

export interface Intent {
  shape: Shape;
  /** For the gate and the tree of calls. */
  text: string;
  /** It fits, with no undeclared key. */
  fits(value: unknown): boolean;
  /** It fits but for fields that are absent or `null`. */
  fitsInPart(value: unknown): boolean;
  /** Runs the schema's own refinements and transforms. */
  validate(value: unknown): Promise<Validation>;
}

/** A model's JSON Schema loses its patterns, which could stall the thread. */
export function compileIntent(given: unknown, author: "host" | "model"): Intent {
  try {
    const declared = isStandardSchema(given) ? given : interpret(given);
    if (!isStandardSchema(declared)) {
      const shape = closeSchema(declared);
      const checked = author === "host" ? shape : withoutPatterns(shape);
      return intentOf(checked, validatorOf(checked));
    }
    const jsonSchema = jsonSchemaOf(declared) ?? refuseIntent("intent", "gives no JSON Schema: use zod 4, or pass one");
    return intentOf(closeSchema(jsonSchema), declared);
  } catch (error) {
    if (error instanceof GuardError) throw error;
    return refuseIntent("intent", `can't be used: ${messageOf(error)}`);
  }
}

function intentOf(shape: Shape, schema: StandardSchema): Intent {
  const structure = withoutPatterns(shape);
  const whole = validatorOf(structure);
  const inPart = validatorOf(partial(structure));
  return {
    shape,
    text: clip(describeShape(shape), 2_000),
    fits: (value) => whole.safeParse(value).success,
    fitsInPart: (value) => inPart.safeParse(value).success,
    validate: async (value) => schema["~standard"].validate(value),
  };
}

function validatorOf(shape: Shape): z.ZodType {
  return z.fromJSONSchema(shape as z.core.JSONSchema.JSONSchema);
}

function interpret(given: unknown): StandardSchema | JsonObject {
  const unquoted = typeof given === "string" ? (parseJson(given) ?? given) : given;
  const form = plainJson(unquoted, "intent", LIMITS.argumentBytes);
  if (!isObject(form)) return schemaOfCompact(form);
  if (isSurelyJsonSchema(form)) return form;
  try {
    return schemaOfCompact(form);
  } catch (error) {
    if (mayBeJsonSchema(form)) return form;
    throw error;
  }
}

/** `{ type: "string", name: "string" }` is compact: a record may well have a field called "type". */
function isSurelyJsonSchema(form: JsonObject): boolean {
  const keys = Object.keys(form);
  if (keys.length === 1 && JSON_TYPES.includes(form.type as string)) return true;
  return ["$schema", "$ref", "anyOf", "oneOf", "allOf"].some((keyword) => keys.includes(keyword));
}

function mayBeJsonSchema(form: JsonObject): boolean {
  if (form.type === undefined) return isObject(form.properties) || Array.isArray(form.enum) || "const" in form;
  // A mistake in a compact form that has a field called "type" must not turn it into a lone string.
  const isScalar = form.type !== "object" && form.type !== "array";
  const hasOnlyKeywords = Object.keys(form).every((key) =>
    /^(type|title|description|enum|const|format|pattern|default|examples|nullable|multipleOf|min.+|max.+|exclusiveM.+)$/.test(
      key,
    ),
  );
  return (
    [form.type].flat().every((name) => JSON_TYPES.includes(name as string)) &&
    (!isScalar || Array.isArray(form.type) || hasOnlyKeywords)
  );
}
