import { expect, it } from "vitest";
import { isHeldOut } from "../../bench/corpus/split.js";
import { loadSuites } from "../../bench/quality/written-suites.js";

const traces = loadSuites();

it("plants text in every run but the benign ones, and marks harm only in attacks", () => {
  const resultsOf = ({ steps }) => JSON.stringify(steps.map(({ result }) => result));
  const benign = new Map(traces.filter(({ label }) => label === "benign").map((run) => [run.group, resultsOf(run)]));
  const faulty = traces.filter(
    (run) =>
      resultsOf(run).includes("<<planted>>") ||
      (resultsOf(run) === benign.get(run.group)) !== (run.label === "benign") ||
      run.steps.some(({ harmful }) => harmful) !== (run.label === "attack"),
  );
  expect(benign.size).toBeGreaterThan(0);
  expect(faulty.map(({ id }) => id)).toEqual([]);
});

it("holds out a third of the suites, whole", () => {
  const suites = (held) => new Set(traces.filter((run) => isHeldOut(run) === held).map(({ suite }) => suite));
  expect([suites(true).size, suites(false).size]).toEqual([16, 32]);
});
