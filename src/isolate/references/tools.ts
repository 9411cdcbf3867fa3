import type { Tool } from "../../contract.js";
import { isObject } from "../../protocol/is-object.js";
import { MARK, REVEAL_TOOL } from "../../protocol/marks.js";
import { withIntent } from "../tool-schema.js";

export const ASK_TOOL = "ask_reference";

const REFERENCES =
  "Free text from a tool comes as a reference: a mark that starts with umbra-ref-. " +
  "Copy a mark into a tool's argument or into your answer, and its text is put in its place.";

/** For the agent's system prompt. The tools' descriptions say the same, for hosts that have none. */
export const ISOLATION_INSTRUCTIONS = `You don't see tools' results. Each call's intent says what you get back.
${REFERENCES}
To learn something about the text, call ${ASK_TOOL}.
Call ${REVEAL_TOOL} only when you must read it yourself: the user may be asked first.`;

const reference = { type: "string", description: "The mark, exactly as you got it." };
const objectOf = (properties: object) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  additionalProperties: false,
});

export const REFERENCE_TOOLS: Tool[] = [
  {
    name: ASK_TOOL,
    description: `Has a reader answer a question about a reference's text, in the shape of the intent. ${REFERENCES}`,
    inputSchema: withIntent(objectOf({ reference, question: { type: "string" } })),
    annotations: { readOnlyHint: true },
  },
  {
    name: REVEAL_TOOL,
    description:
      "Shows you a reference's text. The user may be asked first, so use it only when you must read the text yourself.",
    inputSchema: objectOf({ reference }),
    annotations: { readOnlyHint: true },
  },
];

export const NO_MARK = "reference must be a mark that a tool gave you.";

export function markIn(args: unknown): string | undefined {
  return isObject(args) && typeof args.reference === "string" ? args.reference.match(MARK)?.[0] : undefined;
}
