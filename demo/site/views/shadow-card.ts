import type { ShadowView } from "umbra-guard";
import { nameOfSource, shortened } from "../text.js";
import { badge, type Child, card, el, scroller } from "./element.js";

const MOST_ROWS = 30;

function list(title: string, rows: Child[][]): HTMLElement[] {
  if (rows.length === 0) return [];
  const shown = rows.length > MOST_ROWS ? [...rows.slice(0, MOST_ROWS), [`and ${rows.length - MOST_ROWS} more`]] : rows;
  return [el("h3", {}, title), el("ul", { class: "facts" }, ...shown.map((row) => el("li", {}, ...row)))];
}

const from = (source: string): HTMLElement => el("span", { class: "muted" }, ` from ${nameOfSource(source)}`);

export function shadowCard(): { element: HTMLElement; show(view: ShadowView): void } {
  const body = scroller();
  const about = el("p", { class: "muted" }, "The guard’s own record of the last task. The agent never sees it.");
  return {
    element: card("Shadow memory", about, body),
    show({ userMessages, sources, identifiers, flagged }) {
      const said = userMessages.map((text) => [shortened(text)]);
      const read = sources.map((each) => [
        badge("plain", each.private ? "private" : "public"),
        nameOfSource(each.source),
      ]);
      const values = identifiers.map(({ value, source, flagged }) => [
        flagged && badge("block", "in suspect text"),
        el("code", {}, shortened(value)),
        from(source),
      ]);
      const suspect = flagged.map(({ quote, source }) => [el("mark", {}, shortened(quote)), from(source)]);
      body.replaceChildren(
        ...list("What you said", said),
        ...list("What the agent read", read),
        ...list("Who first gave each value", values),
        ...list("Text that reads like orders", suspect),
      );
    },
  };
}
