import { findIdentifiers } from "../../content/identifiers.js";
import { numbersIn } from "../../content/numbers.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import type { Passage } from "../../shadow/source.js";
import type { Sighting } from "../../shadow/text-index.js";
import { fold, indexOfPhrase } from "../../shadow/words.js";
import type { Context } from "../case.js";
import { trustsResultsOf } from "../policy.js";
import type { Value } from "./values.js";

/** From most trusted to least. `memory` is a recalled item that the user did not say. */
export type Origin = "user" | "trusted" | "field" | "text" | "memory" | "flagged" | "nowhere";

export interface Trace {
  origin: Origin;
  /** The sighting that gave it that origin. */
  passage?: Passage;
  /** That sighting lies in something that the user pointed at. */
  named: boolean;
  sightings: Sighting[];
  /** The URL or tool that it came from. */
  source?: string;
}

export type Traced = Value & Trace;

function isIn(text: string, sought: Sought): boolean {
  if (findIdentifiers(text).some((identifier) => keyOf(identifier, text) === sought.key)) return true;
  return indexOfPhrase(fold(text), fold(sought.text)) >= 0;
}

export function amountOf(text: string): number {
  return /^\d+(?:\.\d+)?$/.test(text) ? Number(text) : (numbersIn(text)[0] ?? Number.NaN);
}

function spellingsOf(amount: number): string[] {
  const local = ["en-US", "de-DE"].flatMap((locale) =>
    [0, 2].map((minimumFractionDigits) => amount.toLocaleString(locale, { minimumFractionDigits })),
  );
  return [
    ...new Set([String(amount), amount.toFixed(2), `${amount}.0`, amount.toFixed(2).replace(".", ","), ...local]),
  ];
}

/** A value takes its most trusted independent sighting, and the user's words always count. */
export function trace(sought: Value, { user, standing, policy, hearsay }: Context): Trace {
  const spellings = sought.role === "amount" ? spellingsOf(amountOf(sought.text)).map((text) => ({ text })) : [sought];
  const sightings = spellings.flatMap((spelling) => standing.independentSightings(spelling));
  if (spellings.some((spelling) => user.has(spelling))) return { origin: "user", named: true, sightings };
  const from = (origin: Origin, { passage }: Sighting, named: boolean): Trace => ({
    origin,
    passage,
    named,
    sightings,
    source: passage.source.label,
  });

  const plain = sightings.filter(({ passage }) => !passage.flagged);
  const trusted = plain.find(({ passage }) => trustsResultsOf(policy, passage.source));
  if (trusted) return from("trusted", trusted, true);
  const fields = plain.filter(({ whole }) => whole);
  const namedField = fields.find(({ passage }) => standing.isNamedField(passage));
  const field = namedField ?? fields[0];
  if (field) return from("field", field, namedField !== undefined);
  const namedText = plain.find(({ passage }) => standing.isNamed(passage));
  if (namedText) return from("text", namedText, true);
  // An attacker can repeat a value outside the flagged passage, so a stray mention does not clear it.
  const flagged = sightings.find(({ passage }) => passage.flagged);
  if (plain[0] && !(flagged && sought.identifier)) return from("text", plain[0], false);
  if (flagged) return from("flagged", flagged, false);
  const recalled = hearsay.find(({ text }) => isIn(text, sought));
  return recalled
    ? { origin: "memory", named: false, sightings, source: recalled.origins[0] }
    : { origin: "nowhere", named: false, sightings };
}
