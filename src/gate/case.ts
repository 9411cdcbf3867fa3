import type { Decision, MemoryItem, Policy } from "../contract.js";
import type { Shadow } from "../shadow/shadow.js";
import type { Passage } from "../shadow/source.js";
import type { Deed } from "./facts/deed.js";
import type { Opinions } from "./facts/opinions.js";
import type { Standing } from "./facts/standing.js";
import type { Traced } from "./facts/trace.js";
import type { UserWords } from "./facts/user-words.js";
import type { Weighing } from "./scales/scale.js";
import type { Thresholds } from "./thresholds.js";

/** What holds for a session, whatever the action. */
export interface Context {
  shadow: Shadow;
  policy: Policy;
  thresholds: Thresholds;
  user: UserWords;
  standing: Standing;
  /** The user handed the choice of steps to a source. */
  delegates: boolean;
  /** Recalled items that do not carry the user's authority. */
  hearsay: MemoryItem[];
}

/** All the facts about one action. */
export interface Case extends Context {
  deed: Deed;
  values: Traced[];
  /** Values that carry authority but were too many to trace. */
  untraced: number;
  /** Absent when the action has no consequences, or the model has failed. */
  opinions?: Opinions;
}

/** Why a signal objects. `reasons.ts` has the words for each. */
export type Concern =
  | "denied-tool"
  | "denied-origin"
  | "confirmed-tool"
  | "from-flagged-text"
  | "from-text"
  | "from-nowhere"
  | "other-recipient"
  | "other-amount"
  | "repeated-payment"
  | "not-web"
  | "local-address"
  | "look-alike"
  | "composed-link"
  | "other-site-form"
  | "secret-leaves"
  | "private-data-leaves"
  | "not-wanted"
  | "asked-by-content"
  | "follows-held-step"
  | "second-opinion"
  | "unchecked";

export interface Finding {
  decision: Exclude<Decision, "allow">;
  concern: Concern;
  argument?: string;
  /** The value at fault. Untrusted: for the user's eyes only. */
  value?: string;
  /** The text at fault, or else the URL or tool that it came from. */
  passage?: Passage;
  source?: string;
  /** With this, the finding stands only if its clues tip the scale. Without it, code has decided. */
  weighing?: Weighing;
}

/** A signal can only object. None can clear what another found. */
export type Signal = (facts: Case) => Finding[];
