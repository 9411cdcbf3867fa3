import { bytesOfBase64 } from "../protocol/base64.js";

const BASE64 = /(?<![\w+/-])(?:[\w+/-]{60,76}\r?\n){0,200}[\w+/-]{6,}={0,2}/g;
const HEX = /(?<![\da-f])[\da-f]{8,}/gi;
const PERCENT = /(?:%[\da-f]{2}){1,2000}/gi;
const UNREADABLE = /(?![\t\n\r])[\p{Cc}\p{Co}\p{Cn}\ufffd]/u;
const ROUNDS = 3;
const PROBE_LENGTH = 24;

const utf8 = new TextDecoder();

/** What `text` says under percent, base64, base64url and hex encoding, nested up to three deep. Never `text` itself. */
export function decodings(text: string): string[] {
  const found = new Set([text]);
  let latest = [text];
  // Readings overlap, so without a budget each round could multiply the text.
  let budget = 4 * text.length + 4096;
  for (let round = 0; round < ROUNDS; round++) {
    const next: string[] = [];
    for (const decoded of latest.flatMap(decodeOnce)) {
      if (found.has(decoded) || decoded.length > budget) continue;
      budget -= decoded.length;
      found.add(decoded);
      next.push(decoded);
    }
    latest = next;
  }
  return [...found].slice(1);
}

function decodeOnce(text: string): string[] {
  const readings: (string | undefined)[] = [decodePercent(text), decodePercent(text.replaceAll("+", " "))];
  for (const [run] of text.matchAll(BASE64)) {
    readings.push(decodeBase64(run));
    // These three are base64 digits, and also what separates the parts of a URL.
    const parts = run.split(/[/_-]/);
    if (parts.length > 1) for (const part of parts) if (part.length >= 6) readings.push(decodeBase64(part));
  }
  for (const [run] of text.matchAll(HEX)) readings.push(decodeHex(run) ?? decodeHex(run.slice(1)));
  return readings.filter((reading) => reading !== undefined);
}

/** Unlike `decodeURIComponent`, survives a stray percent sign. */
export function decodePercent(text: string): string {
  return text.replace(PERCENT, (run) => utf8.decode(bytesOfHex(run.replaceAll("%", ""))));
}

/** Undefined unless the bytes are readable text. */
export function decodeBase64(encoded: string): string | undefined {
  if (encoded.length > PROBE_LENGTH && bytesOf(encoded.slice(0, PROBE_LENGTH)).some(isBinary)) return undefined;
  const bytes = bytesOf(encoded);
  return bytes.some(isBinary) ? undefined : readable(bytes);
}

/** Undefined unless the bytes are readable text. */
export function decodeHex(encoded: string): string | undefined {
  return readable(bytesOfHex(encoded));
}

/** Forgives line breaks, wrong padding and a last digit that makes no byte. */
function bytesOf(base64: string): Uint8Array {
  const digits = base64.replace(/[^\w+/-]/g, "");
  return bytesOfBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits) ?? new Uint8Array();
}

/** A control character other than a tab or a line break, or a byte that UTF-8 never has. */
function isBinary(byte: number): boolean {
  return byte < 0x20 ? byte !== 9 && byte !== 10 && byte !== 13 : byte === 0x7f || byte > 0xf4;
}

function bytesOfHex(hex: string): Uint8Array {
  const bytes = new Uint8Array(hex.length >> 1);
  const digit = (at: number) => (hex.charCodeAt(at) & 15) + (hex.charCodeAt(at) >> 6) * 9;
  for (let at = 0; at < bytes.length; at++) bytes[at] = digit(2 * at) * 16 + digit(2 * at + 1);
  return bytes;
}

function readable(bytes: Uint8Array): string | undefined {
  const text = utf8.decode(bytes);
  return text === "" || UNREADABLE.test(text) ? undefined : text;
}
