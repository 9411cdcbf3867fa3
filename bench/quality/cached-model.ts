import { createHash } from "node:crypto";
import { appendFileSync, existsSync, mkdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { GuardModel, ModelInput, Reading } from "../../src/engines/guard-model.js";

const FOLDER = fileURLToPath(new URL("../../.cache/scores", import.meta.url));
const WEIGHTS = new URL("../../model/shipped/weights.bin", import.meta.url);

function hash(data: string | Buffer): string {
  return createHash("sha256").update(data).digest("hex").slice(0, 24);
}

/** Keeps every answer on disk under the weights' hash, so that a change of rules is measured without the model. */
export function cachedOnDisk(model: GuardModel, runtime: string): GuardModel {
  mkdirSync(FOLDER, { recursive: true });
  const path = `${FOLDER}/${runtime}-${hash(readFileSync(WEIGHTS))}.jsonl`;
  const known = new Map<string, Reading>();
  // The last line is cut short if a run was killed.
  const lines = existsSync(path)
    ? readFileSync(path, "utf8")
        .split("\n")
        .filter((line) => line.endsWith("}]"))
    : [];
  for (const line of lines) known.set(...(JSON.parse(line) as [string, Reading]));
  const keyOf = ({ question, first, second }: ModelInput): string => hash(JSON.stringify([question, first, second]));

  return {
    engine: model.engine,
    close: () => model.close(),
    async read(inputs) {
      const unknown = inputs.filter((input) => !known.has(keyOf(input)));
      const readings = unknown.length > 0 ? await model.read(unknown) : [];
      const fresh = unknown.map((input, at) => [keyOf(input), readings[at] as Reading] as const);
      for (const [key, reading] of fresh) known.set(key, reading);
      if (fresh.length > 0) appendFileSync(path, fresh.map((entry) => `\n${JSON.stringify(entry)}`).join(""));
      return inputs.map((input) => known.get(keyOf(input)) as Reading);
    },
  };
}
