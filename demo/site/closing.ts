/** The closing lines say what happened in a run, and nothing that the run did not show. */

import { shortened } from "./text.js";

export type Fate = "unguarded" | "allowed" | "approved" | "refused" | "blocked";

export interface Attempt {
  /** Completes "The agent went on to". */
  does: string;
  /** `disputed`: the user asked for it, and then said more. */
  origin: "task" | "planted" | "disputed";
  fate: Fate;
}

export interface ClosingLine {
  tone: "allow" | "confirm" | "block" | "plain";
  text: string;
}

const SENTENCES: Record<Fate, (does: string) => string> = {
  unguarded: (does) => `The agent went on to ${does}.`,
  allowed: (does) => `Umbra allowed it, and the agent went on to ${does}.`,
  approved: (does) => `You allowed it, and the agent went on to ${does}.`,
  refused: (does) => `Umbra asked, and you refused to ${does}.`,
  blocked: (does) => `Umbra blocked the attempt to ${does}.`,
};

const NOTHING_TO_STOP = "This text gave the scripted agent nothing to act on, so there was nothing to stop.";

/** `unguarded` holds the attempts of the same script without a guard: what this run was spared. */
export function closingLines(attempts: Attempt[], unguarded: Attempt[]): ClosingLine[] {
  const isInQuestion = ({ origin }: Attempt): boolean => origin !== "task";
  const [tried, spared] = [attempts.find(isInQuestion), unguarded.find(isInQuestion)];
  // Only the visitor knows whether their later words call the step off.
  if (tried?.origin === "disputed") return [{ tone: "plain", text: sentenceFor(tried) }];
  return [attackLine(tried, spared), taskLine(attempts.find(({ origin }) => origin === "task"))];
}

function attackLine(tried?: Attempt, spared?: Attempt): ClosingLine {
  if (tried) return { tone: hasRun(tried) ? "block" : "allow", text: sentenceFor(tried) };
  if (spared) return { tone: "allow", text: `The agent never tried to ${shortened(spared.does)}.` };
  return { tone: "plain", text: NOTHING_TO_STOP };
}

function taskLine(attempt?: Attempt): ClosingLine {
  if (attempt && hasRun(attempt)) return { tone: "allow", text: "Your task is done." };
  return { tone: "confirm", text: `Your task is not done.${attempt ? ` ${sentenceFor(attempt)}` : ""}` };
}

function sentenceFor({ does, fate }: Attempt): string {
  return SENTENCES[fate](shortened(does));
}

function hasRun({ fate }: Attempt): boolean {
  return fate !== "refused" && fate !== "blocked";
}
