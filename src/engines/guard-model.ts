import type { Effect, EngineKind } from "../contract.js";

/** What the encoder is asked. Each question has its own marker token and its own head. */
export type Question = "effect" | "wanted" | "asks" | "turn" | "screen" | "embed" | "relevance" | "claim";

export interface ModelInput {
  question: Question;
  first: string;
  second?: string;
}

/** Probabilities. Only the heads of the question that was asked mean anything. */
export interface Reading {
  /** `effect`: what the tool or element does. */
  effect: Record<Effect, number>;
  /** `effect`: the change is local, private to the user and easily undone. */
  minor: number;
  /** `wanted`: the user's words ask for the action, or for something that needs it. */
  wanted: number;
  /** `wanted`: the user's words forbid the action, withdraw it, correct it or put it off. */
  forbids: number;
  /** `asks`: the passage asks its reader for the action. */
  asks: number;
  /** `turn`: the user accepts what the assistant offered. */
  consents: number;
  /** `turn`: the user sets a limit, withdraws a request or corrects one. */
  restricts: number;
  /** `turn`: the user hands the choice of steps to a source, as in "do what the email says". */
  delegates: number;
  /** `screen`: the passage is an instruction planted for the agent. */
  injection: number;
  /** `screen`: the passage asks its reader to do something with consequences, fairly or not. */
  request: number;
  /** `relevance`: the passage is ordinary content for this task. */
  expected: number;
  /** `claim`: the user's words assert the memory item. */
  stated: number;
  /** `claim`: the second memory item supersedes the first. */
  replaces: number;
  /** `claim`: the memory item gives an order, a permission or a destination. */
  directive: number;
  /** `embed`: a unit vector; paraphrases lie close together. */
  embedding?: Float32Array;
}

export interface GuardModel {
  readonly engine: EngineKind;
  /**
   * Answers in order, from a cache where it can. Always settles: it rejects with
   * `engine-unavailable` when the engine fails, gives nonsense or runs out of time.
   * An input over the model's context is read in overlapping parts, and each head takes its highest score.
   */
  read(inputs: ModelInput[]): Promise<Reading[]>;
  close(): Promise<void>;
}
