import { askUser } from "umbra-guard/dom";
import { type Command, isOver, type Task, WAKE } from "../state.js";
import { byId, onSubmit, reporting } from "./elements.js";
import { chosenModel } from "./settings.js";
import { showView } from "./tabs.js";
import { taskLog } from "./task-log.js";

const WAKE_MS = 2000;

const STATUS: Partial<Record<Task["status"], string>> = {
  working: "Working…",
  asking: "Waiting for your answer.",
  "needs-reply": "Waiting for your reply.",
  stopped: "Stopped.",
};

let shown: Task | undefined;
let question: { verdictId: string; withdraw: AbortController } | undefined;

export async function setUpTask(): Promise<void> {
  const input = byId<HTMLTextAreaElement>("task-text");
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    input.form?.requestSubmit();
  });
  onSubmit("task-form", async () => {
    await (shown?.status === "needs-reply" ? send({ type: "reply", text: input.value }) : start(input.value));
    input.value = "";
  });
  byId("stop").addEventListener("click", () => reporting(() => send({ type: "stop" })));

  setInterval(wakeWorker, WAKE_MS);
  chrome.storage.session.onChanged.addListener(refresh);
  await refresh();
}

async function start(text: string): Promise<void> {
  const model = chosenModel();
  if (!model) {
    showView("settings");
    throw new Error("Choose the agent’s model first.");
  }
  const [tab] = await chrome.tabs.query({ active: true, currentWindow: true });
  if (tab?.id === undefined) throw new Error("There is no tab to work on.");
  await send({ type: "start", text, tabId: tab.id, model });
}

async function send(command: Command): Promise<void> {
  const { error } = await chrome.runtime.sendMessage(command);
  if (error) throw new Error(error);
}

async function refresh(): Promise<void> {
  const { task, chatProgress = 1 } = await chrome.storage.session.get<{ task?: Task; chatProgress?: number }>();
  if (!task) return;
  const downloading = task.status === "working" && task.model.kind === "device" && chatProgress < 1;
  byId("task-status").textContent = downloading
    ? `Loading the chat model: ${Math.floor(chatProgress * 100)}%`
    : (STATUS[task.status] ?? "");
  if (JSON.stringify(task) === JSON.stringify(shown)) return;
  shown = task;

  byId("welcome").hidden = true;
  const needsReply = task.status === "needs-reply";
  Object.assign(byId("start"), { hidden: !isOver(task) && !needsReply, textContent: needsReply ? "Reply" : "Start" });
  byId<HTMLTextAreaElement>("task-text").placeholder = needsReply ? "Your reply" : "Describe a task for this tab";
  byId("stop").hidden = isOver(task);
  byId("task-log").replaceChildren(...taskLog(task, () => send({ type: "resume" })));
  byId("task-status").scrollIntoView({ block: "nearest" });
  ask(task);
}

function ask({ status, steps }: Task): void {
  const { action, args = {}, verdict } = (status === "asking" && steps.at(-1)) || {};
  if (question?.verdictId === verdict?.id) return;
  question?.withdraw.abort();
  question = verdict && { verdictId: verdict.id, withdraw: new AbortController() };
  if (!action || !verdict || !question) return;

  const { signal } = question.withdraw;
  void reporting(async () => {
    const answer = await askUser(verdict, { ...action, args }, { signal });
    if (!signal.aborted) await send({ type: "answer", verdictId: verdict.id, answer });
  });
}

/**
 * Any message starts a dead service worker, which then takes up the stored task. A port would not tell of
 * its death, because the guard's document listens for ports too and keeps them open.
 */
function wakeWorker(): void {
  if (shown?.status === "working") chrome.runtime.sendMessage(WAKE).catch(() => {});
}
