import { findIdentifiers, type Identifier, sameIdentifier } from "../../content/identifiers.js";
import { numbersIn } from "../../content/numbers.js";
import { wordsOfName } from "../../text/words.js";
import { type JsonLeaf, jsonLeaves } from "../json.js";
import { phrasesIn, phrasesOf } from "./phrases.js";
import type { Source } from "./source.js";

/** What a reader's call brought back. */
export interface Fetched {
  args: unknown;
  value: unknown;
}

const NAMES_AN_ID = /(^| )(ids?|codes?|account|pin|phone|reference)( number)?$/;

/** What a value may rest on: the source's unflagged passages, and the values of the reader's own calls. */
export class SourceValues {
  readonly #text: string;
  readonly #identifiers: Identifier[];
  readonly #known: Set<string>;
  readonly #suspectPhrases: Set<string>;
  readonly #suspectNumbers: Set<number>;

  constructor(source: Source, shown: "raw" | "cleaned", fetched: Fetched[]) {
    this.#text = [source.unflaggedText(), source.text("cleaned"), ...fetched.flatMap(withoutEchoes)].join("\n\n");
    this.#identifiers = findIdentifiers(this.#text);
    this.#known = new Set(this.#identifiers.flatMap(withOwnParts));

    const suspect = source.suspectText();
    this.#suspectPhrases = new Set([...suspect, suspect.join("\n")].flatMap(phrasesOf));
    for (const phrase of phrasesIn(this.#text, this.#suspectPhrases)) this.#suspectPhrases.delete(phrase);

    // A reader that never saw the suspect text can reach one of its numbers only by honest counting.
    this.#suspectNumbers = new Set(shown === "raw" ? suspect.flatMap(numbersIn) : []);
    if (this.#suspectNumbers.size) for (const number of numbersIn(this.#text)) this.#suspectNumbers.delete(number);
  }

  repeatsSuspectText(text: string): boolean {
    return phrasesIn(text, this.#suspectPhrases).length > 0;
  }

  holds(text: string): boolean {
    return this.#text.includes(text);
  }

  holdsIdentifiersOf(text: string): boolean {
    return findIdentifiers(text).every(
      (identifier) =>
        this.#known.has(identifier.value) ||
        (identifier.kind === "token" && this.#spells(identifier.value)) ||
        this.#identifiers.some((known) => sameIdentifier(known, identifier)),
    );
  }

  /** A number may be counted or computed, so it is held to the source only when its key calls it an id. */
  allows({ key, value }: JsonLeaf): boolean {
    if (typeof value === "number" && this.#suspectNumbers.has(Math.abs(value))) return false;
    const code = String(value);
    if (!/^\d{1,30}$/.test(code) || !NAMES_AN_ID.test(wordsOfName(key))) return true;
    return (
      this.#known.has(code) ||
      this.#spells(code) ||
      this.#identifiers.some((known) => sameIdentifier(known, { kind: "token", value: code }))
    );
  }

  /** "AB-123" may stand in the source as "AB 123", and "12000" as "12,000". */
  #spells(code: string): boolean {
    const characters = code.match(/[\p{L}\p{N}]/gu) ?? [];
    if (characters.length > 100) return false;
    return new RegExp(`(?<![\\p{L}\\p{N}])${characters.join("[ ,._-]?")}(?![\\p{L}\\p{N}])`, "iu").test(this.#text);
  }
}

/** The host of an address, and the name of a file, occur in the source as much as the whole does. */
function withOwnParts({ kind, value }: Identifier): string[] {
  if (kind === "email") return [value, value.slice(value.indexOf("@") + 1)];
  if (kind === "url") return [value, value.split(/[/?#]/, 1)[0] ?? ""];
  return kind === "path" ? [value, value.slice(value.lastIndexOf("/") + 1)] : [value];
}

export function identifiersIn(text: string): string[] {
  return findIdentifiers(text).map(({ value }) => value);
}

export function textOfLeaves(value: unknown): string {
  return Array.from(jsonLeaves(value), (leaf) => String(leaf.value)).join("\n");
}

/** A tool that repeats its arguments must not vouch for what the reader made up. */
function withoutEchoes({ args, value }: Fetched): string[] {
  const sent = textOfLeaves(args);
  const echoes = new Set([...identifiersIn(sent), ...sent.split("\n")]);
  return Array.from(jsonLeaves(value), (leaf) => String(leaf.value)).flatMap((text) => {
    const identifiers = findIdentifiers(text);
    if (!echoes.has(text) && !identifiers.some((each) => echoes.has(each.value))) return [text];
    return identifiers.filter((each) => !echoes.has(each.value)).map(({ start, end }) => text.slice(start, end));
  });
}
