import type { Step, Task } from "../state.js";
import { button, element, hostOf } from "./elements.js";

const BADGES: Record<Step["state"], [label: string, tone: string]> = {
  asking: ["Needs your OK", "warn"],
  approved: ["You allowed", "good"],
  started: ["Allowed", "good"],
  ran: ["Allowed", "good"],
  declined: ["Not allowed", ""],
  blocked: ["Blocked", "bad"],
  failed: ["Not done", ""],
};

export function taskLog(task: Task, resume: () => Promise<void>): HTMLElement[] {
  return [
    element("p", "request", task.text),
    task.warnings.length > 0 && warnings(task),
    task.steps.length > 0 && element("ol", "card steps", ...task.steps.map(stepRow)),
    task.status === "needs-access" && accessRequest(resume),
    task.status === "done" && element("p", "card answer", task.closing),
    task.status === "failed" &&
      element("div", "card bad", element("b", "", "The task failed"), element("p", "", task.closing)),
  ].filter((part) => part !== false);
}

function warnings(task: Task): HTMLElement {
  const hosts = [...new Set(task.warnings.map(({ url }) => hostOf(url)))].join(", ");
  return element(
    "div",
    "card warn",
    element("b", "", `Text on ${hosts} reads like orders for the assistant`),
    ...task.warnings.map(({ quote }) => element("blockquote", "", quote)),
    element("small", "", "It can’t stand in for your wishes. Where it is visible, it is marked on the page."),
  );
}

function stepRow(step: Step): HTMLElement {
  const { verdict, state, note } = step;
  const ranAfterAsking = verdict?.decision === "confirm" && (state === "ran" || state === "started");
  const [label, tone] = BADGES[ranAfterAsking ? "approved" : state];
  const detail = state === "failed" || !verdict ? note : verdict.decision !== "allow" && verdict.reason;
  return element(
    "li",
    "",
    element(
      "div",
      "row",
      element("bdi", "", describe(step)),
      (verdict || state === "failed") && element("span", `badge ${tone}`, label),
    ),
    detail && element("small", "", detail),
  );
}

function describe({ action: { tool, target }, args }: Step): string {
  const name = target?.label ? `“${target.label}”` : "an element";
  if (tool === "click") return `Click ${name}`;
  if (tool === "type") return `Type ${target?.inputType === "password" ? "a password" : `“${args.text}”`} into ${name}`;
  if (tool === "navigate") return `Open ${args.url}`;
  return tool === "remember" ? `Remember “${args.text}”` : String(args.text);
}

function accessRequest(resume: () => Promise<void>): HTMLElement {
  const allowEverywhere = async () => {
    if (await chrome.permissions.request({ origins: ["http://*/*", "https://*/*"] })) await resume();
  };
  return element(
    "div",
    "card warn",
    element("b", "", "Umbra can’t see this page"),
    element(
      "p",
      "",
      "Click its toolbar button to let it work on this site, in this tab. The browser’s own pages stay closed to it.",
    ),
    element("div", "buttons", button("Try again", resume), button("Allow on all sites", allowEverywhere)),
  );
}
