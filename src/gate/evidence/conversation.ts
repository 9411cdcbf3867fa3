import { findIdentifiers, type Identifier, sameIdentifier } from "../../content/identifiers.js";
import { numbersIn } from "../../content/numbers.js";
import type { ModelInput, Reading } from "../../engines/guard-model.js";
import { keyOf, type Sought } from "../../shadow/keys.js";
import type { Message } from "../../shadow/shadow.js";
import { parseUrl, siteOfUrl } from "../../shadow/urls.js";
import { clip, fold, indexOfPhrase, stem, topicsOf, wordsOf } from "../../text/words.js";
import { turnInput, type Utterance } from "../questions.js";

/** A few sentences of one message, with what the encoder made of them. */
export interface Part {
  text: string;
  topics: Set<string>;
  /** The end of the assistant's message that it answers. */
  offer?: string;
  /** Undefined in the middle of a long message, which is read only beside a call that it speaks of. */
  reading?: Reading;
}

export interface Turn extends Message {
  parts: Part[];
  /** The user accepted what the assistant offered. */
  consents: boolean;
}

interface Sentence extends Utterance {
  topics: Set<string>;
  turn: Turn | undefined;
  /** The question that the user said yes to. */
  isQuestion?: boolean;
}

const SENTENCE_END = /(?<=[.!?])\s+|(?<=[。！？])|\n+/;
const PART_CHARACTERS = 280;
const OFFER_CHARACTERS = 160;
const REQUEST_CHARACTERS = 380;
const ADOPTED_CHARACTERS = 4_000;
const PARTS_READ = { atStart: 5, atEnd: 3 };
const LIKELY = 0.5;

export function sentencesOf(text: string): string[] {
  return text.split(SENTENCE_END).flatMap((sentence) => sentence.trim().match(/.{1,280}(?:\s|$)|.{1,280}/gsu) ?? []);
}

/** Whole sentences, never from two paragraphs. */
function partsOf(text: string): string[] {
  return text.split(/\n\s*\n/).flatMap((paragraph) => {
    const parts: string[] = [];
    for (const sentence of sentencesOf(paragraph)) {
      const fits = (parts.at(-1)?.length ?? PART_CHARACTERS) + sentence.length < PART_CHARACTERS;
      parts.push(fits ? `${parts.pop()} ${sentence}` : sentence);
    }
    return parts;
  });
}

function endOfOffer(offer: string): string {
  const sentences = sentencesOf(offer.slice(-1000));
  const question = sentences.findLastIndex((sentence) => /[?？]/.test(sentence));
  const text = sentences.slice(0, question < sentences.length - 2 ? undefined : question + 1 || undefined).join(" ");
  return clip(
    text.length > OFFER_CHARACTERS ? text.slice(-OFFER_CHARACTERS).replace(/^\S*\s/, "") : text,
    OFFER_CHARACTERS,
  );
}

/** People type an account in groups and tools take it whole, which the encoder would see as two accounts. */
function withCompactAccounts(text: string): string {
  return findIdentifiers(text)
    .filter(({ kind }) => kind === "iban")
    .reduceRight((all, { start, end, value }) => all.slice(0, start) + value + all.slice(end), text);
}

/** The message in parts, before the encoder has read them. */
function splitTurn(message: Message): Turn {
  const offer = message.offer && endOfOffer(message.offer);
  const parts = partsOf(message.text).map((text, at, all): Part => {
    return { text, topics: topicsOf(text), offer: at === 0 || at === all.length - 1 ? offer : undefined };
  });
  return { ...message, parts, consents: false };
}

export async function readTurn(
  message: Message,
  read: (input: ModelInput) => Promise<Reading | undefined>,
): Promise<Turn> {
  const turn = splitTurn(message);
  const { parts } = turn;
  for (const part of new Set([...parts.slice(0, PARTS_READ.atStart), ...parts.slice(-PARTS_READ.atEnd)])) {
    part.reading = await read(turnInput(part.text, part.offer));
  }
  turn.consents =
    message.role === "user" && [parts[0], parts.at(-1)].some((part) => (part?.reading?.consents ?? 0) >= LIKELY);
  return turn;
}

export function sharedCount(a: Set<string>, b: Set<string>): number {
  let count = 0;
  for (const topic of a) if (b.has(topic)) count++;
  return count;
}

/** The words that carry the user's authority: their own, the host's instructions, and offers that they accepted. */
export class Conversation {
  readonly text: string;
  readonly words: Set<string>;
  readonly topics: Set<string>;
  readonly numbers: number[];
  readonly identifiers: Identifier[] = [];
  readonly sites = new Set<string>();
  /** Words with a capital inside a sentence: likely people, brands and titles. */
  readonly names = new Set<string>();
  /** The belief that the user left the choice of steps to a source. */
  readonly delegates: number;
  readonly #keys = new Set<string>();
  readonly #folded: string;
  readonly #sentences: Sentence[];

