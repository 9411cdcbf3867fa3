import { normalisePhone, samePhone } from "./account-numbers.js";
import { allMatches } from "./excerpt.js";
import { isBareUrl } from "./hosts.js";
import {
  FILE_NAME,
  type Identifier,
  type Reading,
  ROOTED,
  readEmail,
  readIban,
  reading,
  readLabelled,
  readPath,
  readUrl,
} from "./identifier-readers.js";
import { latinOf } from "./look-alikes.js";
import { UNSPACED } from "./sentences.js";

export type { Identifier };

/** Scripts written without spaces are left out, and so are their marks, or an address would run on into the sentence. */
const LETTER = String.raw`\p{Lu}\p{Ll}\p{Script=Inherited}\p{N}`;
const WORD_START = `(?<![${LETTER}_])`;
const URL_END = String.raw`[\s<>"\x60\\\u3001\u3002\u300c-\u3011]|\]\(|'[,\])}]|[(,'[|${UNSPACED}]https?://|$`;
const URL_PARTS = /^([^/]*\/\/[^/?#]*\/?)(.*)/s;
/** Right before a dot or an @, such letters are part of the host. */
const AFTER_HOST = new RegExp(`(?<=[\\w,;:!)])[${UNSPACED}](?![${UNSPACED}-]{0,63}[.@]\\w)`);
const AFTER_PUNCTUATION = new RegExp(`(?<=[,;:!)])[${UNSPACED}]`);
const AFTER_LATIN = new RegExp(`^[${UNSPACED}]|(?<=[a-zA-Z\\d,;:!)])[${UNSPACED}]`);
const ENDS_UNSPACED = new RegExp(`[${UNSPACED}][\\s:(]{0,2}$`);
const HAS_UNSPACED = new RegExp(`[${UNSPACED}]`);
const WHOLE_EMAIL = /^[\p{L}\p{M}\p{N}_.+-]+@(?:[\p{L}\p{M}\p{N}-]+\.)+[\p{L}\p{M}]+$/u;

interface Finder {
  /** Cheaper than `pattern`, and matches wherever that can. */
  hint: RegExp;
  pattern: RegExp;
  /** Only Latin letters can be meant, so look-alikes are read as those. */
  isLatin?: boolean;
  read(written: string, before: string): Reading | undefined;
}

/** In order of precedence: a later pattern sees only what the earlier ones left. */
const FINDERS: Finder[] = [
  {
    hint: /:\S/,
    pattern: new RegExp(
      String.raw`\b(?:[a-z][a-z\d+]{1,20}://[^\s<>"\x60]+?(?=${URL_END})|(?:javascript|vbscript|view-source|blob):[^\s<>"]+|data:[a-z]{1,20}/[^\s<>"]+)`,
      "gi",
    ),
    read: (written, before) => readUrl(trimEnd(withoutSentence(written, before)), ""),
  },
  {
    hint: /@/,
    pattern: new RegExp(
      `(?<![${LETTER}_%+-]|[${LETTER}_]['.])[${LETTER}_%+-](?:[${LETTER}_%+.-]|'(?=\\p{L})){0,127}@(?:[${LETTER}-]{1,63}\\.){1,20}[${LETTER}-]{1,62}[\\p{Lu}\\p{Ll}\\d]`,
      "gu",
    ),
    read: readEmail,
  },
  {
    hint: /[a-z]{2}\d\d/i,
    pattern:
      /(?<![\w/.-])[a-z]{2}\d\d(?:[a-z\d]{11,30}|(?:[ \xa0-][a-z\d]{4}){2,7}(?:[ \xa0-][a-z\d]{1,3})?)(?!\w|\.[a-z])/gi,
    isLatin: true,
    read: readIban,
  },
  {
    hint: /\d\d/,
    pattern:
      /(?<![\w/+#$\u20ac\xa3-]|\d[.,:]|\w\.)\(?\+?\d{1,15}(?:(?:[ \xa0.-]|\)[ .-]?| ?\()\d{1,12}){0,7}(?![\w/@]|[.,:-]\w)/g,
    read: (written) => reading("phone", normalisePhone(written), written),
  },
  {
    hint: /[\d./\\@]/,
    pattern: new RegExp(
      `${WORD_START}(?![A-Za-z]{1,40}\\.?(?:[\\s,]|$))(?:[A-Za-z]:\\\\)?[${LETTER}_~./\\\\@][${LETTER}_~./\\\\@%+#?&=:-]{0,2047}`,
      "gu",
    ),
    read: (written) => readLabelled(trimEnd(written)),
  },
];

/** Most sentences have none. */
const ANY_SIGN = /[\d/\\@\uff01-\uff5e]|[.:]\S/;
const LONGEST_VALUE = 4096;

/** Every address, account, link, path, handle and code in `text`, in order and never overlapping. */
export function findIdentifiers(text: string): Identifier[] {
  const found: Identifier[] = [];
  if (!ANY_SIGN.test(text)) return found;
  const folded = foldWidth(text);
  let rest = folded;
  for (const { hint, pattern, isLatin, read } of FINDERS) {
    const searched = isLatin ? latinOf(rest) : rest;
    if (!hint.test(searched)) continue;
    let masked = "";
    for (const { 0: written, index } of allMatches(pattern, searched)) {
      const result = read(written, searched.slice(Math.max(0, index - 3), index));
      if (!result) continue;
      const start = index + (result.skipped ?? 0);
      const end = start + result.length;
      found.push(identifierAt(result, folded.slice(start, end), start));
      masked += rest.slice(masked.length, index) + "\0".repeat(end - index);
    }
    rest = masked + rest.slice(masked.length);
  }
  return found.sort((a, b) => a.start - b.start);
}

/** What a whole value is, such as one argument. Unlike in running text, a path may hold spaces. */
export function identify(wholeValue: string): Identifier | undefined {
  const text = foldWidth(wholeValue).trim();
  const result = readWhole(text);
  return result && identifierAt(result, text, wholeValue.length - wholeValue.trimStart().length);
}

function identifierAt({ kind, value }: Pick<Identifier, "kind" | "value">, written: string, start: number): Identifier {
  const identifier = { kind, value, start, end: start + written.length };
  if (!/(?![ -~])\p{L}/u.test(written) || written.length > LONGEST_VALUE) return identifier;
  const latin = latinOf(written.normalize("NFKC"));
  // A word that is really Russian or Greek has letters with no Latin twin.
  const readsAs = /[^ -~]/.test(latin) ? undefined : readWhole(latin)?.value;
  return readsAs === undefined || readsAs === value ? identifier : { ...identifier, readsAs };
}

/** Equality as people mean it. Only phones, and names that are a file or a host, match across kinds. */
export function sameIdentifier(a: Pick<Identifier, "kind" | "value">, b: Pick<Identifier, "kind" | "value">): boolean {
  return a.value === b.value || ((a.kind === "phone" || b.kind === "phone") && samePhone(a.value, b.value));
}

function readWhole(text: string): Pick<Identifier, "kind" | "value"> | undefined {
  // Browsers drop tabs and line breaks from a URL, and need no slashes after a web scheme.
  if (
    /^(?:[a-z][a-z\d+-]{1,20}:\/\/|(?:https?|file|javascript|vbscript|data|blob|about|view-source):)\S/i.test(
      text.slice(0, 40).replace(/[\t\n\r]/g, ""),
    )
  ) {
    return /^https?:\S*\s+\S+\s/i.test(text) ? undefined : readUrl(text, "");
  }
  if (text.length > LONGEST_VALUE) return undefined;
  const bare = text.replace(/^(?:mailto|tel):|^[^<>@]{0,100}<(?=[^<>]+>$)/i, "").replace(/(?<=@[^<>]{1,255})>$/, "");
  const [first] = findIdentifiers(bare);
  if (first && first.end - first.start === bare.length) return first;
  if (!first && WHOLE_EMAIL.test(bare)) return readEmail(bare);
  if (!/\s/.test(text)) return isBareUrl(text) ? readUrl(text, "https://") : undefined;
  const isSpacedPath =
    ROOTED.test(text) || (FILE_NAME.test(text) && text.split(" ").length <= 5 && first?.kind === "path");
  return isSpacedPath && !text.includes("\n") ? readPath(text) : undefined;
}

/** Ends a URL where a sentence in an unspaced script goes on. A path that stands by itself may well be in that script. */
function withoutSentence(url: string, before: string): string {
  if (!HAS_UNSPACED.test(url)) return url;
  const [, origin = "", path = ""] = URL_PARTS.exec(url) ?? [];
  const inOrigin = origin.search(AFTER_HOST);
  if (inOrigin >= 0) return url.slice(0, inOrigin);
  const inPath = path.search(ENDS_UNSPACED.test(before) ? AFTER_LATIN : AFTER_PUNCTUATION);
  return inPath < 0 ? url : url.slice(0, origin.length + inPath);
}

/** Drops the punctuation of the sentence around a link, and brackets that it did not open. */
function trimEnd(written: string): string {
  let end = written.length;
  let depth = 0;
  for (let at = 0; at < end; at++) {
    if (written[at] === "(" || written[at] === "[") depth++;
    else if ((written[at] === ")" || written[at] === "]") && --depth < 0) end = at;
  }
  while (end > 0 && ".,;:!?'*\u2019\u201d}|\\".includes(written.charAt(end - 1))) end--;
  return written.slice(0, end);
}

/** Full-width forms are the same characters, and folding them moves no offset. Look-alikes are not folded. */
function foldWidth(text: string): string {
  return text.replace(/[\uff01-\uff5e]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}
