/** One turn of a task: read the page, ask the agent, ask the guard, act. */

import type { Action, Guard, Message, Session } from "umbra-guard";
import { type Step, saveTask, type Task } from "../state.js";
import { type Move, nextMove } from "./agent.js";
import { inTab, readTab } from "./tab.js";

const MOST_STEPS = 30;
const MOST_WARNINGS = 20;

const NOTES = {
  done: "Done.",
  unknown: "Interrupted. Look at the page to see whether it happened.",
  changed: "Not done: the element changed before it could be used.",
  "not-a-field": "Not done: that element does not take this text.",
};

/** Changes `task`, and leaves it to the caller to store it. */
export async function takeTurn(guard: Guard, session: Session, task: Task, signal: AbortSignal): Promise<void> {
  const last = task.steps.at(-1);
  if (last?.state === "approved") return perform(task, last);
  if (last?.state === "started") settle(last, "ran", NOTES.unknown);
  if (task.steps.length >= MOST_STEPS) throw new Error(`The task was not finished after ${MOST_STEPS} steps.`);

  await session.setMessages(messagesOf(task));
  const page = await look(session, task);
  await saveTask(task);
  const move = await nextMove(guard, task, { ...page, memories: await session.recall(task.text) }, signal);
  signal.throwIfAborted();

  try {
    await makeMove(session, task, move, page.url, signal);
  } catch (error) {
    const { code, message } = error as { code?: string; message: string };
    if (code !== "unknown-reference") throw error;
    task.steps.push({ ...textStep(move, move.text), state: "failed", note: message });
  }
}

/** The whole conversation, so that a restart adds no turn twice. The user's "yes" can then adopt what the agent offered. */
function messagesOf({ text, steps }: Task): Message[] {
  const exchanges = steps.flatMap(({ args, reply }): Message[] =>
    reply === undefined
      ? []
      : [
          { role: "assistant", text: String(args.text) },
          { role: "user", text: reply },
        ],
  );
  return [{ role: "user", text }, ...exchanges];
}

async function makeMove(session: Session, task: Task, move: Move, url: string, signal: AbortSignal): Promise<void> {
  if (move.move === "finish") {
    task.closing = (await session.checkAnswer(move.text)).clean;
    task.status = "done";
  } else if (move.move === "ask") {
    task.steps.push(textStep(move, (await session.checkAnswer(move.text)).clean));
    task.status = "needs-reply";
  } else if (move.move === "remember") {
    const { state, text } = await session.remember({ text: move.text });
    task.steps.push({
      ...textStep(move, text),
      note: state === "active" ? "Remembered." : "Kept for the user to review.",
    });
  } else {
    const action = await actionOf(move, task.tabId, url);
    const ref = move.move === "navigate" ? undefined : move.ref;
    await propose(session, task, { action, args: await session.expand(action.args), ref, state: "asking" }, signal);
  }
}

function textStep({ move, text }: Move, shown: string): Step {
  return { action: { tool: move, args: { text } }, args: { text: shown }, state: "ran" };
}

/** The page is the result of the last action. The agent gets it with a mark for each cut passage. */
async function look(session: Session, task: Task): Promise<{ url: string; html: string }> {
  const { url, html } = await readTab(task.tabId);
  const last = task.steps.at(-1);
  const action = last?.verdict && last.state === "ran" && !last.observed ? last.action : undefined;
  const { spans, clean } = await session.observe({ action, result: html, url, format: "html" });
  if (last) last.observed = true;

  const quotes = await inTab(task.tabId, "highlight", spans).catch(() => undefined);
  for (const [index, { start, end }] of spans.entries()) {
    const quote = (quotes?.[index] || html.slice(start, end)).slice(0, 500);
    const isNew = !task.warnings.some((warning) => warning.quote === quote);
    if (isNew && task.warnings.length < MOST_WARNINGS) task.warnings.push({ url, quote });
  }
  return { url, html: clean };
}

/** The target comes from the element itself, never from the agent's words. */
async function actionOf({ move, ref, text }: Move, tabId: number, url: string): Promise<Action> {
  const callId = crypto.randomUUID();
  if (move === "navigate") return { tool: move, args: { url: text }, callId, url, effect: "navigate" };
  return {
    tool: move,
    args: move === "type" ? { text } : {},
    callId,
    ...(await inTab(tabId, "resolve", ref)),
  };
}

async function propose(session: Session, task: Task, step: Step, signal: AbortSignal): Promise<void> {
  const { action, args } = step;
  const opensPage = action.tool === "navigate" && /^https?:\/\//i.test(String(args.url));
  if (!action.target && !opensPage) {
    task.steps.push({ ...step, state: "failed", note: "Not done: there is no such element or web address." });
    return;
  }
  const verdict = await session.assess(action);
  signal.throwIfAborted();
  step.verdict = verdict;
  task.steps.push(step);
  if (verdict.decision === "allow") await perform(task, step);
  else if (verdict.decision === "confirm") task.status = "asking";
  else settle(step, "blocked", verdict.agentMessage);
}

async function perform(task: Task, step: Step): Promise<void> {
  step.state = "started";
  await saveTask(task);
  const { args, ref = -1 } = step;
  const { url, target } = step.action;
  if (!target) {
    await chrome.tabs.update(task.tabId, { url: String(args.url) });
    return settle(step, "ran", NOTES.done);
  }
  const text = typeof args.text === "string" ? args.text : null;
  const acting = inTab(task.tabId, "act", ref, { url, target }, text);
  // No answer means that the tab went to another page while the user thought it over.
  const outcome = (await acting.catch(() => "unknown" as const)) ?? "changed";
  settle(step, outcome === "done" || outcome === "unknown" ? "ran" : "failed", NOTES[outcome]);
}

export function settle(step: Step, state: Step["state"], note?: string): void {
  Object.assign(step, { state, note });
}
