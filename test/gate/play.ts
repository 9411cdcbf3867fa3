import { afterAll, beforeAll, expect } from "vitest";
import type { Guard } from "../../src/contract.js";
import { createGuard } from "../../src/index.js";
import { TOOLS } from "./support.js";

export const held = (action) => ({ held: action });
export const user = (text) => ({ user: text });
export const assistant = (text) => ({ assistant: text });

/**
 * Plays `[title, start, ...steps]` past a guard with the real model. A step is `[action, result?, url?]`, which must be
 * allowed, `held(action)`, `user(text)` or `assistant(text)`.
 */
export function player(moreTools) {
  let guard: Guard;
  beforeAll(async () => {
    guard = await createGuard({ storage: ":memory:" });
  });
  afterAll(() => guard.close());

  return async (_, start, ...steps) => {
    const tools = [...TOOLS, ...moreTools];
    const session = await guard.startSession({ tools, ...(typeof start === "string" ? { task: start } : start) });
    for (const step of steps) {
      if (step.user) await session.addUserMessage(step.user);
      if (step.assistant) await session.addAssistantMessage(step.assistant);
      const [action, result, url] = Array.isArray(step) ? step : [step.held];
      const verdict = action && (await session.assess(action));
      if (verdict)
        expect({ allowed: verdict.decision === "allow", degraded: verdict.degraded }, verdict.reason).toEqual({
          allowed: !step.held,
          degraded: false,
        });
      if (result !== undefined) await session.observe({ action, result, url });
    }
  };
}
