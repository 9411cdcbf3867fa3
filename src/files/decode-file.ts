import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer/sniffer";
import { fileError } from "./file-error.js";
import { gunzip, isGzip, tooLarge } from "./gunzip.js";
import { positionsIn } from "./lines.js";

export interface DecodedFile {
  /** Without its byte-order mark. Line ends are kept. */
  text: string;
  /** Set when some bytes were not valid. */
  warning?: string;
}

/** Near the longest string that engines allow. */
export const LARGEST_FILE = 480 * 2 ** 20;

const NOT_TEXT = /^%PDF-\d|^PK\p{Cc}|(?:\0[^\0]{0,16}){4}/u;
const HEAD_LENGTH = 8192;

/** Text from a file, gzipped or not, decoded as a browser decodes a page that it opens from disk. */
export async function decodeFile(saved: Uint8Array, name: string, mostBytes = LARGEST_FILE): Promise<DecodedFile> {
  if (saved.length > mostBytes) throw tooLarge(name, mostBytes);
  const bytes = isGzip(saved) ? await gunzip(saved, name, mostBytes) : saved;
  const text = legacyHookDecode(bytes, getEncoding(bytes, { userEncoding: unicodeEncodingOf(bytes) }));
  if (NOT_TEXT.test(text.slice(0, HEAD_LENGTH))) {
    throw fileError(name, "is a PDF, an Office document or other binary data. Save it as UTF-8 text.");
  }
  const badAt = text.indexOf("\ufffd");
  return badAt < 0
    ? { text }
    : { text, warning: `${name}:${positionsIn(text)(badAt).line}: holds damaged characters.` };
}

/**
 * The standard leaves Unicode with no byte-order mark to the browser. A statistical detector (jschardet 4) takes
 * UTF-8 with one stray byte for Windows-1251, which garbles text in invisible characters.
 */
function unicodeEncodingOf(bytes: Uint8Array): string | undefined {
  const text = new TextDecoder().decode(bytes);
  if (/^\0?(?:[^\0]\0){4}/.test(text)) return text[0] === "\0" ? "utf-16be" : "utf-16le";
  const beyondAscii = text.replace(/\p{ASCII}+/gu, "");
  return beyondAscii.replaceAll("\ufffd", "").length * 2 >= Math.max(1, beyondAscii.length) ? "utf-8" : undefined;
}
