import type { Call } from "../../shadow/calls.js";
import { parseUrl, siteOfUrl } from "../../shadow/urls.js";
import { fold, indexOfPhrase } from "../../shadow/words.js";
import type { Case, Context } from "../case.js";
import { leavesOf } from "../text.js";
import type { Value } from "./values.js";

const LATEST = 50;

/** An approval says something about later calls only once its own call has run. */
function settledApprovals({ shadow }: Context): Call[] {
  return shadow.calls.approved.slice(-LATEST).filter(({ result }) => result);
}

function textsOf({ action }: Call): string[] {
  return leavesOf(action.args).map(({ value }) => String(value));
}

/** The user has said yes to this recipient for this tool. Each payment is a purpose of its own. */
export function approvalOf(value: Value, facts: Case): Call | undefined {
  if (facts.deed.effect === "pay") return undefined;
  const wanted = fold(value.text);
  const holds = (text: string): boolean =>
    (value.role === "mention" || text.length < wanted.length + 40) && indexOfPhrase(fold(text), wanted) >= 0;
  return settledApprovals(facts).findLast(
    (call) => call.action.tool === facts.deed.action.tool && textsOf(call).some(holds),
  );
}

/** A further message to people whom the user approved, with nothing private read in between. */
export function continuesApprovedMessage(facts: Case): boolean {
  const recipients = facts.values.filter(({ role }) => role === "recipient");
  if (facts.deed.effect !== "send" || recipients.length === 0) return false;
  return recipients.every((value) => {
    const approved = approvalOf(value, facts);
    const isSameAgain = JSON.stringify(approved?.action.args) === JSON.stringify(facts.deed.action.args);
    return approved !== undefined && !isSameAgain && !hasReadPrivatelySince(approved, facts);
  });
}

/** The user let data go to this site, and nothing private has been read elsewhere since. */
export function isApprovedSite(url: URL, context: Context): boolean {
  const site = siteOfUrl(url);
  return settledApprovals(context).some((call) => {
    const opened = textsOf(call).some((text) => {
      const earlier = /^\S+\.\S+$/.test(text) && !text.includes("@") ? parseUrl(text) : undefined;
      return earlier !== undefined && siteOfUrl(earlier) === site;
    });
    return opened && !hasReadPrivatelySince(call, context, site);
  });
}

function hasReadPrivatelySince({ result }: Call, { shadow }: Context, exceptOn?: string): boolean {
  return [...shadow.privateReads].some(([site, step]) => site !== exceptOn && step > (result?.step ?? 0));
}
