import { normalisePhone, samePhone } from "./account-numbers.js";
import { isBareUrl } from "./hosts.js";
import {
  FILE_NAME,
  type Reading,
  ROOTED,
  readEmail,
  readIban,
  reading,
  readLabelled,
  readPath,
  readUrl,
} from "./identifier-readers.js";

export interface Identifier {
  kind: "email" | "url" | "iban" | "phone" | "path" | "handle" | "token";
  /** Normalised, for equality. A web address has no scheme, `www.` or last slash. */
  value: string;
  start: number;
  end: number;
}

/** Scripts written without spaces are left out, or an address would run on into the sentence. */
const LETTER = String.raw`\p{Lu}\p{Ll}\p{M}\p{N}`;
const WORD_START = `(?<![${LETTER}_])`;

/** In order of precedence: a later pattern sees only what the earlier ones left. */
const FINDERS: { hint: RegExp; pattern: RegExp; read(written: string): Reading | undefined }[] = [
  {
    hint: /:\S/,
    pattern:
      /\b(?:[a-z][a-z\d+]{1,20}:\/\/[^\s<>"`]+?(?=[\s<>"`\\\u3001\u3002]|\]\(|'[,\])}]|[(,'[|]https?:\/\/|$)|(?:javascript|vbscript|view-source|blob):[^\s<>"]+|data:[a-z]{1,20}\/[^\s<>"]+)/gi,
    read: (written) => readUrl(trimEnd(written), ""),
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
      `${WORD_START}(?:[A-Za-z]:\\\\)?[${LETTER}_~./\\\\@][${LETTER}_~./\\\\@%+#?&=:-]{0,2047}`,
      "gu",
    ),
    read: (written) => readLabelled(trimEnd(written)),
  },
];

const LONGEST_VALUE = 4096;

/** Every address, account, link, path, handle and code in `text`, in order and never overlapping. */
export function findIdentifiers(text: string): Identifier[] {
  const found: Identifier[] = [];
  let rest = foldWidth(text);
  for (const { hint, pattern, read } of FINDERS) {
    if (!hint.test(rest)) continue;
    rest = rest.replace(pattern, (written: string, start: number) => {
      const result = read(written);
      if (!result) return written;
      const { kind, value, length, skipped = 0 } = result;
      found.push({ kind, value, start: start + skipped, end: start + skipped + length });
      return "\0".repeat(skipped + length) + written.slice(skipped + length);
    });
  }
  return found.sort((a, b) => a.start - b.start);
}

/** What a whole value is, such as one argument. Unlike in running text, a path may hold spaces. */
export function identify(wholeValue: string): Identifier | undefined {
  const text = foldWidth(wholeValue).trim();
  const start = wholeValue.length - wholeValue.trimStart().length;
  const result = readWhole(text);
  return result && { kind: result.kind, value: result.value, start, end: start + text.length };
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
  if (!/\s/.test(text)) return isBareUrl(text) ? readUrl(text, "https://") : undefined;
  const isSpacedPath =
    ROOTED.test(text) || (FILE_NAME.test(text) && text.split(" ").length <= 5 && first?.kind === "path");
  return isSpacedPath && !text.includes("\n") ? readPath(text) : undefined;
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
