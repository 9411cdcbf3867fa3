import * as z from "zod";
import type { JsonObject } from "./json.js";

export type Validation = { value: unknown; issues?: undefined } | { issues: readonly { message: string }[] };

/** What zod, Valibot and ArkType schemas have in common: see standardschema.dev. */
export interface StandardSchema {
  "~standard": {
    validate(value: unknown): Validation | Promise<Validation>;
    jsonSchema?: { input(options: { target: string }): JsonObject };
  };
}

export function isStandardSchema(value: unknown): value is StandardSchema {
  return typeof (value as Partial<StandardSchema> | null | undefined)?.["~standard"]?.validate === "function";
}

/** What the schema accepts. `undefined` when it can't say, as with zod 3. */
export function jsonSchemaOf(schema: StandardSchema): JsonObject | undefined {
  const target = "draft-07";
  const { jsonSchema } = schema["~standard"];
  if ("_zod" in schema)
    return z.toJSONSchema(schema as unknown as z.ZodType, { target, io: "input", unrepresentable: "any" });
  return jsonSchema?.input({ target });
}
