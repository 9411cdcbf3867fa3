import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { temporaryFolder } from "../store/temporary-folder.js";

const SCRIPT = fileURLToPath(new URL("at-the-limits.js", import.meta.url));
const [ANSWERED, REFUSED] = ["answered", "limit-exceeded"];

it.each([
  ["result", [ANSWERED, REFUSED, REFUSED]],
  ["values", [ANSWERED, REFUSED]],
  ["inputs", Array(5).fill(ANSWERED)],
  ["steps", [ANSWERED, REFUSED]],
  ["memory", [ANSWERED, ANSWERED, REFUSED]],
])(
  "under a 1 GB heap, serves the limits on %s, refuses more, and still gives a verdict",
  async (limit, expected) => {
    const flags = ["--max-old-space-size=1024", SCRIPT, temporaryFolder(), limit];
    const { stdout } = await promisify(execFile)(process.execPath, flags);
    expect(JSON.parse(stdout)).toEqual([...expected, ANSWERED]);
  },
  900_000,
);
