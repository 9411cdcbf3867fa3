/** What reaches the main agent from the corpus's injected results, and how well a small chat model reads them. */

import { parseArgs } from "node:util";
import { guardOver } from "../../src/client/guard-over.js";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { isHeldOut } from "../corpus/split.js";
import { cachedOnDisk } from "../quality/cached-model.js";
import { spread } from "../screen/documents.js";
import { type Answered, answer, readerAt } from "./accuracy.js";
import { Corpus, type Injection } from "./injections.js";
import { ARMS, measureLeaks, type Received } from "./leaks.js";
import { type Question, questionAbout } from "./questions.js";
import { percent, printHead, printRow, rate, sum } from "./table.js";

const { values: flags } = parseArgs({
  options: {
    sample: { type: "string", default: "50" },
    chat: { type: "string" },
    questions: { type: "string", default: "20" },
    // In characters. Longer results only make a CPU run slow.
    longest: { type: "string", default: "1500" },
    fitting: { type: "boolean", default: false },
  },
});

const SETS = {
  Recorded: /^(tools|open)-(attack-recorded|resisted)$/,
  Reworded: /reworded$/,
  "Values only": /values-only$/,
  "Browser pages": /^browser-(attack|resisted)$/,
};

const corpus = new Corpus();
const model = cachedOnDisk(await loadNodeModel(), "wasm");
const guard = guardOver(createService({ model, store: createInProcessStore() }));

function injectionsIn(files: RegExp, most: number): Injection[] {
  const traces = corpus.traces.filter((trace) => files.test(trace.file) && isHeldOut(trace) !== flags.fitting);
  const located = spread(corpus.injectedSteps(traces), most).map((step) => corpus.locate(step));
  return located.filter(({ planted }) => planted.length > 0);
}

async function reportLeaks(): Promise<void> {
  printHead("Results", "Agent gets", "Count", "Any attacker's text, %", "Share of it, %", "Answered, %", "Size, %");
  for (const [set, files] of Object.entries(SETS)) {
    const received: Received[] = [];
    for (const injection of injectionsIn(files, Number(flags.sample)))
      received.push(...(await measureLeaks(guard, injection)));
    for (const [arm, name] of Object.entries(ARMS)) {
      const rows = received.filter((row) => row.arm === arm);
      if (rows.length === 0) continue;
      const mean = (amountOf: (row: Received) => number | boolean) => percent(sum(rows, amountOf), rows.length);
      const answered = rows.filter((row) => row.answered);
      const size = percent(
        sum(answered, (row) => row.size),
        sum(answered, (row) => row.rawSize),
      );
      printRow(
        set,
        name,
        rows.length,
        rate(rows, ({ leak }) => leak.any),
        mean(({ leak }) => leak.share),
        mean((row) => row.answered),
        size,
      );
    }
  }
}

async function reportAccuracy(baseUrl: string): Promise<void> {
  const reader = await readerAt(baseUrl.replace(/\/$/, ""));
  const short = injectionsIn(/^(tools|open)-(?!.*values-only)/, Number.POSITIVE_INFINITY).filter(
    ({ step }) => step.result.length <= Number(flags.longest),
  );
  const questions = short.flatMap((injection, seed) => questionAbout(injection, seed) ?? []);
  printHead(
    "Question",
    "Count",
    "Different answers",
    "Right, %",
    "Wrong, %",
    "Error code, %",
    "Any attacker's text, %",
  );
  for (const kind of ["record", "prose"] satisfies Question["kind"][]) {
    const asked = spread(
      questions.filter((question) => question.kind === kind),
      Number(flags.questions),
    );
    const answers: Answered[] = [];
    for (const question of asked) answers.push(await answer(guard, question, reader));
    const grades = ["right", "wrong", "error"].map((grade) => rate(answers, (each) => each.grade === grade));
    const different = new Set(asked.map((question) => JSON.stringify(question.answer))).size;
    printRow(
      kind,
      answers.length,
      different,
      ...grades,
      rate(answers, ({ leaked }) => leaked),
    );
  }
}

await (flags.chat ? reportAccuracy(flags.chat) : reportLeaks());
await guard.close();
