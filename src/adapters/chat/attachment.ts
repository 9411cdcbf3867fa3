import { bytesOfBase64 } from "../../protocol/base64.js";

/** A file in a message. With neither `text` nor `data` that we can read, only the provider sees what it holds. */
export interface Attachment {
  mediaType?: string;
  text?: string;
  /** Bytes, base64 or a URL. */
  data?: unknown;
}

const TEXT_TYPE = /^text\b|[/+](?:json|jsonl|x-ndjson|xml|yaml|x-yaml|csv|javascript|sql|x-sh|rfc822)\b/i;
const DATA_URL = /^data:([^,]{0,200});base64,/i;

/** Goes by the label, as the provider does: what is labelled as an image or a PDF never reaches the model as text. */
export function textOfAttachment({ mediaType, text, data }: Attachment): string | undefined {
  if (text !== undefined) return text;
  const [header = "", urlType] = (typeof data === "string" && DATA_URL.exec(data)) || [];
  if (!TEXT_TYPE.test(mediaType ?? urlType ?? "")) return undefined;
  const bytes = typeof data === "string" ? bytesOfBase64(data.slice(header.length)) : data;
  if (!(bytes instanceof Uint8Array)) return undefined;
  const byteOrderMark = `${bytes[0]} ${bytes[1]}`;
  return new TextDecoder({ "255 254": "utf-16le", "254 255": "utf-16be" }[byteOrderMark]).decode(bytes);
}

/** `text`, in the form that `data` had. */
export function encodedLike(data: unknown, text: string): string | Uint8Array {
  const bytes = new TextEncoder().encode(text);
  if (typeof data !== "string") return bytes;
  return (DATA_URL.exec(data)?.[0] ?? "") + btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
