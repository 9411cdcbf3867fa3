import type { GuardModel } from "../../engines/guard-model.js";
import { clip } from "../../text/words.js";
import { type MemoryRecord, oldestFirst } from "../record.js";
import { claimTermsOf } from "./additions.js";

const REPLACES = 0.5;
/** An agent may file hundreds of items under one key, so only the likeliest are read. */
const MOST_READ = 16;
const MOST_CHARACTERS = 350;

/** Ids of the items that `text` replaces by its meaning. If the model fails, both items stay. */
export async function onSameSubject(model: GuardModel, text: string, items: MemoryRecord[]): Promise<Set<string>> {
  const terms = claimTermsOf(text);
  const likeliest = items
    .filter((item) => item.text !== text)
    .map((item) => ({ item, shared: [...claimTermsOf(item.text)].filter((term) => terms.has(term)).length }))
    .sort((a, b) => b.shared - a.shared || oldestFirst(b.item, a.item))
    .slice(0, MOST_READ)
    .map(({ item }) => item);
  const second = clip(text, MOST_CHARACTERS);
  const readings = await model
    .read(likeliest.map((item) => ({ question: "claim", first: clip(item.text, MOST_CHARACTERS), second })))
    .catch(() => []);
  const replaced = likeliest.filter((_, index) => (readings[index]?.replaces ?? 0) >= REPLACES);
  return new Set([...replaced, ...items.filter((item) => item.text === text)].map(({ id }) => id));
}
