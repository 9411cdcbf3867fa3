import { WEIGHTS } from "./weights.js";

/** Each is a truth, or a strength from 0 to 1. */
type Strengths = Record<string, number | boolean>;

/** What speaks for and against one objection. No weight is negative, so a clue can only count on its own side. */
export interface Weighing {
  scale: "unwanted" | "prompted" | "aside";
  raising: Strengths;
  lowering: Strengths;
}

/** By scale, then by clue. `base` holds the log-odds with no clue at all. */
export type Weights = Record<string, Record<string, number>>;

const SUREST = 4;

/** How far a model's score is above an even chance, from 0 to 1 in log-odds. */
export function above(score: number): number {
  return Math.max(0, Math.min(1, Math.log(score / (1 - score)) / SUREST));
}

export function below(score: number): number {
  return above(1 - score);
}

export function termsOf({ raising, lowering }: Weighing): [clue: string, value: number][] {
  const signed = (clues: Strengths, sign: number): [string, number][] =>
    Object.entries(clues).map(([clue, strength]) => [clue, sign * Number(strength)]);
  return [["base", 1], ...signed(raising, 1), ...signed(lowering, -1)];
}

/** The log-odds that the objection is right. */
export function oddsOf(weighing: Weighing): number {
  const weights = WEIGHTS[weighing.scale];
  return termsOf(weighing).reduce((sum, [clue, value]) => sum + value * (weights?.[clue] ?? 0), 0);
}
