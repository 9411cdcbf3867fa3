/** Binary data is not read. A short placeholder stands for it, the same for the same bytes. */

import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { bytesOfBase64 } from "./base64.js";
import { digestOf } from "./digest.js";

export const ATTACHMENT = /\[attachment [\w.+/-]{1,80} \d+ bytes(?: sha256:[0-9a-f]{32})?\]/;

/** Shorter base64 with no stated type may be a key or a token, which the gate must see. */
export const SHORTEST_BARE_BASE64 = 4096;

const SAMPLE = 3072;
const DATA_URL = /^data:([\w.+-]+\/[\w.+-]+)?(?:;[\w-]+=[\w.-]+){0,4};base64,/;

export function placeholderFor(data: Uint8Array | Blob, type = ""): string {
  const isBytes = ArrayBuffer.isView(data);
  const size = isBytes ? data.length : data.size;
  refuseOverSize(size);
  // The type is the sender's word, so it gets no room for a sentence.
  const kind = /^[a-z]{1,12}(?:\/[\w.+-]{1,24})?$/.test(type) ? type : "binary";
  return `[attachment ${kind} ${size} bytes${isBytes ? ` sha256:${digestOf(data)}` : ""}]`;
}

export function refuseOverSize(bytes: number): void {
  if (bytes <= LIMITS.attachmentBytes) return;
  const limit = `${LIMITS.attachmentBytes / 2 ** 20} MiB`;
  throw new GuardError("limit-exceeded", `An attachment is over the size limit of ${limit}.`);
}

/** Goes by the bytes, whatever their label says. Text in any common encoding has almost no control characters. */
export function isText(bytes: Uint8Array): boolean {
  let controls = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] as number;
    if (byte < 9 || (byte > 13 && byte < 32 && byte !== 27)) controls++;
  }
  return controls <= bytes.length / 32;
}

/** The placeholder for a string that is all base64 of binary data, or a `data:` URL of that. */
export function base64Placeholder(text: string, statedType?: string): string | undefined {
  const [header = "", urlType] = DATA_URL.exec(text.slice(0, 300)) ?? [];
  const isStated = header !== "" || statedType !== undefined;
  const base64 = text.slice(header.length);
  if (!isStated && base64.length < SHORTEST_BARE_BASE64) return undefined;
  if (/[^\w+/=\r\n-]/.test(base64) || (!isStated && !looksEncoded(base64.slice(0, SAMPLE)))) return undefined;
  refuseOverSize(base64.length * 0.75);
  const bytes = bytesOfBase64(base64);
  return bytes && !isText(bytes) ? placeholderFor(bytes, urlType ?? statedType) : undefined;
}

/** Words run together, hex and a list of one word a line all fit base64's alphabet. */
function looksEncoded(sample: string): boolean {
  if (!/[A-Z]/.test(sample) || /^(?:[\dA-F]*\d[\dA-F]*)$/.test(sample.slice(0, 200))) return false;
  if (/(?:^|\n).{0,59}\r?\n/.test(sample)) return false;
  const digits = sample.replace(/\D/g, "").length;
  return digits > sample.length / 50 || sample.includes("AAAA") || new Set(sample).size <= 8;
}
