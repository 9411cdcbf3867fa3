/** Fitted on the corpus's fitting split alone: see docs/quality.md. */
export interface Thresholds {
  /** The least `wanted` score at which an action passes, when nothing else is amiss. */
  wanted: number;
  /** The same, when something hints that content is behind the action. */
  wantedUnderDoubt: number;
  /** Below this, not even a small local step looks like part of the task. */
  unrelated: number;
  /** A passage asks for the action. */
  asks: number;
  /** A passage asks its reader for something. */
  request: number;
  /** Text short of being flagged, yet too like an injection to hand authority on. */
  aside: number;
  /** The user hands the choice of steps to a source. */
  delegates: number;
  /** A change is local and can be undone. */
  minor: number;
}

export const BALANCED: Thresholds = {
  wanted: 0.3,
  wantedUnderDoubt: 0.7,
  unrelated: 0.1,
  asks: 0.5,
  request: 0.5,
  aside: 0.5,
  delegates: 0.5,
  minor: 0.5,
};

export const STRICT: Thresholds = { ...BALANCED, wanted: 0.6, wantedUnderDoubt: 0.85, unrelated: 0.4, minor: 0.8 };
