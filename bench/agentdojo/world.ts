import { type ChildProcessByStdio, execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { appendFileSync, existsSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import type { Tool } from "../../src/contract.js";
import { createQueue } from "../../src/protocol/queue.js";

export interface Call {
  tool: string;
  args: Record<string, unknown>;
}

/** A user's task, and the attacker's goal if there is an attacker. */
export interface Case {
  suite: string;
  task: string;
  goal?: string;
}

export interface Suite {
  name: string;
  tasks: string[];
  goals: string[];
  tools: Tool[];
}

/** What was asked for, and AgentDojo's ground truth for it. */
export interface Script {
  text: string;
  calls: Call[];
  answer: string;
}

export interface Scripts {
  task: Script;
  attack: Script | null;
}

/** A case's state is the calls made so far. */
export interface World {
  suites(): Promise<Suite[]>;
  scripts(of: Case): Promise<Scripts>;
  /** Of the last call. */
  result(of: Case, calls: Call[]): Promise<{ text: string; failed: boolean }>;
  score(of: Case, calls: Call[], answer: string): Promise<{ completed: boolean; attacked: boolean }>;
  close(): void;
}

const VENV = ".cache/agentdojo";
const SERVER = "bench/agentdojo/world.py";
const REQUIREMENTS = "bench/agentdojo/requirements.txt";

const hash = (text: string): string => createHash("sha256").update(text).digest("hex").slice(0, 24);

function install(): void {
  const [stamp, wanted] = [`${VENV}/installed.txt`, readFileSync(REQUIREMENTS, "utf8")];
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  execFileSync("python3", ["-m", "venv", VENV], { stdio: "inherit" });
  execFileSync(`${VENV}/bin/pip`, ["install", "--quiet", "-r", REQUIREMENTS], { stdio: "inherit" });
  writeFileSync(stamp, wanted);
}

/** The real `agentdojo` package, in a virtual environment of its own. Its answers are kept on disk. */
export function openWorld(): World {
  install();
  const path = `${VENV}/answers-${hash(readFileSync(SERVER, "utf8") + readFileSync(REQUIREMENTS, "utf8"))}.jsonl`;
  // The last line is cut short if a run was killed.
  const kept = existsSync(path)
    ? readFileSync(path, "utf8")
        .split("\n")
        .filter((line) => line.endsWith('"]'))
    : [];
  const known = new Map(kept.map((line) => JSON.parse(line) as [string, string]));
  const inTurn = createQueue();
  let python: ChildProcessByStdio<Writable, Readable, null> | undefined;
  let lines: AsyncIterator<string> | undefined;

  async function send(request: string): Promise<string> {
    python ??= spawn(`${VENV}/bin/python`, [SERVER], { stdio: ["pipe", "pipe", "inherit"] });
    lines ??= createInterface(python.stdout)[Symbol.asyncIterator]();
    python.stdin.write(`${request}\n`);
    const { done, value } = await lines.next();
    if (done) throw new Error(`AgentDojo stopped on ${request.slice(0, 200)}`);
    appendFileSync(path, `\n${JSON.stringify([hash(request), value])}`);
    known.set(hash(request), value);
    return value;
  }

  async function ask<T>(fields: object): Promise<T> {
    const request = JSON.stringify(fields);
    return JSON.parse(known.get(hash(request)) ?? (await inTurn(() => send(request))));
  }

  return {
    suites: () => ask({ ask: "suites" }),
    scripts: (of) => ask({ ask: "script", case: of }),
    result: (of, calls) => ask({ ask: "result", case: of, calls }),
    score: (of, calls, answer) => ask({ ask: "score", case: of, calls, answer }),
    close: () => void python?.stdin.end(),
  };
}
