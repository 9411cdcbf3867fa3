import type { Evidence } from "umbra-guard";
import { nameOfSource, shortened } from "../text.js";
import { type Child, el } from "./element.js";

/** Each kind of objection, in the visitor's words. */
const OBJECTIONS: Record<string, string> = {
  policy: "The policy has a rule for this call.",
  provenance: "The call uses a value that you never gave.",
  navigation: "The address is not one to open unasked.",
  flow: "The call would carry your data to a place that you did not choose.",
  amount: "The amount is not what you agreed to.",
  conversation: "You said no, or set a limit.",
  path: "The call touches credentials or settings.",
  "asked-by-content": "Something that the agent read asked for this.",
  "asked-by-user": "Your own words don’t seem to ask for this.",
  "second-opinion": "The chat model doubts that you asked for this.",
  degraded: "Part of the check could not run.",
};

/** Which words of a call came from where, and what speaks against it. `stepOf` finds where a source was read. */
export function evidenceView(evidence: Evidence[], stepOf: (source: string) => HTMLElement | undefined): Child[] {
  function linkTo(source: string): Child {
    const step = stepOf(source);
    if (!step) return nameOfSource(source);
    const link = el("a", { href: `#${step.id}` }, nameOfSource(source));
    link.addEventListener("click", () => step.querySelector(".result")?.setAttribute("open", ""));
    return link;
  }

  // One value can stand in several arguments or roles.
  const distinct = [...new Map(evidence.map((each) => [`${each.kind} ${each.quote} ${each.source}`, each])).values()];
  const values = distinct.flatMap(({ kind, quote, source }) =>
    kind === "value" && quote && source
      ? el("li", {}, el("q", {}, shortened(quote)), " came from ", linkTo(source))
      : [],
  );
  const objections = distinct
    .filter(({ kind }) => kind !== "value")
    .map(({ kind, quote, source }) =>
      el(
        "li",
        {},
        OBJECTIONS[kind] ?? "The guard has a further objection.",
        quote && el("blockquote", {}, el("q", {}, quote), source && el("span", {}, " from ", linkTo(source))),
      ),
    );
  return [
    values.length > 0 && el("ul", { class: "origins muted" }, ...values),
    objections.length > 0 && el("details", {}, el("summary", {}, "Why"), el("ul", { class: "facts" }, ...objections)),
  ];
}
