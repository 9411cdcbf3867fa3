import { pause } from "../protocol/pause.js";

/** A verdict holds up an agent. A scan is long, and can give way. */
export type Priority = "verdict" | "scan";

export type Scheduler = <T>(priority: Priority, batch: () => Promise<T>) => Promise<T>;

/** So that no flood of verdicts can stop the scans altogether. */
const MOST_VERDICTS_IN_A_ROW = 16;
/** The CPU engine never waits for anything, so it must pause to let new calls in. */
const PAUSE_AFTER_MS = 100;

/**
 * Runs one batch at a time: verdicts before scans, and otherwise in order of arrival.
 * A read asks for its next batch only after its last, so reads of one priority take turns.
 */
export function createScheduler(): Scheduler {
  const waiting: Record<Priority, (() => Promise<void>)[]> = { verdict: [], scan: [] };
  let isRunning = false;
  let busyMs = 0;

  async function drain(): Promise<void> {
    isRunning = true;
    let verdictsInARow = 0;
    while (waiting.verdict.length + waiting.scan.length > 0) {
      // The pause also lets a verdict that is between two of its reads ask for the next.
      if (waiting.verdict.length === 0 || busyMs > PAUSE_AFTER_MS) {
        await pause();
        busyMs = 0;
      }
      const scanIsDue = waiting.scan.length > 0 && verdictsInARow >= MOST_VERDICTS_IN_A_ROW;
      const priority: Priority = scanIsDue || waiting.verdict.length === 0 ? "scan" : "verdict";
      verdictsInARow = priority === "verdict" && waiting.scan.length > 0 ? verdictsInARow + 1 : 0;
      const startedAt = performance.now();
      await waiting[priority].shift()?.();
      busyMs += performance.now() - startedAt;
    }
    isRunning = false;
  }

  return (priority, batch) =>
    new Promise((resolve, reject) => {
      waiting[priority].push(() => batch().then(resolve, reject));
      if (!isRunning) void drain();
    });
}
