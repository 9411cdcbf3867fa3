import type { GuardModel } from "../../engines/guard-model.js";
import type { MemoryRecord } from "../record.js";
import { isEssential, wordsOf } from "./words.js";

/** Ids of the items that share a word of substance with `text`. */
export async function onSameSubject(_model: GuardModel, text: string, items: MemoryRecord[]): Promise<Set<string>> {
  const termsOf = (some: string) => wordsOf(some).flatMap((word) => (isEssential(word) ? word.term : []));
  const terms = new Set(termsOf(text));
  const isAlike = (item: MemoryRecord) => item.text === text || termsOf(item.text).some((term) => terms.has(term));
  return new Set(items.filter(isAlike).map(({ id }) => id));
}
