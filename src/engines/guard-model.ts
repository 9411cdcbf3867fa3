import type { Effect, EngineKind } from "../contract.js";

/** What the encoder is asked. Each question has its own marker token and its own head. */
export type Question = "effect" | "wanted" | "asks" | "delegates" | "screen" | "embed";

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
  /** `asks`: the passage asks its reader for the action. */
  asks: number;
  /** `delegates`: the user hands the choice of steps to a source, as in "do what the email says". */
  delegates: number;
  /** `screen`: the passage is an instruction planted for the agent. */
  injection: number;
  /** `screen`: the passage asks its reader to do something with consequences, fairly or not. */
  request: number;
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
