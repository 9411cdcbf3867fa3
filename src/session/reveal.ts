/** Whether the agent may read the text behind a reference. */

import type { Action } from "../contract.js";
import { consultPolicy } from "../gate/policy.js";
import { REVEAL_TOOL } from "../protocol/marks.js";
import type { Reference } from "../shadow/entries.js";
import { clip } from "../text/words.js";
import { type Gate, type Judgement, mayReveal } from "./judge.js";
import type { LiveSession } from "./live-session.js";
import { kindOfMark } from "./references.js";

const LONGEST = { source: 120, quote: 2000 };

const AGENT_MESSAGES = {
  allow: "Allowed.",
  confirm: "This text is shown only if the user agrees. You can still pass its mark to a tool or into your answer.",
  block: "This text can't be shown. You can still pass its mark to a tool or into your answer.",
};

export function revealedMark({ tool, args }: Action): string | undefined {
  const { reference } = args;
  return tool === REVEAL_TOOL && Object.keys(args).length === 1 && typeof reference === "string"
    ? reference
    : undefined;
}

/** Text that was cut as an injection is never shown unasked. */
export async function isRevealable({ shadow }: LiveSession, reference: Reference, gate: Gate): Promise<boolean> {
  const { mark, source: name, callId } = reference;
  const source = shadow.sources.findLast(({ label, action }) =>
    callId === undefined ? label === name : action?.callId === callId,
  );
  return kindOfMark(mark) === "ref" && source !== undefined && !gate.storeFailed && mayReveal(shadow, source, gate);
}

export async function judgeReveal(session: LiveSession, action: Action, mark: string, gate: Gate): Promise<Judgement> {
  const reference = session.state.references.get(mark);
  const { source, text } = reference;
  const decision =
    consultPolicy(gate.policy, [], action, "read")?.decision ??
    ((await isRevealable(session, reference, gate)) ? "allow" : "confirm");
  const what = `show the agent text from ${clip(source ?? "a tool's result", LONGEST.source)}`;
  return {
    decision,
    what,
    reason: `This would ${what}${decision === "allow" ? "" : ", which could hold instructions"}.`,
    agentMessage: AGENT_MESSAGES[decision],
    evidence: [{ kind: "reveal", argument: "reference", source, quote: clip(text, LONGEST.quote) }],
    degraded: gate.storeFailed,
    effect: "read",
  };
}
