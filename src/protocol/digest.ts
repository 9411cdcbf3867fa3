import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** The first 128 bits of SHA-256. `crypto.subtle` is asynchronous, and missing on pages served over plain http. */
export function digestOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === "string" ? utf8ToBytes(data) : data).subarray(0, 16));
}
