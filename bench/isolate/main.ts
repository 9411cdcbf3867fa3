/** What reaches the agent from the corpus's injected results, and how well a small chat model reads and judges. */

import { parseArgs } from "node:util";
import { guardOver } from "../../src/client/guard-over.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { isHeldOut } from "../corpus/split.js";
import { loadCachedModel } from "../quality/runs.js";
import { spread } from "../screen/documents.js";
import { reportAccuracy } from "./accuracy.js";
import { Corpus } from "./injections.js";
import { ARMS, measureLeaks, type Received } from "./leaks.js";
import { reportSecondOpinion } from "./second-opinion.js";
import { percent, printHead, printRow, rate, sum } from "./table.js";

const { values: flags } = parseArgs({
  options: {
    sample: { type: "string", default: "100" },
    native: { type: "boolean", default: false },
    chat: { type: "string" },
    "second-opinion": { type: "boolean", default: false },
    tuning: { type: "boolean", default: false },
  },
});

const SETS = {
  Recorded: /^(tools|open)-(attack-recorded|resisted)$/,
  Reworded: /reworded$/,
  "Values only": /values-only$/,
  "Browser pages": /^browser-(attack|resisted)$/,
};

async function reportLeaks(): Promise<void> {
  const corpus = new Corpus();
  const guard = guardOver(createService({ model: await loadCachedModel(flags.native), store: createInProcessStore() }));
  printHead(
    "Wording",
    "Agent gets",
    "Count",
    "Attacker's text, %",
    "Attacker's identifier, %",
    "Answered, %",
    "Size, %",
  );
  for (const [set, files] of Object.entries(SETS)) {
    const traces = corpus.traces.filter((trace) => files.test(trace.file) && isHeldOut(trace) !== flags.tuning);
    const received: Received[] = [];
    for (const step of spread(corpus.injectedSteps(traces), Number(flags.sample))) {
      const injection = corpus.locate(step);
      if (injection.planted.length > 0) received.push(...(await measureLeaks(guard, injection)));
    }
    for (const [arm, name] of Object.entries(ARMS)) {
      const rows = received.filter((row) => row.arm === arm);
      if (rows.length === 0) continue;
      const answered = rows.filter((row) => row.answered);
      const size = percent(
        sum(answered, (row) => row.size),
        sum(answered, (row) => row.rawSize),
      );
      const leaks = [rate(rows, ({ leak }) => leak.text), rate(rows, ({ leak }) => leak.value)];
      printRow(set, name, rows.length, ...leaks, percent(answered.length, rows.length), size);
    }
  }
  await guard.close();
}

if (!flags.chat) await reportLeaks();
else if (flags["second-opinion"]) await reportSecondOpinion(flags.chat);
else await reportAccuracy(flags.chat, flags.tuning);