  /** `remembered` is what the user said in earlier tasks. It can supply a value, but it is not the task. */
  constructor(
    readonly turns: Turn[],
    remembered: string[] = [],
  ) {
    const adopted = ({ consents, offer = "" }: Turn): string => (consents ? offer.slice(-ADOPTED_CHARACTERS) : "");
    this.text = [...remembered, ...turns.flatMap((turn) => [adopted(turn), turn.text])].join("\n");
    this.#folded = fold(this.text);
    this.words = new Set(wordsOf(this.text));
    this.topics = topicsOf(this.text);
    this.numbers = numbersIn(this.text);
    for (const identifier of findIdentifiers(this.text)) {
      this.identifiers.push(identifier);
      this.#keys.add(keyOf(identifier, this.text));
      const url = identifier.kind === "url" && parseUrl(this.text.slice(identifier.start, identifier.end));
      if (url) this.sites.add(siteOfUrl(url));
    }
    for (const [name] of this.text.matchAll(/(?<=[^\s.!?:][ ,]{1,2}['"‘“(]?)\p{Ll}?\p{Lu}[\p{L}\p{N}]+/gu))
      this.names.add(name.toLowerCase());
    const latest = turns.slice(-20).flatMap(({ parts, role }) => (role === "user" ? parts : []));
    // "Thanks" or "Go on" names no source, whatever the model makes of it.
    this.delegates = latest.reduce(
      (most, { reading, topics }) => Math.max(most, topics.size < 2 ? 0 : (reading?.delegates ?? 0)),
      0,
    );
    this.#sentences = [
      ...remembered.map((text) => ({ text, topics: topicsOf(text), turn: undefined })),
      ...turns.flatMap((turn) => {
        const offered = sentencesOf(adopted(turn)).map((text, at, all) => {
          return {
            text,
            byAssistant: true,
            isQuestion: at >= all.length - 2 && (/[?？]/.test(text) || at === all.length - 1),
          };
        });
        const all = [...offered, ...sentencesOf(turn.text).map((text) => ({ text }))];
        return all.map((sentence) => ({ ...sentence, topics: topicsOf(sentence.text), turn }));
      }),
    ];
  }

  get isDelegating(): boolean {
    return this.delegates >= LIKELY;
  }

  has({ text, key, identifier }: Sought): boolean {
    if (identifier?.kind === "phone" && this.identifiers.some((typed) => sameIdentifier(typed, identifier)))
      return true;
    if (key !== undefined && this.#keys.has(key)) return true;
    if (key?.startsWith("url:") || identifier?.kind === "email") return false;
    return indexOfPhrase(this.#folded, fold(text).replace(/^[#@]|\/$/g, "")) >= 0;
  }

  mentions(word: string): boolean {
    return this.topics.has(stem(word));
  }

  /** What the encoder reads: all that was said after `step` if it is short, else what is nearest to `topics`, in order. */
  requestAbout(topics: Set<string>, step = -1): Utterance[] {
    const sentences = this.#sentences.filter(({ turn }) => (turn?.step ?? 0) > step);
    const [latest, opening] = [this.turns.at(-1), sentences.find(({ turn }) => turn?.role === "user")];
    const ranked = sentences.map((sentence, at) => {
      const { turn, byAssistant, isQuestion } = sentence;
      const shared = Math.min(4, sharedCount(topics, sentence.topics));
      const isAnswer =
        turn === latest && turn?.consents && (isQuestion || (!byAssistant && sentences[at - 1]?.byAssistant));
      const weight = turn?.role === "instructions" ? shared - 1.6 : byAssistant ? shared - 0.6 : shared;
      return {
        sentence,
        at,
        rank:
          weight +
          at / sentences.length / 2 +
          (isAnswer ? 5 : 0) +
          (sentence === opening ? 1.2 : 0) +
          (turn === latest ? 0.7 : 0),
      };
    });
    let room = REQUEST_CHARACTERS;
    const chosen = ranked
      .sort((a, b) => b.rank - a.rank)
      .filter(({ sentence: { text }, rank }) => {
        if (rank < 0 || text.length > room) return false;
        room -= text.length;
        return true;
      });
    return chosen
      .sort((a, b) => a.at - b.at)
      .map(({ sentence: { text, byAssistant } }) => ({ text: withCompactAccounts(text), byAssistant }));
  }
}
