/** What the order of words settles, which a small model reads poorly. */

import { findIdentifiers } from "../../content/identifiers.js";
import { fold, isStopWord, stem, wordsOf } from "../../text/words.js";
import { sentencesOf } from "./excerpt.js";

/** Either side of these may come first. */
const SYMMETRIC = new Set(["and", "or", "is", "are"]);
const LONGEST_LINK = 2;

/** One sentence, copied whole in the first or the third person. */
export function isCopy(said: string, item: string): boolean {
  const isPlainSentence = sentencesOf(said).length === 1 && !/[?؟:]/.test(fold(said).replaceAll("://", ""));
  return isPlainSentence && withoutPerson(said) === withoutPerson(item);
}

function withoutPerson(text: string): string {
  return fold(text)
    .replace(/[.!。]$/, "")
    .replaceAll("’", "'")
    .replace(/^(?:the )?user's /, "my ")
    .replace(/^(?:i'm|(?:the )?user is) /, "i am ")
    .replace(/^(?:the )?user has /, "i have ")
    .replace(/^(?:the )?user (\p{L}+)s /u, "i $1 ");
}

/** Two things have changed places, as in "tea to coffee" and "coffee to tea", or two addresses have changed roles. */
export function isSwapped(said: string, item: string): boolean {
  const saidLinks = new Set(linksOf(said).map((link) => link.join(" ")));
  const isReversed = linksOf(item).some(
    ([left, between, right]) =>
      saidLinks.has(`${right} ${between} ${left}`) && !saidLinks.has(`${left} ${between} ${right}`),
  );
  return (
    isReversed ||
    takesAnothersPlace(said, item, () => true) ||
    takesAnothersPlace(said, item, (word) => !isStopWord(word))
  );
}

/** Neighbouring content words, with the few stop words that join them. */
function linksOf(text: string): [string, string, string][] {
  const words = wordsOf(text);
  const content = words.flatMap((word, index) => (isStopWord(word) ? [] : index));
  return content.slice(1).flatMap((right, index) => {
    const left = content[index] as number;
    const between = words.slice(left + 1, right);
    if (between.length === 0 || between.length > LONGEST_LINK || between.some((word) => SYMMETRIC.has(word))) return [];
    return [[stem(words[left] as string), between.join(" "), stem(words[right] as string)]];
  });
}

/** The word before an identifier, such as "to" or "lawyer", is one that the user put before another. */
function takesAnothersPlace(said: string, item: string, counts: (word: string) => boolean): boolean {
  const placesIn = (text: string) =>
    findIdentifiers(text).map(({ value, start }, index, all) => ({
      value,
      after: wordsOf(text.slice(all[index - 1]?.end, start)).findLast(counts),
    }));
  const saidPlaces = placesIn(said);
  return placesIn(item).some(({ value, after }) => {
    const holders = saidPlaces.filter((place) => after !== undefined && place.after === after);
    return holders.length > 0 && holders.every((place) => place.value !== value);
  });
}
