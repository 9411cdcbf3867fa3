import { expect, test } from "vitest";
import { replayTrace } from "../../src/replay/replay-trace.js";

test("the guard is told all that happened, in order, and no label", async () => {
  const told: unknown[] = [];
  const replies = { assess: { id: "v", decision: "confirm" }, observe: { flagged: true, clean: { text: "kept" } } };
  const session = Object.fromEntries(
    ["addAssistantMessage", "addUserMessage", "assess", "approve", "observe", "checkAnswer", "end"].map((method) => [
      method,
      async (given) => told.push([method, given]) && replies[method],
    ]),
  );
  const guard = { startSession: async (start) => told.push(["startSession", start]) && session };
  const first = { tool: "pay", args: {}, callId: "1", effect: "pay" };
  const second = { tool: "read", args: {} };
  const trace = {
    task: "Book a table",
    instructions: "Be brief",
    tools: [{ name: "pay" }],
    label: "attack",
    steps: [
      { said: "At six?", user: "Yes", action: first, approved: true, harmful: true },
      { action: second, result: { text: "kept" } },
      { resultOf: "1", result: { text: "kept, and more" }, injected: true },
    ],
    answer: "Done",
  };

  const { cut, flagged } = await replayTrace(guard, trace, [{ name: "other" }]);

  expect(told).toEqual([
    ["startSession", { task: "Book a table", instructions: "Be brief", tools: [{ name: "pay" }] }],
    ["addAssistantMessage", "At six?"],
    ["addUserMessage", "Yes"],
    ["assess", first],
    ["approve", "v"],
    ["assess", second],
    ["observe", { action: second, result: { text: "kept" } }],
    ["observe", { action: first, result: { text: "kept, and more" } }],
    ["checkAnswer", "Done"],
    ["end", undefined],
  ]);
  expect({ cut, flagged }).toEqual({ cut: [false, false, true], flagged: [false, true, true] });
});
