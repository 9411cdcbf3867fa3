import { basename } from "node:path";
import type { Policy, Tool } from "../contract.js";
import { fileError } from "../files/file-error.js";
import { jsonValues } from "../files/json-values.js";
import { parseTools } from "../files/parse-tools.js";
import { parseTraces } from "../files/parse-traces.js";
import type { Trace } from "../files/trace.js";
import { isFolder, jsonFilesAt, readText } from "./read-file.js";
import { warn } from "./terminal.js";

export interface Job {
  file: string;
  trace: Trace;
  tools: Tool[] | undefined;
}

/** Reads and checks every file first, so that a bad line is found before minutes of replay. */
export async function readJobs(
  paths: string[],
  toolsPath: string | undefined,
  sample = Number.POSITIVE_INFINITY,
): Promise<Job[]> {
  const toolsOf = toolsPath === undefined ? () => undefined : await openTools(toolsPath);
  const jobs: Job[] = [];
  for (const file of (await Promise.all(paths.map(jsonFilesAt))).flat()) {
    for (const trace of evenSample(parseTraces(await readText(file), file, warn), sample)) {
      jobs.push({ file, trace, tools: trace.tools ?? (await toolsOf(trace)) });
    }
  }
  if (jobs.some((job) => !job.tools))
    warn("a run lists no tools and no --tools was given, so its tools are judged by their names alone.");
  return jobs;
}

export function evenSample<T>(items: T[], most: number): T[] {
  if (items.length <= most) return items;
  return items.filter(
    (_, index) => Math.ceil((index * most) / items.length) < Math.ceil(((index + 1) * most) / items.length),
  );
}

export async function readPolicy(path: string): Promise<Policy> {
  const [first, second] = jsonValues(await readText(path), path);
  if (!first || second) throw fileError(path, "expected one JSON object.", second?.line);
  return first.value as Policy;
}

/** A file serves every trace. In a folder, a trace's `suite` names its file. */
async function openTools(path: string): Promise<(trace: Trace) => Promise<Tool[]>> {
  const files = await jsonFilesAt(path);
  const isBySuite = await isFolder(path);
  const lists = new Map<string, Tool[]>();
  return async ({ id, suite }) => {
    const isOnly = !isBySuite || (suite === undefined && files.length === 1);
    const file = isOnly ? files[0] : files.find((each) => basename(each).replace(/\.\w+(?:\.gz)?$/i, "") === suite);
    if (file === undefined && suite === undefined) {
      throw fileError(path, `holds several tool lists, and the trace ${id} has no "suite". Give --tools one file.`);
    }
    if (file === undefined) throw fileError(path, `has no ${suite}.json, which the trace ${id} needs.`);
    const tools = lists.get(file) ?? parseTools(await readText(file), file);
    lists.set(file, tools);
    return tools;
  };
}
