import { type DynamicToolUIPart, getToolName, isToolUIPart, type ToolUIPart } from "ai";
import type { Grant, MemoryItem } from "umbra-guard";
import { askUser } from "umbra-guard/dom";
import type { ChatMessage } from "../messages.js";
import { button, element, find, showProblem } from "./elements.js";
import { StoredChat } from "./stored-chat.js";

const user = new URLSearchParams(location.search).get("user") === "ben" ? "ben" : "ana";
const chat = new StoredChat(user, drawChat, () => void drawSaved().catch(console.warn));

const OUTCOMES: Partial<Record<ToolUIPart["state"], string>> = {
  "approval-requested": "Needs your answer.",
  "output-available": "Done.",
  "output-denied": "You refused.",
  "output-error": "Not done.",
};

async function api(method: string, path: string, body?: object) {
  const headers = { "content-type": "application/json" };
  const response = await fetch(`api/${user}/${path}`, { method, headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

function drawChat(): void {
  const rows = chat.messages.map((message) => {
    const parts = message.parts.map((part) =>
      isToolUIPart(part) ? callView(part, message) : part.type === "text" && element("p", "", part.text),
    );
    return element("li", message.role, ...parts);
  });
  find("#messages").replaceChildren(...rows);
  find("#messages").ariaBusy = String(isBusy());
  if (chat.error)
    showProblem(
      `${chat.error.message} `,
      button("Try again", () => chat.sendMessage()),
    );
}

function callView(call: ToolUIPart | DynamicToolUIPart, { parts }: ChatMessage): HTMLElement {
  const judged = parts
    .filter((part) => part.type === "data-verdict")
    .findLast(({ id }) => id === call.toolCallId)?.data;

  async function review(): Promise<void> {
    if (!judged || !call.approval) return;
    const answer = await askUser(judged.verdict, judged.action);
    if (typeof answer === "object")
      await api("POST", `chats/${chat.id}/grants`, { verdictId: judged.verdict.id, ...answer });
    await chat.addToolApprovalResponse({ id: call.approval.id, approved: answer !== false });
  }

  // Once the user has written on, a question is out of date.
  const isOpen = call.state === "approval-requested" && chat.lastMessage?.parts.includes(call);
  const wasCut = JSON.stringify(call.output ?? "").includes("umbra-cut-");
  return element(
    "div",
    "call",
    element("code", "", `${getToolName(call)} ${JSON.stringify(judged?.action.args ?? call.input ?? {})}`),
    judged?.verdict.decision !== "allow" && element("p", "", judged?.verdict.reason),
    wasCut && element("p", "", "The guard cut suspect text from the result before the model read it."),
    element("p", "", OUTCOMES[call.state], " ", isOpen && !isBusy() && button("Review", review)),
  );
}

async function drawSaved(): Promise<void> {
  const { memories, grants }: { memories: MemoryItem[]; grants: Grant[] } = await api("GET", `chats/${chat.id}/saved`);
  const change = (label: string, method: string, path: string) =>
    button(label, () => api(method, path).then(drawSaved));
  const memoryRows = memories.map(({ id, text, state }) => {
    const waits = state === "pending" || state === "quarantined";
    const confirm = waits && change("Confirm", "POST", `memories/${id}/confirm`);
    return element(
      "li",
      "",
      element("p", "", `${text} (${state})`),
      confirm,
      change("Erase", "DELETE", `memories/${id}`),
    );
  });
  const grantRows = grants.map(({ id, description }) =>
    element("li", "", element("p", "", description), change("Withdraw", "DELETE", `chats/${chat.id}/grants/${id}`)),
  );
  find("#memories").replaceChildren(...memoryRows);
  find("#grants").replaceChildren(...grantRows);
}

function isBusy(): boolean {
  return chat.status === "submitted" || chat.status === "streaming";
}

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  if (isBusy()) return;
  const input = find<HTMLInputElement>("input");
  showProblem();
  void chat.sendMessage({ text: input.value });
  input.value = "";
});
find("#new-chat").addEventListener("click", () => {
  localStorage.removeItem(user);
  location.reload();
});
find(`nav a[href$=${user}]`).ariaCurrent = "true";
drawChat();
await drawSaved().catch((error) => showProblem(error.message));
