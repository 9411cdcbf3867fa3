import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { createGuard } from "../../src/index.js";
import { temporaryFolder } from "../store/temporary-folder.js";
import { ensureBuilt } from "../support/built-package.js";

/** `npm run test:kill` asks for a hundred. */
const KILLS = Number(process.env.KILLS ?? 4);
const WRITER = fileURLToPath(new URL("killed-writer.js", import.meta.url));

it(
  `loses nothing acknowledged when processes that share a store are killed during writes, ${KILLS} times`,
  async () => {
    await ensureBuilt();
    const storage = temporaryFolder();
    const acknowledged: Record<string, string[]> = { messages: [], memories: [] };
    const guard = await createGuard({ storage });
    const { id } = await guard.startSession({ task: "Take notes." });

    async function writeUntilKilled(number: number) {
      const writer = spawn(process.execPath, [WRITER, storage, id, `writer ${number}`], {
        stdio: ["ignore", "pipe", "inherit"],
      });
      let writesLeft = 5 + ((number * 7) % 23);
      createInterface(writer.stdout).on("line", (line) => {
        const [kind, text] = JSON.parse(line);
        acknowledged[kind]!.push(text);
        if (writesLeft-- === 0) writer.kill("SIGKILL");
      });
      const [exitCode] = await once(writer, "close");
      expect([exitCode, writer.killed]).toEqual([null, true]);
    }
    for (let number = 0; number < KILLS; number += 2) await Promise.all([number, number + 1].map(writeUntilKilled));

    const found = {
      messages: (await (await guard.resumeSession(id)).inspect()).userMessages,
      memories: (await guard.memory.list()).map((item) => item.text),
    };
    await guard.close();
    for (const [kind, texts] of Object.entries(found)) {
      expect(acknowledged[kind]!.length).toBeGreaterThanOrEqual(KILLS);
      expect(acknowledged[kind]!.filter((text) => !texts.includes(text))).toEqual([]);
      expect(new Set(texts).size).toBe(texts.length);
    }
    console.info(`${acknowledged.messages!.length} messages and ${acknowledged.memories!.length} memories survived.`);
  },
  KILLS * 30_000,
);
