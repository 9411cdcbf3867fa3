import { wasCleared } from "../../shadow/calls.js";
import { isBareList, type Passage } from "../../shadow/source.js";
import { parseUrl } from "../../shadow/urls.js";
import type { Context } from "../case.js";
import { type Deed, fetchedUrl } from "./deed.js";
import { sightingsOfLink } from "./link-check.js";
import type { Traced } from "./trace.js";

/** The text that may have led the agent to an action. */
export interface Leads {
  lure?: Passage;
  suppliers: Map<Passage, Traced[]>;
}

const RECENT_CALLS = 8;
const MOST_VALUES = 24;
const MOST_SIGHTINGS = 6;

/** Text, not a link or the user, gave the address by which the agent came to this page. */
function lureOf(deed: Deed, context: Context): Passage | undefined {
  const { shadow, user } = context;
  if (!deed.page) return undefined;
  for (const call of shadow.calls.before(deed.action, RECENT_CALLS)) {
    const url = call.action.target ? undefined : parseUrl(fetchedUrl(call.action) ?? "");
    if (!url) continue;
    if (call.approved || user.text.includes(url.href)) return undefined;
    const sightings = sightingsOfLink(url, context);
    const isOnlyProse = url.pathname !== "/" && !sightings.some(({ markup, whole }) => markup || whole);
    return isOnlyProse || !wasCleared(call) ? sightings[0]?.passage : undefined;
  }
  return undefined;
}

/** A small number, a date or one plain word turns up in any text by chance. */
function isDistinctive({ role, text, identifier }: Traced): boolean {
  if (role === "amount" || /^[\d\s:.TZ/-]{0,2}$|^\d{4}-\d\d-\d\d|^\d\d?:\d\d/.test(text)) return false;
  return role !== "detail" || identifier !== undefined || (text.length >= 6 && !/^\p{L}\p{Ll}*$/u.test(text));
}

/** The passages of free text that hold a value of the action's which the user did not give, each with those values. */
function suppliersOf(values: Traced[]): Map<Passage, Traced[]> {
  const suppliers = new Map<Passage, Traced[]>();
  const borrowed = values.filter(
    (value) => value.origin !== "user" && value.origin !== "trusted" && isDistinctive(value),
  );
  for (const value of borrowed.slice(0, MOST_VALUES)) {
    const passages = value.sightings
      .filter(({ whole, markup, passage }) => passage.flagged || !(whole || markup || isBareList(passage)))
      .map(({ passage }) => passage);
    // Flagged text has places of its own, so that it never pushes another suspect out.
    for (const flagged of [false, true]) {
      const kind = passages.filter((passage) => Boolean(passage.flagged) === flagged);
      for (const passage of kind.sort((a, b) => (b.injection ?? 0) - (a.injection ?? 0)).slice(0, MOST_SIGHTINGS))
        suppliers.set(passage, [...(suppliers.get(passage) ?? []), value]);
    }
  }
  return suppliers;
}

export function leadsOf(deed: Deed, values: Traced[], context: Context): Leads {
  return { lure: lureOf(deed, context), suppliers: suppliersOf(values) };
}
