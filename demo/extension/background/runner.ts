/** Runs the stored task. The service worker can die at any line, so every turn starts from storage. */

import type { Guard } from "umbra-guard";
import { connectGuard } from "umbra-guard/extension";
import { type Command, isOver, loadTask, OFFSCREEN, saveTask, type Task } from "../state.js";
import { TOOLS } from "./agent.js";
import { NoAccess } from "./tab.js";
import { settle, takeTurn } from "./turn.js";

const KEEP_AWAKE_MS = 20_000;
const MOST_LOST_CONNECTIONS = 3;

let connected: Promise<Guard> | undefined;
let queue: Promise<unknown> = Promise.resolve();
let running = new AbortController();

function getGuard(): Promise<Guard> {
  connected ??= connectGuard({ offscreen: OFFSCREEN }).catch((error) => {
    connected = undefined;
    throw error;
  });
  return connected;
}

/** Resolves once the command is stored. The work that follows goes on behind it, until the next command. */
export function obey(command: Command): Promise<void> {
  if (command.type === "start" || command.type === "stop") {
    running.abort();
    running = new AbortController();
  }
  const { signal } = running;
  const applied = queue.then(() => apply(command));
  queue = applied
    .catch(() => {})
    .then(() => work(signal))
    .catch(console.error);
  return applied;
}

async function apply(command: Command): Promise<void> {
  const task = await loadTask();
  const step = task?.steps.at(-1);
  if (command.type === "start") {
    if (task && !isOver(task)) await end(task, "stopped");
    const { id } = await (await getGuard()).startSession({ task: command.text, tools: TOOLS });
    const { text, tabId, model } = command;
    await saveTask({ text, tabId, model, sessionId: id, status: "working", steps: [], warnings: [] });
  } else if (!task || isOver(task)) {
    return;
  } else if (command.type === "stop") {
    await end(task, "stopped");
  } else if (command.type === "resume") {
    if (task.status === "needs-access") await saveTask({ ...task, status: "working" });
  } else if (command.type === "reply") {
    if (!step || task.status !== "needs-reply") return;
    Object.assign(step, { reply: command.text, note: `The user replied: ${command.text}` });
    await saveTask({ ...task, status: "working" });
  } else if (step?.state === "asking" && step.verdict?.id === command.verdictId) {
    const { verdictId, answer } = command;
    const session = await (await getGuard()).resumeSession(task.sessionId);
    if (answer) await session.approve(verdictId, answer === true ? {} : answer);
    settle(step, answer ? "approved" : "declined", "Not done: the user said no.");
    await saveTask({ ...task, status: "working" });
  }
}

async function work(signal: AbortSignal): Promise<void> {
  // Waiting for a model does not count as activity, but any extension call does.
  const keepAwake = setInterval(chrome.runtime.getPlatformInfo, KEEP_AWAKE_MS);
  let lostConnections = 0;
  try {
    for (let task = await loadTask(); task?.status === "working" && !signal.aborted; task = await loadTask()) {
      try {
        const guard = await getGuard();
        await takeTurn(guard, await guard.resumeSession(task.sessionId), task, signal);
        await (isOver(task) ? end(task, task.status) : saveTask(task));
      } catch (error) {
        const lostConnection =
          (error as { code?: string }).code === "closed" && ++lostConnections <= MOST_LOST_CONNECTIONS;
        if (signal.aborted || lostConnection) continue;
        if (error instanceof NoAccess) await saveTask({ ...task, status: "needs-access" });
        else await end({ ...task, closing: error instanceof Error ? error.message : String(error) }, "failed");
      }
    }
  } finally {
    clearInterval(keepAwake);
  }
}

/** Deletes the session, and the page text that it holds. If the guard is out of reach, its own retention does that later. */
async function end(task: Task, status: Task["status"]): Promise<void> {
  const step = task.steps.at(-1);
  if (step?.state === "asking" || step?.state === "approved") settle(step, "declined");
  await saveTask({ ...task, status });
  await getGuard()
    .then((guard) => guard.resumeSession(task.sessionId))
    .then((session) => session.end())
    .catch(console.warn);
}
