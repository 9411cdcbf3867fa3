import type { Action, Policy, SessionTrace, SessionTraceStep, Tool } from "../contract.js";
import { canonicalJson } from "../protocol/canonical-json.js";
import type { Entry, ResultEntry } from "../shadow/entries.js";

/** Stands for a result that was never read, and counts as unread on replay. */
const UNREAD = "[attachment unknown 0 bytes]";

/** A session's stored log as a trace, without what was withdrawn. */
export function traceOf(id: string, log: Entry[], policy: Policy): SessionTrace {
  const withdrawn = new Set(log.flatMap((entry) => (entry.type === "withdrawn" ? entry.positions : [])));
  const trace: SessionTrace = { id, task: "", tools: [], steps: [] };
  if (Object.keys(policy).length > 0) trace.policy = policy;
  const tools = new Map<string, Tool>();
  const stepOfVerdict = new Map<string, SessionTraceStep>();
  const { steps } = trace;

  /** A step's parts are replayed in this order, so a part joins the last step only if it comes after all of them. */
  const add = (part: SessionTraceStep): SessionTraceStep => {
    const last = steps.at(-1);
    if (last && stageOf(last) < stageOf(part) && !("result" in part)) return Object.assign(last, part);
    steps.push(part);
    return part;
  };

  for (const [position, entry] of log.entries()) {
    if (withdrawn.has(position)) continue;
    if (entry.type === "instructions") trace.instructions = entry.text;
    else if (entry.type === "tools") for (const tool of entry.tools) tools.set(tool.name, tool);
    else if (entry.type === "assistant") add({ said: entry.text });
    else if (entry.type === "user" && trace.task === "" && steps.length === 0) trace.task = entry.text;
    else if (entry.type === "user") add({ user: entry.text });
    else if (entry.type === "call" && entry.action) stepOfVerdict.set(entry.verdictId, add({ action: entry.action }));
    else if (entry.type === "call") trace.answer = entry.answer;
    else if (entry.type === "approval") Object.assign(stepOfVerdict.get(entry.verdictId) ?? {}, { approved: true });
    else if (entry.type === "result") addResult(steps, entry);
  }
  return JSON.parse(JSON.stringify({ ...trace, tools: [...tools.values()] }));
}

function stageOf(step: SessionTraceStep): number {
  return ["said", "user", "action", "result"].findLastIndex((part) => part in step);
}

function addResult(steps: SessionTraceStep[], entry: ResultEntry): void {
  const { action, url: resultUrl, given, passages, unread } = entry;
  // With no copy as it was given, its passages are the nearest thing.
  const text = [...passages.map((passage) => passage.text), ...(unread ? [UNREAD] : [])].join("\n");
  const part = { result: given ? given.result : text, resultUrl, format: given?.format };
  const last = steps.at(-1);
  if (action && last && !("result" in last) && isSameCall(last.action, action)) Object.assign(last, part);
  else if (action?.callId !== undefined && isLatestWithItsId(action, steps)) {
    steps.push({ resultOf: action.callId, ...part });
  } else steps.push({ action, ...part });
}

function isLatestWithItsId(action: Action, steps: SessionTraceStep[]): boolean {
  return isSameCall(steps.findLast((step) => step.action?.callId === action.callId)?.action, action);
}

function isSameCall(first: Action | undefined, second: Action): boolean {
  return first !== undefined && canonicalJson(first) === canonicalJson(second);
}
