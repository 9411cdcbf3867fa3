/** The parameters of each session method, in order. The client and the service are both built from this table. */

import * as z from "zod";
import { LIMITS } from "../limits.js";
import { parse } from "./parse.js";
import { plainAction, plainLarge, plainObservation, plainStart, plainTools, plainValue } from "./plain-input.js";
import { policySchema } from "./policy-schema.js";
import { actionSchema, maybe, observationSchema, textSchema, toolsSchema } from "./schemas.js";
import type { SessionCalls } from "./service.js";

export type Parameter<T = unknown> = (value: unknown) => T;

/** `copy` holds the value to its size limit. */
export function parameter<T>(
  name: string,
  schema: z.ZodType<T>,
  copy: (value: never, name: string) => unknown = plainValue,
): Parameter<T> & { label: string } {
  return Object.assign((value: unknown) => parse(schema, copy(value as never, name), name), { label: name });
}

const optionalText = maybe(textSchema);
const text = parameter("text", textSchema);
const longText = parameter("text", textSchema, plainLarge);
const action = parameter("action", actionSchema, plainAction);
/** Memory checks these itself. */
const anything = (name: string) => parameter(name, z.any());

const messageSchema = z.strictObject({
  role: z.enum(["system", "user", "assistant"]),
  text: z.string().max(LIMITS.messageBytes),
});

export const startParameter = parameter(
  "start",
  z.strictObject({
    task: textSchema,
    tools: maybe(toolsSchema),
    instructions: optionalText,
    id: maybe(textSchema.min(1).max(LIMITS.idCharacters)),
    policy: maybe(policySchema),
  }),
  plainStart,
);

export const SESSION_PARAMETERS: { [M in keyof SessionCalls]: Checks<Required<Parameters<SessionCalls[M]>>> } = {
  addUserMessage: [text],
  addAssistantMessage: [text],
  setMessages: [parameter("messages", z.array(messageSchema).max(LIMITS.steps), plainLarge)],
  setTools: [parameter("tools", toolsSchema, plainTools)],
  setPolicy: [parameter("policy", policySchema)],
  assess: [action],
  approve: [
    parameter("verdictId", textSchema),
    parameter("options", maybe(z.strictObject({ always: maybe(z.enum(["session", "forever"])) }))),
  ],
  listGrants: [],
  withdrawGrant: [parameter("grantId", textSchema)],
  observe: [
    parameter(
      "observation",
      observationSchema.transform((seen) => ({ result: null, ...seen })),
      plainObservation,
    ),
  ],
  expand: [parameter("value", z.unknown(), plainLarge)],
  collapse: [longText],
  checkAnswer: [longText],
  remember: [anything("item")],
  recall: [anything("query"), anything("options")],
  inspect: [],
  exportTrace: [],
  end: [],

  listTools: [],
  observeRefused: [],
  effectOf: [action],
  createReferences: [
    parameter(
      "references",
      z.array(z.strictObject({ text: textSchema, source: optionalText, callId: optionalText })),
      plainLarge,
    ),
  ],
  readReference: [parameter("mark", textSchema)],
};

type Checks<Arguments> = { [At in keyof Arguments]: Parameter<Arguments[At] | undefined> & { label: string } };
