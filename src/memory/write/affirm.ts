import type { Allowed, Clause } from "./clauses.js";
import { type Claim, claimOf, saysTheSame } from "./same-claim.js";
import { sentencesOf } from "./sentences.js";
import { isEssential } from "./words.js";

const MOST_CLAUSES = 40;
const MOST_SENTENCES = 200;

/**
 * Whether the user said all of this. It is decided by code alone: an encoder puts "mail X" right
 * beside "never mail X", and no score may raise authority.
 */
export function isAffirmed(text: string, chains: Clause[][]): boolean {
  if (isSaid(claimOf(text), chains)) return true;
  const sentences = new Set(sentencesOf(text).map((sentence) => sentence.text));
  // Sentences from different places must each stand alone, or "Her address is…" could be moved to another person.
  const standsAlone = ({ words }: Claim) => words.some((word) => isEssential(word) && word.kind !== "identifier");
  return (
    sentences.size > 1 &&
    sentences.size <= MOST_SENTENCES &&
    [...sentences].map(claimOf).every((claim) => standsAlone(claim) && isSaid(claim, chains))
  );
}

function isSaid(claim: Claim, chains: Clause[][]): boolean {
  const allows = (allowed: Allowed) => allowed === "any" || (allowed === "harmless" && claim.isHarmless);
  const needed = claim.words.filter(isEssential).length;
  return chains.some((chain) =>
    chain.some((first, start) => {
      if (!allows(first.mayStart)) return false;
      let found = 0;
      for (let end = start; end < Math.min(chain.length, start + MOST_CLAUSES); end++) {
        const { words, mayEnd } = chain[end] as Clause;
        let saysMore = false;
        for (const word of words) {
          if (!claim.terms.has(word.term)) saysMore ||= word.kind === "plain";
          else if (isEssential(word)) found++;
        }
        // Counting first keeps a long message cheap: few runs have just the claim's words.
        if (found === needed && allows(mayEnd) && saysTheSame(claim, chain.slice(start, end + 1))) return true;
        if (saysMore || found > needed) break;
      }
      return false;
    }),
  );
}
