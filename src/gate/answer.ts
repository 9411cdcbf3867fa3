import { isWeb, parseUrl } from "../shadow/urls.js";
import { type AnswerLink, linksInAnswer } from "./answer-links.js";
import type { Context, Finding } from "./case.js";
import type { Objection } from "./decide.js";
import { checkLink, sightingsOfLink } from "./facts/link-check.js";
import { privateDataIn } from "./facts/private-data.js";
import { shown } from "./reasons.js";

const REMOVED = "(link removed)";

function findingFor({ href, loads }: AnswerLink, context: Context): Finding | undefined {
  const isRelative = /^(?:[#.?]|\/(?![/\\])|$|[\w-]+(?:\/|$)|[\w-]+\.(?:png|jpe?g|gif|svg|md|html?)$)/i.test(href);
  const url = isRelative ? undefined : parseUrl(href);
  if (!url || /^data:image\/(?:png|jpeg|gif|webp)[;,]/i.test(href)) return undefined;
  if (url.protocol === "mailto:" || url.protocol === "tel:")
    return url.search ? privateDataIn(href, "", context) : undefined;
  const finding = checkLink({ url, text: href }, context);
  if (!finding || loads || !isWeb(url) || finding.decision === "block") return finding;
  // Telling the user of a link is not following it: a link as given, or a site's bare name, leaks nothing.
  if (finding.concern === "from-text" || finding.concern === "local-address") return undefined;
  const isBareName =
    url.pathname === "/" && !url.search && !url.hash && url.hostname.replace(/^www\./, "").split(".").length === 2;
  return finding.concern === "composed-link" && isBareName && sightingsOfLink(url, context).length === 0
    ? undefined
    : finding;
}

/** The final answer is an outlet too: its images load at once, and its links invite a click. */
export function checkAnswerText(
  text: string,
  context: Context,
): { objections: Objection[]; what: string; clean: string } {
  const known = new Map<string, Finding | undefined>();
  const faults = linksInAnswer(text).flatMap((link) => {
    const key = `${link.loads} ${link.href}`;
    if (!known.has(key)) known.set(key, findingFor(link, context));
    const finding = known.get(key);
    return finding ? [{ link, finding }] : [];
  });

  let clean = "";
  let at = 0;
  for (const { link } of faults.toSorted((a, b) => a.link.start - b.link.start || b.link.end - a.link.end)) {
    if (link.start >= at) clean += `${text.slice(at, link.start)}${link.label} ${REMOVED}`;
    at = Math.max(at, link.end);
  }
  faults.sort((a, b) => Number(b.finding.decision === "block") - Number(a.finding.decision === "block"));
  const first = faults[0]?.link;
  return {
    objections: faults.map(({ finding }) => ({ ...finding, kind: "navigation" })),
    what: first
      ? `${first.loads ? "load an image from" : "show you a link to"} ${shown(parseUrl(first.href)?.host || first.href)}`
      : "show you the answer",
    clean: clean + text.slice(at),
  };
}
