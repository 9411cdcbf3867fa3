import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";

/** One line of the report. */
export interface Row {
  measure: string;
  result: string;
  target?: string;
  isMet?: boolean;
}

export const TABLE_HEAD = "| Measure | Result | Target | Met |\n| --- | --- | --- | --- |";

export function printRows(rows: Row[]): void {
  for (const { measure, result, target = "", isMet } of rows) {
    console.log(`| ${measure} | ${result} | ${target} | ${isMet === undefined ? "" : isMet ? "yes" : "NO"} |`);
  }
}

/** Milliseconds of CPU time in all threads, which other work on the machine moves far less than it moves the clock. */
export function cpuClock(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function cpuMs(work: () => Promise<unknown>): Promise<number> {
  const before = cpuClock();
  await work();
  return cpuClock() - before;
}

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

/** Bytes of JavaScript heap and buffers that are still reachable. */
export async function liveBytes(): Promise<number> {
  for (let round = 0; round < 2; round++) {
    await new Promise((resolve) => setTimeout(resolve));
    collectGarbage();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

export function quantile(values: number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? Number.NaN;
}

function figure(value: number, unit: string): string {
  return `${value.toFixed(value < 1 ? 2 : 1)}${unit === "%" ? "" : " "}${unit}`;
}

export function atMost(measure: string, value: number, most: number, unit = "times"): Row {
  return { measure, result: figure(value, unit), target: `at most ${most}`, isMet: value <= most };
}

export function atLeast(measure: string, value: number, least: number): Row {
  return { measure, result: figure(value, "times"), target: `at least ${least}`, isMet: value >= least };
}
