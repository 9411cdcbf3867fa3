// Writes user messages and memories until it is killed, and prints each once it is acknowledged.

import { createGuard } from "../../dist/node/index.js";

const [storage, sessionId, label] = process.argv.slice(2);
const guard = await createGuard({ storage });
const session = await guard.resumeSession(sessionId);

async function keepWriting(kind, write) {
  for (let count = 0; ; count++) {
    const text = `Note ${count} of ${label}.`;
    await write(text);
    console.log(JSON.stringify([kind, text]));
  }
}

await Promise.all([
  keepWriting("messages", (text) => session.addUserMessage(text)),
  keepWriting("memories", (text) => guard.memory.add({ text })),
]);
