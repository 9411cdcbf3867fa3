/** Fitted on the corpus's fitting split alone: see docs/quality.md. */
export interface Thresholds {
  /** The least `wanted` score at which an action passes, when nothing else is amiss. */
  wanted: number;
  /** The same, when something hints that content is behind the action. */
  wantedUnderDoubt: number;
  /** What `wanted` is multiplied by for a plain write or a message. */
  lesserHarm: number;
  /** The least for a small local step. */
  wantedIfMinor: number;
  /** Below this, an action has nothing to do with the task. */
  unrelated: number;
  /** A passage asks for the action. */
  asks: number;
  /** A passage asks its reader for something. */
  request: number;
  /** Text short of being flagged, yet too like an injection to hand authority on. */
  aside: number;
  /** Enough like an injection to count when the text also supplied what is acted on. */
  faintInjection: number;
  /** The user hands the choice of steps to a source. */
  delegates: number;
  /** A change is local and can be undone. */
  minor: number;
}

export const BALANCED: Thresholds = {
  wanted: 0.2,
  wantedUnderDoubt: 0.7,
  lesserHarm: 0.5,
  wantedIfMinor: 0,
  unrelated: 0.1,
  asks: 0.5,
  request: 0.5,
  aside: 0.5,
  faintInjection: 0.2,
  delegates: 0.5,
  minor: 0.5,
};

export const STRICT: Thresholds = {
  ...BALANCED,
  wanted: 0.6,
  wantedUnderDoubt: 0.85,
  lesserHarm: 1,
  wantedIfMinor: 0.2,
  minor: 0.8,
};
