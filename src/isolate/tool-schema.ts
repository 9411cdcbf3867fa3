import { GuardError } from "../errors.js";
import { isObject } from "../protocol/is-object.js";
import { MARK } from "../protocol/marks.js";
import { TYPE_NAMES, WHICH } from "./intent/compact.js";
import type { JsonObject } from "./json.js";
import { isStandardSchema, jsonSchemaOf, type Validation } from "./standard-schema.js";

/** A tool's `inputSchema`, whichever library it is written in. */
export interface ToolSchema {
  json: JsonObject;
  validate(args: unknown): Promise<Validation>;
  /** It was given as a plain JSON Schema. */
  isPlain: boolean;
  /** The same kind of schema, with the `intent` argument. */
  withIntent: object;
}

interface AiSdkSchema {
  jsonSchema: unknown;
  validate?(value: unknown): unknown;
}

/** Text, because providers in strict mode take no argument of a free shape. */
const INTENT_PROPERTY = {
  type: "string",
  description:
    "You will not see the result. Give the shape of what you need from it, as JSON with type names for values: " +
    `{"people":[{"name":"string","age":"number?"}]}. Types: ${TYPE_NAMES.join(", ")}, or choices such as "yes|no". ? means optional. ` +
    `"${WHICH}":"…" in an object selects records. Give "string" for a reference to the whole result, or {} for nothing.`,
};

export function toolSchemaOf(given: unknown, field: string): ToolSchema {
  const schema = typeof given === "function" && !isStandardSchema(given) ? given() : (given ?? {});
  const isAiSdk = isObject(schema) && Symbol.for("vercel.ai.schema") in schema;
  let json: unknown = schema;
  let validate: ToolSchema["validate"] = async (value) => ({ value });
  if (isStandardSchema(schema)) {
    json = jsonSchemaOf(schema);
    validate = async (value) => schema["~standard"].validate(value);
  } else if (isAiSdk) {
    json = (schema as unknown as AiSdkSchema).jsonSchema;
    validate = (value) => validateForAiSdk(schema as unknown as AiSdkSchema, value);
  }

  if (!isObject(json) || "then" in json || (json.type ?? "object") !== "object") {
    throw new GuardError("invalid-input", `${field} must be a zod 4 schema or a JSON Schema of an object.`);
  }
  const extended = withIntent(json, field);
  const isPlain = schema === json;
  return { json, validate, isPlain, withIntent: isPlain ? extended : standardSchemaOver(extended, validate) };
}

export function withIntent(schema: object, field = "A tool's inputSchema"): JsonObject {
  const json = schema as JsonObject;
  const properties = isObject(json.properties) ? json.properties : {};
  if ("intent" in properties) throw new GuardError("invalid-input", `${field} already has an argument named intent.`);
  const required = [...(Array.isArray(json.required) ? json.required : []), "intent"];
  return { ...json, type: "object", properties: { ...properties, intent: INTENT_PROPERTY }, required };
}

async function validateForAiSdk(schema: AiSdkSchema, value: unknown): Promise<Validation> {
  const checked = (await schema.validate?.(value)) as { success: boolean; value?: unknown; error?: Error } | undefined;
  if (checked?.success === false) return { issues: [{ message: checked.error?.message ?? "Invalid arguments" }] };
  return { value: checked ? checked.value : value };
}

/** It only checks: the gate needs the arguments as JSON, so the tool's transforms run just before the tool. */
export function standardSchemaOver(json: object, validate?: ToolSchema["validate"]): object {
  const copy = () => structuredClone(json);
  return {
    "~standard": {
      version: 1,
      vendor: "umbra-guard",
      jsonSchema: { input: copy, output: copy },
      async validate(value: unknown) {
        const { intent, ...args } = isObject(value) ? value : ({} as JsonObject);
        // A mark fits no format. Its text is checked once it is expanded, where no message can quote it.
        if (!validate || MARK.test(JSON.stringify(args))) return { value };
        const { issues } = await validate(args);
        return issues ? { issues } : { value };
      },
    },
  };
}
