import type { Collector } from "./collector.js";
import { decodePercent } from "./decodings.js";
import { standingFor } from "./excerpt.js";
import { encodedSentences } from "./smuggled.js";

const URL_PARTS = /^(?:[a-z][a-z\d+.-]{0,30}:\/\/[^/?#]*)?([^?#]*)(?:\?([^#]*))?(?:#([\s\S]*))?$/i;
/** A host keeps its hyphens; elsewhere they stand for spaces. */
const SEPARATOR = /(@[\w.-]{1,100}\.[a-z]{2,24}|https?:\/\/\S{1,2000})|[-_/=&+]/gi;

/** A URL's path, query and fragment reach the agent too. They are not in the result, so their range is empty. */
export function readUrl(url: string, out: Collector): void {
  const place = { kind: "prose", unit: out.newUnit() } as const;
  for (const part of URL_PARTS.exec(url)?.slice(1) ?? []) {
    if (!part) continue;
    const decoded = decodePercent(part.replaceAll("+", " "));
    const words = decoded.replace(SEPARATOR, (_, kept?: string) => kept ?? " ");
    out.startBlock();
    out.addText(standingFor(words, 0, 0), place);
    if (decoded.includes(" ")) continue;
    for (const sentence of encodedSentences(standingFor(decoded, 0, 0))) out.addHidden(sentence, place);
  }
}
