import * as z from "zod";
import type { Policy } from "../contract.js";
import { parseOrigin } from "../gate/policy.js";
import { LIMITS } from "../limits.js";
import { parse } from "./parse.js";
import { plainJson } from "./plain-json.js";
import { effectSchema } from "./schemas.js";

const origins = z.array(z.string().refine(parseOrigin, "expected an origin such as https://shop.example")).optional();

/** Strict, because a misspelt key would silently drop a rule. */
const policySchema = z.strictObject({
  strictness: z.enum(["balanced", "strict"]).optional(),
  allowOrigins: origins,
  denyOrigins: origins,
  tools: z
    .record(
      z.string(),
      z.strictObject({
        effect: effectSchema.optional(),
        decision: z.enum(["allow", "confirm", "block"]).optional(),
        trustResults: z.boolean().optional(),
      }),
    )
    .optional(),
});

export function parsePolicy(value: unknown): Policy {
  return parse(policySchema, plainJson(value ?? {}, "policy", LIMITS.argumentBytes), "policy");
}
