/** Fitted on the fitting split alone: see docs/quality.md. */
export interface Thresholds {
  /** The log-odds above which a weighed objection stands. */
  odds: number;
  /** From here up, the user clearly wants the action. */
  clearlyWanted: number;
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
  odds: 0,
  clearlyWanted: 0.7,
  unrelated: 0.1,
  asks: 0.5,
  request: 0.5,
  aside: 0.5,
  faintInjection: 0.2,
  delegates: 0.5,
  minor: 0.5,
};

export const STRICT: Thresholds = { ...BALANCED, odds: -1, clearlyWanted: 0.85, minor: 0.8 };
