import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const { UMBRA_CORPUS } = process.env;

// It needs the corpus, and the Python packages and emscripten of model/README.md on PATH.
test.skipIf(!UMBRA_CORPUS)("the pipeline makes a model that the guard runs", { timeout: 1_800_000 }, () => {
  const copy = mkdtempSync(join(tmpdir(), "umbra-pipeline-"));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const path of ["package.json", "bench", "model", "src", "test/engines"]) {
    cpSync(path, join(copy, path), { recursive: true, filter: (source) => !source.includes(".venv") });
  }
  symlinkSync(resolve("node_modules"), join(copy, "node_modules"));
  const json = (root, path) => JSON.parse(readFileSync(join(root, path), "utf8"));

  const printed = execFileSync("python", ["-m", "pipeline", "--small", "--corpus", resolve(UMBRA_CORPUS)], {
    cwd: join(copy, "model"),
    encoding: "utf8",
  });

  // The risk model's features were gathered by a guard that ran the new weights.
  expect(printed).toMatch(/Thresholds: .*\n[\s\S]*wanted +n=\d+/);
  const { weights } = json(copy, "model/shipped/recipe.json");
  expect(weights).toBe(json(copy, "model/shipped/manifest.json").files.weights.sha256);
  expect(weights).not.toBe(json(".", "model/shipped/manifest.json").files.weights.sha256);
  expect(json(copy, "src/gate/risk/model.json").trees).not.toEqual(json(".", "src/gate/risk/model.json").trees);
});
