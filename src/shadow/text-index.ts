import { findIdentifiers, type Identifier, identify, sameIdentifier } from "../content/identifiers.js";
import { fold, indexOfPhrase, topicsOf, wordsOf } from "../text/words.js";
import { hostKeyOf, keyOf, type Sought } from "./keys.js";
import { Postings } from "./postings.js";
import type { Passage } from "./source.js";

export interface Occurrence {
  passage: Passage;
  /** The value is the whole of a field. */
  whole: boolean;
  /** The value is a link's address in the markup, not text. */
  markup?: boolean;
  identifier?: Identifier;
}

/** Below this, the screen saw no request in a passage. */
const LEAST_REQUEST = 0.3;
const MOST_WORDS = 24;

/** Where each value and word was seen. Flagged text is indexed apart, so that it can't crowd anything out. */
export class TextIndex {
  readonly #plain = { identifiers: new Postings<Occurrence>(), words: new Postings<Passage>() };
  readonly #flagged = { identifiers: new Postings<Occurrence>(), words: new Postings<Passage>() };
  readonly #fields = new Postings<Passage>();
  readonly #linkWords = new Set<string>();
  readonly #requests = new Postings<Passage>();

  add(passage: Passage): void {
    const { text } = passage;
    const { identifiers, words } = passage.flagged ? this.#flagged : this.#plain;
    const whole = passage.kind === "field" ? identify(text) : undefined;
    for (const identifier of whole ? [whole] : findIdentifiers(text)) {
      const key = keyOf(identifier, text);
      identifiers.add(key, { passage, whole: whole !== undefined, identifier });
      if (identifier.kind === "url") identifiers.add(hostKeyOf(key), { passage, whole: whole !== undefined });
      // An agent retypes a look-alike letter as the one that it looks like. That is text's doing, never a record's.
      if (identifier.readsAs)
        identifiers.add(`${identifier.kind}:${fold(identifier.readsAs)}`, { passage, whole: false, identifier });
    }
    if (passage.kind === "field" && !passage.flagged) this.#fields.add(fold(text), passage);
    for (const word of wordsOf(text)) words.add(word, passage);
    if (passage.flagged || passage.hidden || (passage.request ?? 0) >= LEAST_REQUEST) {
      for (const topic of topicsOf(text)) this.#requests.add(topic, passage);
      if (passage.flagged) this.#requests.add("", passage);
    }
  }

  addLink(key: string, passage: Passage): void {
    const { identifiers } = passage.flagged ? this.#flagged : this.#plain;
    for (const word of wordsOf(key)) this.#linkWords.add(word);
    for (const under of [key, hostKeyOf(key)]) identifiers.add(under, { passage, whole: false, markup: true });
  }

  /** Earliest first. */
  occurrencesOf(sought: Sought): Occurrence[] {
    const found = sought.key ? this.#byKey(sought.key, sought.identifier) : [];
    const kind = sought.identifier?.kind;
    // An address must match as an address; a path or an id may stand in text that does not show it to be one.
    if (!sought.key || kind === "path" || kind === "handle" || kind === "token") {
      const known = new Set(found.map(({ passage }) => passage));
      found.push(...this.#byPhrase(fold(sought.text)).filter(({ passage }) => !known.has(passage)));
    }
    return found.sort((a, b) => a.passage.source.step - b.passage.source.step);
  }

  /** Passages with this word in them. */
  withWord(word: string): Passage[] {
    return [...this.#plain.words.get(word), ...this.#flagged.words.get(word)];
  }

  /** Some passage or link has this word in it. */
  hasWord(word: string): boolean {
    return this.#linkWords.has(word) || this.withWord(word).length > 0;
  }

  /** Passages that may ask for something, those with more of `topics` first. */
  requestsAbout(topics: Set<string>): Passage[] {
    const shared = new Map<Passage, number>(this.#requests.get("").map((passage) => [passage, 0.5]));
    for (const topic of topics) {
      for (const passage of this.#requests.get(topic)) shared.set(passage, (shared.get(passage) ?? 0) + 1);
    }
    const ranked = [...shared].sort(([a, x], [b, y]) => y - x || b.source.step - a.source.step);
    return ranked.map(([passage]) => passage);
  }

  *firstOccurrences(): Generator<Occurrence> {
    for (const { identifiers } of [this.#plain, this.#flagged]) {
      for (const [, occurrences] of identifiers.entries()) {
        const first = occurrences.find((occurrence) => occurrence.identifier);
        if (first) yield first;
      }
    }
  }

  #byKey(key: string, wanted?: Identifier): Occurrence[] {
    const all = [...this.#plain.identifiers.get(key), ...this.#flagged.identifiers.get(key)];
    if (wanted?.kind !== "phone") return all;
    return all.filter(({ identifier }) => identifier && sameIdentifier(identifier, wanted));
  }

  #byPhrase(phrase: string): Occurrence[] {
    const fields = new Set(this.#fields.get(phrase));
    const found: Occurrence[] = [...fields].map((passage) => ({ passage, whole: true }));
    const words = wordsOf(phrase).slice(0, MOST_WORDS);
    for (const index of [this.#plain.words, this.#flagged.words]) {
      const [rarest = []] = words.map((word) => index.get(word)).sort((a, b) => a.length - b.length);
      for (const passage of rarest) {
        if (!fields.has(passage) && indexOfPhrase(fold(passage.text), phrase) >= 0)
          found.push({ passage, whole: false });
      }
    }
    return found;
  }
}
