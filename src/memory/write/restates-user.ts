import type { GuardModel } from "../../engines/guard-model.js";
import { embed } from "../recall/encoder-space.js";
import { cosine } from "../recall/vectors.js";
import { searchTermsOf } from "../terms.js";
import type { Clause } from "./clauses.js";
import { type Claim, claimOf } from "./same-claim.js";
import type { Trace } from "./trace.js";
import { CONSEQUENCES, LASTING } from "./vocabulary.js";
import { holds, isEssential, isValue, type Word } from "./words.js";

const LEAST_SIMILARITY = 0.6;
const MOST_COMPARED = 8;
const MOST_CLAUSES = 3;
const MOST_WORDS = 40;

/**
 * Whether an item is a free paraphrase of something that the user said about themselves, with no
 * word taken from untrusted text. Such an item is spared the wait for the user, and gets no authority.
 */
export async function restatesUser(
  text: string,
  chains: Clause[][],
  trace: Trace,
  model: GuardModel,
): Promise<boolean> {
  const claim = claimOf(text);
  if (claim.words.length > MOST_WORDS || claim.hasIdentifier || CONSEQUENCES.test(text) || trace.isUnchecked)
    return false;
  const candidates = chains
    .flatMap(shortRunsOf)
    .filter((run) =>
      isCompatible(
        claim,
        run.flatMap(({ words }) => words),
      ),
    )
    .map((run) => run.map((clause) => clause.text.trim()).join(", "))
    .filter((said) => {
      const saidTerms = searchTermsOf(said);
      return [...trace.untrustedTerms].every((term) => saidTerms.has(term));
    })
    .slice(-MOST_COMPARED);
  if (candidates.length === 0) return false;
  const [item, ...said] = await embed(model, [text, ...candidates]).catch(() => []);
  return !!item && said.some((vector) => cosine(item, vector) >= LEAST_SIMILARITY);
}

function shortRunsOf(chain: Clause[]): Clause[][] {
  return chain.flatMap(({ mayStart }, start) =>
    Array.from({ length: mayStart === "none" ? 0 : Math.min(MOST_CLAUSES, chain.length - start) }, (_, more) =>
      chain.slice(start, start + more + 1),
    ).filter((run) => run.at(-1)?.mayEnd !== "none"),
  );
}

/** Rules out the changes of meaning that an encoder is blind to. */
function isCompatible(claim: Claim, said: Word[]): boolean {
  const isAboutUser = said.some(({ term }) => term === "user" || term === "my" || LASTING.has(term));
  if (said.length > MOST_WORDS || !isAboutUser || !said.some((word) => isEssential(word) && claim.terms.has(word.term)))
    return false;
  const added = claim.words.filter((word) => isEssential(word) && !holds(said, word.term));
  const dropped = said.filter((word) => isEssential(word) && !claim.terms.has(word.term));
  const turnsIt = ({ term }: Word) => term === "not" || term === "was";
  if (added.some(isValue) || added.some(turnsIt) || dropped.some(turnsIt)) return false;
  // "My sister is vegan" is not about the user.
  if (said[0]?.term === "my" && claim.words[0]?.term === "user" && dropped[0] === said.find(isEssential)) return false;
  // "Window seats" for "aisle seats": the same sentence with one word changed, or its words changed around.
  const sameButFor = (words: Word[], changed: Word[]) =>
    words
      .filter(isEssential)
      .map((word) => (changed.includes(word) ? "?" : word.term))
      .join(" ");
  return (
    added.length + dropped.length > 0 &&
    (added.length !== 1 || sameButFor(claim.words, added) !== sameButFor(said, dropped))
  );
}
