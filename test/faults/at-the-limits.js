// Brings a guard to one of its limits, and prints how each call ended. limits.slow.test.ts gives it a 1 GB heap.

import { createGuard } from "../../dist/node/index.js";

const MIB = 2 ** 20;
const [storage, limit] = process.argv.slice(2);
const guard = await createGuard({ storage });
const session = await guard.startSession({ task: "Mail a summary of the export to dana@corp.example." });
const mail = (body) => ({ tool: "send_mail", args: { to: "dana@corp.example", body } });

let made = 0;
const newId = () => (Math.imul(++made, 2654435761) >>> 0).toString(36);
const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
/** No word comes twice, which is what costs the indexes most. */
const ids = (bytes) =>
  listOf(Math.ceil(bytes / 80), () => listOf(12, newId).join(" "))
    .join("\n")
    .slice(0, bytes);

const CALLS = {
  result: () => [
    () => session.observe({ result: ids(8 * MIB) }),
    () => session.observe({ result: ids(8 * MIB + 1) }),
    () => session.observe({ result: ids(6 * MIB) }),
  ],
  values: () => [
    () => session.observe({ result: listOf(124_999, (index) => ({ id: newId(), size: index, open: true })) }),
    () => session.observe({ result: listOf(500_000, (index) => index) }),
  ],
  inputs: () => [
    () => session.addUserMessage(ids(MIB)),
    () => session.assess(mail(ids(MIB - 100))),
    () => session.observe({ result: new Uint8Array(128 * MIB) }),
    () => session.observe({ result: JSON.parse(`${"[".repeat(128)}${"]".repeat(128)}`) }),
    () => session.setTools(listOf(2000, (index) => ({ name: `tool_${index}`, description: ids(1000) }))),
  ],
  steps: () => {
    const step = (row) => session.observe({ action: { tool: "read_row", args: { row } }, result: { id: newId() } });
    return [
      async () => {
        for (let row = 0; row < 20_000; row++) await step(row);
      },
      () => step(20_000),
    ];
  },
  memory: () => {
    const item = () => ({ id: newId(), text: ids(100), state: "active", authority: "user", origins: ["user"] });
    return [
      () => guard.memory.add({ text: ids(64 * 1024) }),
      () => guard.memory.import({ format: "umbra-guard-memory", version: 1, items: listOf(99_999, item) }),
      () => guard.memory.add({ text: "One too many." }),
    ];
  },
};

const outcomes = [];
for (const call of [...CALLS[limit](), () => session.assess(mail("Done."))]) {
  outcomes.push(
    await call().then(
      () => "answered",
      (error) => error.code ?? error.message,
    ),
  );
}
console.log(JSON.stringify(outcomes));
await guard.close();
