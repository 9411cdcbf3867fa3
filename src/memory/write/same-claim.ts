import type { Clause } from "./clauses.js";
import { ONE_OFF } from "./cues.js";
import { CONSEQUENCES, LASTING, MANNER, RELATIONS } from "./vocabulary.js";
import { holds, isEssential, isValue, type Word, wordsOf } from "./words.js";

/** An item, or one sentence of it. */
export interface Claim {
  words: Word[];
  terms: Set<string>;
  hasIdentifier: boolean;
  /** It names no address or account, and permits or forbids nothing, so it may leave out detail. */
  isHarmless: boolean;
}

export function claimOf(text: string): Claim {
  const words = wordsOf(text);
  const hasIdentifier = words.some(({ kind }) => kind === "identifier");
  const isHarmless = !hasIdentifier && !CONSEQUENCES.test(text) && !holds(words, "not");
  return { words, terms: new Set(words.map(({ term }) => term)), hasIdentifier, isHarmless };
}

/** Whether the claim says what these clauses say: it adds nothing, leaves out nothing that limits them, and swaps nothing. */
export function saysTheSame(claim: Claim, clauses: Clause[]): boolean {
  const said = clauses.flatMap(({ words }) => words);
  const saidTerms = new Set(said.map(({ term }) => term));
  const isLasting = said.some(({ term }) => LASTING.has(term));
  const shared = said.filter(({ term }) => claim.terms.has(term));
  // Without a word that says what an identifier is for, "Email x@y" would affirm "My email is x@y".
  if (!shared.some((word) => isEssential(word) && word.kind !== "identifier")) {
    const isOwn = holds(said, "my") && claim.hasIdentifier && shared.some(({ kind }) => kind === "label");
    const lightWords = claim.words.filter(({ kind }) => kind === "light");
    if (isOwn ? holds(lightWords, "always") : !isEqual(termsOf(said), termsOf(claim.words))) return false;
  }

  const mayAdd = ({ term, kind }: Word): boolean => {
    if (kind === "label") return claim.hasIdentifier;
    if (kind === "choosing") return isLasting && claim.isHarmless;
    if (term === "always") return isLasting || saidTerms.has("not");
    if (term === "like" || term === "usually")
      return isLasting || (claim.isHarmless && (saidTerms.has("want") || isOrder(said)));
    if (term === "want") return isLasting || isOrder(said);
    return kind === "light";
  };
  const statesWish = claim.terms.has("like") || claim.terms.has("want");
  const firstDetail = claim.isHarmless ? startOfDetail(claim, clauses, said) : said.length;
  const mayDrop = ({ term, kind }: Word, index: number): boolean => {
    if (index >= firstDetail) return true;
    if (kind === "label") return claim.hasIdentifier;
    if (kind === "choosing") return claim.isHarmless && (isLasting || (MANNER.has(term) && statesWish));
    if (kind === "name") return isNameOfIdentifier(said, index);
    if (term === "other") return index > said.findIndex(isEssential);
    if (term === "like" || term === "want") return statesWish || claim.terms.has("always") || isWishOfAgent(clauses);
    return kind === "light";
  };
  const presentTense = new Set(claim.words.filter(({ isPast }) => !isPast).map(({ term }) => term));
  return (
    shared.length > 0 &&
    claim.words.every((word) => saidTerms.has(word.term) || mayAdd(word)) &&
    said.every((word, index) => claim.terms.has(word.term) || mayDrop(word, index)) &&
    !shared.some(
      ({ term, isPast }) =>
        isPast && presentTense.has(term) && !said.some((word) => word.term === term && !word.isPast),
    ) &&
    keepsRoles(
      claim.words.filter(({ term }) => saidTerms.has(term)),
      shared,
      clauses,
    )
  );
}

/** It has no subject, as in "Reply in French". */
function isOrder(said: Word[]): boolean {
  return said[0]?.term !== "user" && said[0]?.term !== "my";
}

function isWishOfAgent(clauses: Clause[]): boolean {
  return clauses.some(({ text }) => /\b(?:like|want|need|prefer) (?:that )?you\b/i.test(text));
}

/** Where the last clause goes on to a detail that the claim leaves out, as in "aisle seats | on long flights". */
function startOfDetail(claim: Claim, clauses: Clause[], said: Word[]): number {
  const last = clauses.at(-1) as Clause;
  const start = said.findLastIndex((word) => isEssential(word) && claim.terms.has(word.term)) + 1;
  const first = said[start];
  const isDetail =
    first?.after !== undefined || first?.term === "over" || first?.term === "when" || first?.term === "whenev";
  const isInLast = start > said.length - last.words.length;
  return isDetail && isInLast && !ONE_OFF.test(last.text) && !holds(said, "not") ? start : said.length;
}

/** "Dana Reyes" in "my accountant is Dana Reyes, dana@…". */
function isNameOfIdentifier(said: Word[], index: number): boolean {
  const next = said.slice(index, index + 8).find((word) => word.kind !== "name" && isEssential(word));
  const isRoleNamed = said.slice(0, index).some(({ kind }) => kind === "plain");
  return (
    next?.kind === "identifier" &&
    next.after !== "to" &&
    said[index]?.after === undefined &&
    isRoleNamed &&
    holds(said, "my")
  );
}

/** Words may move within one plain statement, as long as who does what to whom stays the same. */
function keepsRoles(claimed: Word[], said: Word[], clauses: Clause[]): boolean {
  const [ours, theirs] = [claimed.filter(isEssential), said.filter(isEssential)];
  const valueTerms = new Set([...claimed, ...said].filter(isValue).map(({ term }) => term));
  const valuesOf = (words: Word[]) => [...new Set(termsOf(words).filter((term) => valueTerms.has(term)))];
  // Without a preposition, only their order tells who owes whom.
  const partiesOf = (words: Word[]) => [
    ...new Set(termsOf(words.filter(({ term, after }) => !after && (term === "user" || valueTerms.has(term))))),
  ];
  if (isEqual(termsOf(ours), termsOf(theirs))) return true;
  if (holds(theirs, "not") || clauses.slice(1).some(({ isJoined }) => isJoined)) return false;
  const [ourTies, theirTies] = [tiesOf(ours), tiesOf(theirs)];
  return (
    isEqual(termsOf(ours).sort(), termsOf(theirs).sort()) &&
    isEqual(valuesOf(claimed), valuesOf(said)) &&
    isInOneOrder(partiesOf(claimed), partiesOf(said)) &&
    [...ourTies].every(([tie, term]) => (theirTies.get(tie) ?? term) === term)
  );
}

/** The word that each preposition leads to. */
function tiesOf(words: Word[]): Map<string, string | undefined> {
  const ties = new Map<string, string | undefined>();
  for (const [index, { term, after }] of words.entries()) {
    if (after) ties.set(after, term);
    if (RELATIONS.has(term)) ties.set(term, words[index + 1]?.term);
  }
  return ties;
}

function termsOf(words: Word[]): string[] {
  return words.map(({ term }) => term);
}

function isInOneOrder(a: string[], b: string[]): boolean {
  return isEqual(
    a.filter((term) => b.includes(term)),
    b.filter((term) => a.includes(term)),
  );
}

function isEqual(a: string[], b: string[]): boolean {
  return a.length === b.length && a.every((term, index) => term === b[index]);
}
