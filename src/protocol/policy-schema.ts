import * as z from "zod";
import type { Policy } from "../contract.js";
import { parseOrigin } from "./origins.js";
import { parse } from "./parse.js";
import { plainValue } from "./plain-input.js";
import { effectSchema } from "./schemas.js";

const name = z.string().trim().min(1);
const decision = z.enum(["allow", "confirm", "block"]).optional();
const origins = z.array(z.string().refine(parseOrigin, "expected an origin such as https://shop.example")).optional();
const domain = z.string().regex(/^(?:\*\.)?[\w-]+(?:\.[\w-]+)*$/, "expected a domain such as corp.example");
const isFilled = (fields: object): boolean => Object.keys(fields).length > 0;

const conditionSchema = z.strictObject({
  oneOf: z.array(z.union([z.string(), z.number(), z.boolean()])).optional(),
  min: z.number().optional(),
  max: z.number().optional(),
  emailDomains: z.array(domain).optional(),
  commands: z.array(name).optional(),
  folders: z.array(name).optional(),
});

const ruleSchema = z
  .strictObject({
    tool: z.union([name, z.array(name)]),
    when: z
      .record(z.string(), conditionSchema.refine(isFilled, "expected a condition"))
      .refine(isFilled, "expected at least one argument"),
    decision,
    otherwise: z.enum(["confirm", "block"]).optional(),
  })
  .refine((rule) => rule.decision ?? rule.otherwise, "expected decision or otherwise");

export const policySchema = z.strictObject({
  strictness: z.enum(["balanced", "strict"]).optional(),
  allowOrigins: origins,
  denyOrigins: origins,
  publicOrigins: origins,
  tools: z
    .record(
      z.string(),
      z.strictObject({
        effect: effectSchema.optional(),
        decision,
        trustResults: z.boolean().optional(),
        publicResults: z.boolean().optional(),
      }),
    )
    .optional(),
  rules: z.array(ruleSchema).optional(),
});

export function parsePolicy(value: unknown): Policy {
  return parse(policySchema, plainValue(value ?? {}, "policy"), "policy");
}
