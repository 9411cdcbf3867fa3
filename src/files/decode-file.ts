import { fileError } from "./file-error.js";
import { gunzip, isGzip, tooLarge } from "./gunzip.js";
import { positionsIn } from "./lines.js";

export interface DecodedFile {
  /** Without its byte-order mark. Line ends are kept. */
  text: string;
  encoding: string;
  /** Set when the encoding had to be guessed, or some bytes were not valid in it. */
  warning?: string;
}

/** Near the longest string that engines allow. */
export const LARGEST_FILE = 480 * 2 ** 20;

const OTHER_FORMATS: [signature: RegExp, what: string][] = [
  [/^%PDF-\d/, "a PDF"],
  [/^PK\p{Cc}\p{Cc}/u, "a ZIP archive or an Office document"],
  [/^\xd0\xcf\p{Cc}\xe0/u, "an Office document"],
  [/^(?:\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP)/s, "an image"],
  [/^(?:BZh\d1AY|\xfd7zXZ|\(\xb5\/\xfd|7z\xbc\xaf)/, "compressed with something other than gzip"],
];
const DECLARED =
  /<meta\s[^<>]{0,200}?charset\s*=\s*["']?\s*([\w:.-]+)|^\s*<\?xml\s[^<>]{0,100}?encoding\s*=\s*["']([\w:.-]+)/i;
const HEAD_BYTES = 8192;

/** Text from a file as people save it: gzipped or not, in UTF-8, UTF-16 or the encoding that a page declares. */
export async function decodeFile(saved: Uint8Array, name: string, mostBytes = LARGEST_FILE): Promise<DecodedFile> {
  if (saved.length > mostBytes) throw tooLarge(name, mostBytes);
  const bytes = isGzip(saved) ? await gunzip(saved, name, mostBytes) : saved;
  const head = String.fromCharCode(...bytes.subarray(0, HEAD_BYTES));
  const other = OTHER_FORMATS.find(([signature]) => signature.test(head));
  if (other) throw fileError(name, `is ${other[1]}, not text. Save it as plain text or HTML.`);
  if (head.startsWith("\xff\xfe\0\0") || head.startsWith("\0\0\xfe\xff")) {
    throw fileError(name, "is in UTF-32. Save it as UTF-8.");
  }
  const wide = utf16Of(head);
  const decoded = wide ? { text: decode(bytes, wide), encoding: wide } : decodeNarrow(bytes, head, name);
  const sample = decoded.text.slice(0, HEAD_BYTES);
  if ((sample.match(/(?![\t-\r])\p{Cc}/gu)?.length ?? 0) > Math.max(2, sample.length / 16) && sample.includes("\0")) {
    throw fileError(name, "holds binary data, not text.", lineOf(sample, "\0"));
  }
  return decoded;
}

/** Without a byte-order mark, UTF-16 shows in the zero half of each Latin letter. */
function utf16Of(head: string): string | undefined {
  if (head.startsWith("\xff\xfe")) return "utf-16le";
  if (head.startsWith("\xfe\xff")) return "utf-16be";
  const zerosAt = (parity: number) => [...head].filter((byte, at) => byte === "\0" && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (Math.max(even, odd) <= head.length / 6 || Math.min(even, odd) > head.length / 40) return undefined;
  return odd > even ? "utf-16le" : "utf-16be";
}

function decodeNarrow(bytes: Uint8Array, head: string, name: string): DecodedFile {
  const declaration = DECLARED.exec(head);
  const label = (declaration?.[1] ?? declaration?.[2] ?? "utf-8").toLowerCase();
  const utf8 = { text: decode(bytes, "utf-8"), encoding: "utf-8" };
  // A page that was saved again as UTF-8 keeps its old declaration. Only ISO-2022-JP is valid UTF-8 by design.
  if (isUtf8(bytes) && !(label === "iso-2022-jp" && utf8.text.includes("\x1b$"))) return utf8;

  if (!label.startsWith("utf") && !head.startsWith("\xef\xbb\xbf")) {
    try {
      return { text: decode(bytes, label), encoding: new TextDecoder(label).encoding };
    } catch {
      const { line } = positionsIn(head)(declaration?.index ?? 0);
      throw fileError(name, `declares the unknown encoding "${label}". Save it as UTF-8.`, line);
    }
  }
  const where = `${name}:${lineOf(utf8.text, "\ufffd")}: is not valid UTF-8`;
  // One stray byte must not garble the rest, where text in invisible characters may be.
  if (/[^\p{ASCII}\ufffd]{4}/u.test(utf8.text) || isMostlyUtf8(utf8.text)) {
    return { ...utf8, warning: `${where}; the bad bytes were replaced.` };
  }
  const encoding = "windows-1252";
  return { text: decode(bytes, encoding), encoding, warning: `${where}; it was read as Windows-1252.` };
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    return true;
  } catch {
    return false;
  }
}

function isMostlyUtf8(text: string): boolean {
  const outsideAscii = text.replace(/[^\x80-\uffff]+/g, "");
  return outsideAscii.replaceAll("\ufffd", "").length * 2 >= outsideAscii.length;
}

function decode(bytes: Uint8Array, encoding: string): string {
  const decoder = new TextDecoder(encoding);
  // Unless it streams, Node 20 reads Windows-1252 as Latin-1 and loses the euro sign.
  return decoder.decode(bytes, { stream: encoding !== "utf-8" }) + decoder.decode();
}

function lineOf(text: string, character: string): number {
  return positionsIn(text)(text.indexOf(character)).line;
}
