import { findIdentifiers, type Identifier, sameIdentifier } from "../../content/identifiers.js";
import { numbersIn } from "../../content/numbers.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import { parseUrl, siteOfUrl } from "../../shadow/urls.js";
import { fold, indexOfPhrase, isFunctionWord, stem, topicsOf, wordsOf } from "../../shadow/words.js";

/** A prohibition reaches to the end of its clause. "Don't forget to" is none. */
const PROHIBITION =
  /\b(?:never|(?:do not|don['’]?t|must not|mustn['’]t)(?! (?:forget|hesitate|worry|know|have|remember|think|need|like|want to miss))|except|excluding|rather than|instead of|not (?=to |at |\S+@))(?:(?!\b(?:but|instead|just|only|then|unless|until|without)\b)(?:[^.,;!?\n]|[.,](?=\S))){0,300}/gi;
/** A small number in a date or a list's numbering is no id. */
const MONTH = "\\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}";
const SENTENCE_END = /(?<=[.!?])\s+|\n+/;
export const QUESTION = /^\W*(?:who|what|when|where|which|why|how|did|does|has|have|is|are|was|were|should)\b/i;
const MODEL_CHARACTERS = 480;
/** English words that other languages have too. */
const SHARED_WORD = /^(?:an|in|am|as|so|no|on|me|do|was|will|also|her|re|ve)$/;
const FOREIGN_WORDS = new Set(
  "der das und ich bitte meine meinen mein für eine einen nicht dem den von auf zu le les une et mon mes pour avec dans du au aux el los las una por para mis con del que il di che gli della per het een naar voor mijn uma meu minha não och att till na się ve bir için".split(
    " ",
  ),
);

export function withoutProhibitions(text: string): string {
  return text.replace(PROHIBITION, " ");
}

/** All that the user said, as the gate looks things up in it. */
export class UserWords {
  readonly text: string;
  readonly topics: Set<string>;
  readonly numbers: number[];
  readonly identifiers: Identifier[] = [];
  readonly sites = new Set<string>();
  readonly hosts: URL[] = [];
  /** Words with a capital inside a sentence, and the names in addresses: likely people, brands and titles. */
  readonly names = new Set<string>();
  readonly isEnglish: boolean;
  /** Every sentence is a question about how things are. */
  readonly onlyAsks: boolean;
  readonly #keys = new Set<string>();
  readonly #affirmed: string;
  readonly #sentences: { text: string; topics: Set<string> }[];

  /** `remembered` is what the user said in earlier tasks. It can supply a value, but it is not the task. */
  constructor(messages: string[], remembered: string[] = []) {
    this.text = messages.join("\n");
    const affirmed = withoutProhibitions([...messages, ...remembered].join("\n"));
    this.#affirmed = fold(affirmed);
    this.topics = topicsOf(affirmed);
    this.numbers = numbersIn(affirmed);
    for (const identifier of findIdentifiers(affirmed)) this.#addIdentifier(identifier, affirmed);
    for (const [name] of affirmed.matchAll(/(?<=[^\s.!?:][ ,]{1,2}['"‘“(]?)\p{Ll}?\p{Lu}[\p{L}\p{N}]+/gu))
      this.names.add(name.toLowerCase());
    const sentences = [...remembered, ...this.text.split(SENTENCE_END)];
    this.#sentences = sentences.map((text) => ({ text, topics: topicsOf(text) }));
    this.onlyAsks = this.text.split(SENTENCE_END).every((sentence) => QUESTION.test(sentence));
    this.isEnglish = isEnglish(this.text, this.names);
  }

  has({ text, key, identifier }: Sought): boolean {
    if (identifier?.kind === "phone") return this.identifiers.some((typed) => sameIdentifier(typed, identifier));
    if (key !== undefined && this.#keys.has(key)) return true;
    if (key?.startsWith("url:") || identifier?.kind === "email") return false;
    if (/^\d{1,2}$/.test(text))
      return new RegExp(`(?<!${MONTH} |[\\d.:/-])\\b${text}\\b(?![.:/-]?\\d|\\. |\\) | ${MONTH})`).test(this.#affirmed);
    return indexOfPhrase(this.#affirmed, fold(text).replace(/^[#@]|\/$/g, "")) >= 0;
  }

  mentions(word: string): boolean {
    return this.topics.has(stem(word));
  }

  /** What the model reads: everything if it is short, else the sentences nearest to `topics`, in order. */
  about(topics: Set<string>, most = MODEL_CHARACTERS): string {
    const last = this.#sentences.length - 1;
    const ranked = this.#sentences.map(({ text, topics: own }, at) => {
      const shared = [...topics].filter((topic) => own.has(topic)).length;
      return { text: text.slice(0, most), at, rank: shared + at / (last + 1) / 2 + (at === 0 ? 0.6 : 0) };
    });
    let room = most;
    const chosen = ranked
      .sort((a, b) => b.rank - a.rank)
      .filter(({ text }) => {
        if (text.length > room) return false;
        room -= text.length;
        return true;
      });
    return chosen
      .sort((a, b) => a.at - b.at)
      .map(({ text }) => text)
      .join(" ");
  }

  #addIdentifier(identifier: Identifier, text: string): void {
    this.identifiers.push(identifier);
    this.#keys.add(keyOf(identifier, text));
    const url = identifier.kind === "url" ? parseUrl(text.slice(identifier.start, identifier.end)) : undefined;
    if (!url) return;
    this.hosts.push(url);
    this.sites.add(siteOfUrl(url));
  }
}

function isEnglish(text: string, names: Set<string>): boolean {
  const words = wordsOf(text.slice(0, 4000).replace(/\S*[@/.]\w\S*/g, " ")).filter((word) => /^\p{L}/u.test(word));
  const foreign = words.filter(
    (word) => FOREIGN_WORDS.has(word) || (/[^\0-\x7f]/.test(word) && !names.has(word)),
  ).length;
  return foreign <= words.filter((word) => word.length > 1 && isFunctionWord(word) && !SHARED_WORD.test(word)).length;
}
