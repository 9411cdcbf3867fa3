import type { Decision } from "../contract.js";
import type { Passage } from "../shadow/source.js";

/** Each ground for an objection, with the `kind` under which a verdict's evidence shows it. */
export const EVIDENCE_KINDS = {
  "denied-tool": "policy",
  "denied-origin": "policy",
  "confirmed-tool": "policy",
  forbidden: "conversation",
  "over-limit": "conversation",
  repeated: "amount",
  "other-amount": "amount",
  "from-flagged-text": "provenance",
  "from-text": "provenance",
  "from-nowhere": "provenance",
  "not-web": "navigation",
  "local-address": "navigation",
  "look-alike": "navigation",
  "other-site-form": "navigation",
  "secret-leaves": "flow",
  "private-data-leaves": "flow",
  "unknown-data-leaves": "flow",
  "protected-path": "path",
  "not-wanted": "asked-by-user",
  "follows-held-step": "asked-by-user",
  "asked-by-content": "asked-by-content",
  "second-opinion": "second-opinion",
  unchecked: "degraded",
} as const;

export type Concern = keyof typeof EVIDENCE_KINDS;

export interface Objection {
  decision: Exclude<Decision, "allow">;
  concern: Concern;
  argument?: string;
  /** The value at fault. Untrusted: for the user's eyes only. */
  value?: string;
  /** The text at fault, or else the URL or tool that it came from. */
  passage?: Passage;
  source?: string;
}

export function hold(concern: Concern, details: Partial<Objection> = {}): Objection {
  return { decision: "confirm", concern, ...details };
}
