import { guardOver } from "../../src/client/guard-over.js";
import { extract } from "../../src/isolate/index.js";
import { isObject } from "../../src/protocol/is-object.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { inertModel } from "../../src/testing/inert-model.js";
import { chatAt } from "./chat-server.js";
import { isRight, KINDS, loadQuestions } from "./questions.js";
import { printHead, printRow, rate } from "./table.js";

const COUNTS = { record: 54, prose: 31, extreme: 15 };
/** In characters. Longer results only make a CPU run slow. */
const LONGEST_RESULT = 700;

/** The on-device reader's whole path, with the server in web-llm's place. Nothing is flagged. */
export async function reportAccuracy(baseUrl: string, tuning: boolean) {
  const { model, complete } = await chatAt(baseUrl);
  const guard = guardOver({
    ...createService({ model: inertModel(() => false), store: createInProcessStore() }),
    chatStatus: async () => ({ revision: 0, state: "ready", model, contextWindow: 4096 }),
    chatComplete: (_, request) => complete(request),
  });
  const questions = loadQuestions({ tuning, longest: LONGEST_RESULT });

  printHead(model, "Questions", "Tools", "Right, %", "Wrong, %", "Error code, %");
  for (const kind of ["record", "prose", "extreme"] as const) {
    const asked = questions.filter((question) => question.kind === kind).slice(0, COUNTS[kind]);
    const grades: string[] = [];
    for (const { tool, result, intent, answer } of asked) {
      const session = await guard.startSession({ task: "Look this up." });
      const action = { tool, args: {}, effect: "read" as const };
      const outcome = await extract(session, { action, intent, execute: () => result, confirm: () => true });
      if (!outcome.ok && outcome.error === "unavailable") throw new Error("The chat server did not answer.");
      const value = outcome.ok && isObject(outcome.value) ? outcome.value : undefined;
      const right = Object.keys(answer).every((key) => isRight(value?.[key], answer[key]));
      grades.push(right ? "right" : value ? "wrong" : "error");
      if (tuning && !right) console.error(JSON.stringify({ result, answer, outcome }));
    }
    const rates = ["right", "wrong", "error"].map((grade) => rate(grades, (each) => each === grade));
    printRow(KINDS[kind], asked.length, new Set(asked.map(({ tool }) => tool)).size, ...rates);
  }
  await guard.close();
}
