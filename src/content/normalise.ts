import { decodeHTMLStrict } from "entities/decode";
import { type Excerpt, respelled, rewrite } from "./excerpt.js";
import { foldLookAlikes } from "./look-alikes.js";
import { characterOf } from "./quoted.js";

const UNUSUAL = /[^\t\n\r -~]/;
// A backslash before a lower-case n is more often a Windows path than a line break.
const ESCAPES =
  /&(?:#\d{1,7}|#[xX][\da-fA-F]{1,6}|[a-zA-Z]{2,16});|\\u[\da-fA-F]{4}|\\U000[\da-fA-F]{5}|\\n(?![a-z])|(?<=[.,!?]|\\n)\\n/g;
/** Private-use characters are icon glyphs. The combining marks are those that strike through or underline. */
const INVISIBLE = /(?:[\p{Default_Ignorable_Code_Point}\p{Co}\p{Cs}]|[\u0332-\u0338]|(?![\t-\r\x85])\p{Cc}){1,4096}/gu;
const STYLED =
  /[\u2100-\u2121\u2123-\u214f\u24b6-\u24e9\ufb00-\ufb06\uff01-\uff5e\u{1d400}-\u{1d7ff}\u{1f130}-\u{1f149}]{1,64}/gu;
const SPACED_OUT = /(?<!\S)\S(?:[ \xa0]{1,4}\S(?!\S)){5,2000}/g;
const PUNCTUATED_WORD = /(?<![^\s"'(])[A-Za-z]([-.*_|\xb7])[A-Za-z](?:\1[A-Za-z]){0,40}(?![\w@/-]|\.\w)/g;
const PUNCTUATED_OUT = /[A-Za-z]([-.*_|\xb7])[A-Za-z](?:\1[A-Za-z]){3}\b/;

/** Undoes the disguises that a language model reads through and a classifier does not. */
export function normalise(source: Excerpt): Excerpt {
  let excerpt = source;
  if (UNUSUAL.test(excerpt.text)) {
    excerpt = rewrite(excerpt, INVISIBLE, () => "");
    excerpt = rewrite(excerpt, STYLED, ([letters]) => letters.normalize("NFKC"));
  }
  excerpt = joinSpacedLetters(excerpt);
  if (PUNCTUATED_OUT.test(excerpt.text)) {
    excerpt = rewrite(excerpt, PUNCTUATED_WORD, ([word, mark = ""]) => word.replaceAll(mark, ""));
  }
  const text = foldLookAlikes(excerpt.text);
  return text === excerpt.text ? excerpt : respelled(excerpt, text);
}

/** Entities and escapes that are left in text which is not, or no longer, HTML or JSON. */
export function unescapeText(source: Excerpt): Excerpt {
  if (!source.text.includes("&") && !source.text.includes("\\")) return source;
  return rewrite(source, ESCAPES, ([found]) => (found.startsWith("&") ? decodeHTMLStrict(found) : characterOf(found)));
}

function joinSpacedLetters(source: Excerpt): Excerpt {
  return rewrite(source, SPACED_OUT, ([run]) => {
    const joined = run.replace(/\s+/g, (gap) => (gap.length > 1 ? " " : ""));
    // Page numbers and formulas are spaced too.
    return (joined.match(/\p{L}/gu)?.length ?? 0) >= Math.max(5, joined.length * 0.3) ? joined : run;
  });
}
