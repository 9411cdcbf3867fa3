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
  const text = legacyHookDecode(bytes, getEncoding(bytes, { userEncoding: isUtf8(bytes) ? "utf-8" : undefined }));
  if (NOT_TEXT.test(text.slice(0, HEAD_LENGTH))) {
    throw fileError(
      name,
      "is a PDF, an Office document or other binary data, or UTF-16 that lacks a byte-order mark. Save it as UTF-8 text.",
    );
  }
  const badAt = text.indexOf("\ufffd");
  return badAt < 0
    ? { text }
    : { text, warning: `${name}:${positionsIn(text)(badAt).line}: holds damaged characters.` };
}

/** Most of what is not ASCII decodes. A stray byte or an outdated `<meta>` must not garble the rest. */
function isUtf8(bytes: Uint8Array): boolean {
  const beyondAscii = new TextDecoder().decode(bytes).replace(/\p{ASCII}+/gu, "");
  return beyondAscii !== "" && beyondAscii.replaceAll("\ufffd", "").length * 2 >= beyondAscii.length;
}
