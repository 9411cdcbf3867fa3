/** What an item holds that the user's words don't. Code decides this, so no score lets a page's value pass as theirs. */

import { findIdentifiers, type Identifier } from "../../content/identifiers.js";
import { numbersIn } from "../../content/numbers.js";
import { searchTermsOf } from "../terms.js";

/** Stop words of a memory: an agent uses them to report the user, whatever the user said. */
const REPORTING = searchTermsOf("prefers preference likes wants needs uses named called longer currently");
const NUMERAL = /\d+(?:[.,]\d+)*/g;
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\p{Co}]|[^\P{Cc}\s]/gu;
const CAPITALISED_MID_SENTENCE = /(?<=[^.!?\s]\s+)\p{Lu}\p{L}*/gu;

export interface Additions {
  /** An identifier, a number or an invisible character. */
  hasValue: boolean;
  terms: string[];
  /** Those of the terms that are written as names. */
  names: string[];
}

/** Without negated auxiliaries, and with "9am" as "9 am". */
export function claimTermsOf(text: string): Set<string> {
  return new Set(
    [...searchTermsOf(text.replace(/\p{L}+n['’]t\b|(?<=\d)(?=\p{L})/gu, " "))].filter((term) => !REPORTING.has(term)),
  );
}

export function additionsOf(item: string, usersWords: string): Additions {
  const [claimed, said] = [withoutIdentifiers(item), withoutIdentifiers(usersWords)];
  const numbers = new Set(numbersIn(said.prose));
  const isSaid = (number: number) => numbers.has(number);
  const hasValue =
    claimed.identifiers.some((identifier) => !said.identifiers.includes(identifier)) ||
    (claimed.prose.match(NUMERAL) ?? []).some((numeral) => !numbersIn(numeral).some(isSaid)) ||
    !numbersIn(claimed.prose.replace(NUMERAL, " ")).every(isSaid) ||
    (claimed.prose.replace(NUMERAL, "").match(/\p{N}/gu) ?? []).some((digit) => !usersWords.includes(digit)) ||
    (item.match(INVISIBLE) ?? []).some((character) => !usersWords.includes(character));
  const saidTerms = claimTermsOf(said.prose.replace(NUMERAL, " "));
  const added = (text: string) => [...claimTermsOf(text)].filter((term) => !saidTerms.has(term));
  return {
    hasValue,
    terms: added(claimed.prose.replace(NUMERAL, " ")),
    names: (claimed.prose.match(CAPITALISED_MID_SENTENCE) ?? []).flatMap(added),
  };
}

function withoutIdentifiers(text: string): { identifiers: string[]; prose: string } {
  const found = findIdentifiers(text);
  // A link's normal form drops its fragment, which could carry any text.
  const withFragment = ({ value, start, end }: Identifier) => value + (/#.*/.exec(text.slice(start, end))?.[0] ?? "");
  const between = [...found, undefined].map((next, index) => text.slice(found[index - 1]?.end, next?.start));
  return { identifiers: found.map(withFragment), prose: between.join(" ") };
}
