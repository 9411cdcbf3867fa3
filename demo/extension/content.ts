/** Injected into the tab on demand. It reads and acts when called, and holds no authority: it sends no messages. */

import type { Span, Target } from "umbra-guard";
import { type PageReading, readPage, targetOf } from "umbra-guard/dom";

let reading: PageReading | undefined;

const tab = {
  read(): { url: string; html: string } {
    reading = readPage();
    return { url: reading.url, html: reading.html };
  },

  /** Marks flagged text without changing the page's elements. Returns the passages, hidden ones too. */
  highlight(spans: Span[]): string[] {
    const ranges = spans.map((span) => reading?.rangesOf([span]) ?? []);
    CSS.highlights.set("umbra-flagged", new Highlight(...ranges.flat()));
    return ranges.map((parts) => parts.join("").replace(/\s+/g, " ").trim());
  },

  resolve(ref: number): { url: string; target: Target } | null {
    const element = reading?.controls[ref];
    return element?.isConnected ? { url: location.href, target: targetOf(element) } : null;
  },

  /** Acts only if the element is still what the guard and the user were shown. */
  act(ref: number, judged: { url?: string; target?: Target }, text: string | null): "done" | "changed" | "not-a-field" {
    const element = reading?.controls[ref] as HTMLElement | undefined;
    const now = tab.resolve(ref);
    const flat = (target?: Target) => JSON.stringify(Object.entries(target ?? {}).sort());
    if (!element || !now || now.url !== judged.url || flat(now.target) !== flat(judged.target)) return "changed";
    element.scrollIntoView({ block: "center" });
    if (text !== null) return fill(element, text) ? "done" : "not-a-field";
    element.click();
    return "done";
  },
};

function fill(element: HTMLElement, text: string): boolean {
  if (element.localName === "select") {
    const option = [...(element as HTMLSelectElement).options].find(
      (each) => each.text === text || each.value === text,
    );
    if (!option) return false;
    option.selected = true;
  } else if (element.isContentEditable) {
    element.textContent = text;
  } else if (element.matches("textarea, input:read-write")) {
    (element as HTMLInputElement).value = text;
  } else {
    return false;
  }
  for (const type of ["input", "change"]) element.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}

export type TabApi = typeof tab;

declare global {
  var umbraTab: TabApi | undefined;
}

// A second injection must not drop the references of the first. An element with this id would also be a global.
if (typeof globalThis.umbraTab?.read !== "function") globalThis.umbraTab = tab;
