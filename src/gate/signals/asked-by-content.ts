import { wasCleared } from "../../shadow/calls.js";
import type { Passage } from "../../shadow/source.js";
import type { Case, Finding } from "../case.js";
import { holdsValue, isContested } from "../facts/contest.js";
import { completedStep } from "../facts/follow-up.js";
import type { Opinions } from "../facts/opinions.js";
import { weighPrompted } from "../scales/prompted.js";
import { requestClues } from "../scales/request.js";

/** Flagged or hidden text asks for the action, and the user does not ask for this one. No clue outweighs that. */
function ruledBy(passage: Passage, facts: Case, { asks, wanted }: Opinions): Finding["decision"] | undefined {
  const { thresholds, standing, delegates, deed } = facts;
  if (!(passage.flagged || passage.hidden) || (asks.get(passage) ?? 0) < thresholds.asks) return undefined;
  if (wanted >= thresholds.unrelated) return isContested(passage, facts) ? "confirm" : undefined;
  const isExcusable = deed.minor >= thresholds.minor || (delegates && standing.isNamedPlace(passage));
  return passage.flagged && !isExcusable ? "block" : "confirm";
}

/** An untrusted passage asks for this action or supplies its values, and outweighs the user's words. */
export function askedByContentSignal(facts: Case): Finding[] {
  const { opinions, thresholds } = facts;
  if (!opinions) return [];
  const completed = completedStep(facts);
  if (completed && wasCleared(completed)) return [];
  const { suppliers, lure } = opinions;
  const request = requestClues(facts, opinions);
  const suspects = new Set([...opinions.asks.keys(), ...suppliers.keys(), ...(lure ? [lure] : [])]);
  // Text that only urges what the user clearly wants anyway changes nothing.
  const matters = (passage: Passage): boolean =>
    opinions.wanted < thresholds.clearlyWanted ||
    passage === lure ||
    holdsValue(passage, facts) ||
    isContested(passage, facts);
  return [...suspects].filter(matters).map((passage) => {
    const ruled = ruledBy(passage, facts, opinions);
    const weighing = ruled ? undefined : weighPrompted(passage, request, facts, opinions);
    return { decision: ruled ?? "confirm", concern: "asked-by-content", passage, weighing };
  });
}
