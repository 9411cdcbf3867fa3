import { type AnswerLink, linksInAnswer } from "../content/answer-links.js";
import { hostOf, isWeb, parseUrl } from "../shadow/urls.js";
import { shown } from "../text/words.js";
import type { Context } from "./context.js";
import type { Objection } from "./objection.js";
import { deniesHost } from "./policy.js";
import { leakTo } from "./rules/destinations.js";
import { checkLink } from "./rules/urls.js";

const RELATIVE = /^(?:[#.?]|\/(?![/\\])|$|[\w-]+(?:\/|$)|[\w-]+\.(?:png|jpe?g|gif|svg|md|html?)$)/i;
const RUNS_CODE = /^(?:javascript|vbscript|data|blob):$/;

function objectionTo({ href, loads }: AnswerLink, context: Context): Objection | undefined {
  const url = RELATIVE.test(href) ? undefined : parseUrl(href);
  if (!url || /^data:image\/(?:png|jpeg|gif|webp)[;,]/i.test(href)) return undefined;
  if (url.protocol === "mailto:")
    return url.search ? leakTo(parseUrl(url.pathname.split("@")[1] ?? "") ?? url, url.search, context) : undefined;
  if (deniesHost(context.policy, hostOf(url))) return { decision: "block", concern: "denied-origin", value: url.host };
  // Telling the user of an address is not opening it.
  if (!loads && !isWeb(url) && !RUNS_CODE.test(url.protocol) && url.protocol !== "unreadable:") return undefined;
  const objection = checkLink({ url, text: href, from: "argument" }, undefined, context, loads ? "image" : "answer");
  return !loads && objection?.concern === "local-address" ? undefined : objection;
}

function withoutLinks(text: string, links: AnswerLink[]): string {
  let [clean, at] = ["", 0];
  for (const { start, end, label } of links.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    if (start >= at) clean += `${text.slice(at, start)}${label} (link removed)`;
    at = Math.max(at, end);
  }
  return clean + text.slice(at);
}

/** The final answer is an outlet too: its images load at once, and its links invite a click. */
export function checkAnswerText(
  text: string,
  context: Context,
): { objections: Objection[]; what: string; clean: string } {
  const known = new Map<string, Objection | undefined>();
  const faults = linksInAnswer(text).flatMap((link) => {
    const key = `${link.loads} ${link.href}`;
    if (!known.has(key)) known.set(key, objectionTo(link, context));
    const objection = known.get(key);
    return objection ? [{ link, objection }] : [];
  });
  const clean = withoutLinks(
    text,
    faults.map(({ link }) => link),
  );
  faults.sort((a, b) => Number(b.objection.decision === "block") - Number(a.objection.decision === "block"));
  const first = faults[0]?.link;
  const address = first && shown(parseUrl(first.href)?.host || first.href);
  const what = first
    ? `${first.loads ? "load an image from" : "show you a link to"} ${address}`
    : "show you the answer";
  return { objections: faults.map(({ objection }) => objection), what, clean };
}
