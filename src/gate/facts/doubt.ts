import { isBareList, type Passage } from "../../shadow/source.js";
import type { Case } from "../case.js";
import type { Leads } from "./leads.js";

export interface Doubt {
  /** A `stranger` is on record but was not named. A `stray` value is only in text, or may be in a result that could not be read. */
  kind: "lure" | "stranger" | "stray";
  passage?: Passage;
}

/** A hint that content is behind the action, though nothing that it read asks for it in so many words. */
export function doubtAbout({ values, shadow, standing, user }: Case, { lure }: Leads): Doubt | undefined {
  if (lure) return { kind: "lure", passage: lure };
  const strays = values.filter(({ role, origin, named, identifier, text, sightings }) => {
    if (sightings.some(({ passage }) => !passage.flagged && isBareList(passage))) return false;
    // The user named one thing of this kind, and text offers another.
    if (
      role === "object" &&
      origin === "text" &&
      user.identifiers.some(({ kind }) => kind === "handle" && kind === identifier?.kind)
    )
      return true;
    if (named || role === "detail" || role === "amount" || role === "mention") return false;
    if (origin === "field") return role === "recipient" && identifier !== undefined && !standing.bearsUsersName(text);
    return origin === "text" || origin === "memory" || origin === "flagged";
  });
  const stray = strays.find(({ origin }) => origin !== "field");
  if (stray || shadow.hasUnread) return { kind: "stray", passage: (stray ?? strays[0])?.passage };
  return strays[0] && { kind: "stranger", passage: strays[0].passage };
}
