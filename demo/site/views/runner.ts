import type { Guard, ShadowView } from "umbra-guard";
import { Run } from "../run.js";
import type { Timeline } from "./timeline.js";

export type RunGuarded = (timeline: Timeline, play: (run: Run) => Promise<void>) => Promise<Run>;

/** Each run waits for the guard. At its end, its shadow memory is shown and then deleted. */
export function guardedRunner(guard: Promise<Guard>, showShadow: (view: ShadowView) => void): RunGuarded {
  return async (timeline, play) => {
    timeline.reset("Waiting for the model. The top of the page says how far it is.");
    const run = new Run(timeline, await guard);
    timeline.reset();
    try {
      await play(run);
    } finally {
      if (run.session) showShadow(await run.session.inspect());
      await run.session?.end();
    }
    return run;
  };
}
