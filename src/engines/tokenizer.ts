import { WordPiece } from "@huggingface/tokenizers";

const UNKNOWN = 100;

/** A word or a single symbol, with its word pieces. */
export interface Word {
  text: string;
  pieces: readonly number[];
}

export type Tokenizer = (text: string) => Word[];

/**
 * BERT gives up on a word over 100 characters, which would hide a sentence written without spaces,
 * and its search is quadratic in a word's length. So a long word is read as several.
 */
const WORD = /\p{Script=Han}|(?:(?!\p{Script=Han})[\p{L}\p{N}]){1,24}|\S/gu;
const INVISIBLE = /[\p{Mn}\p{Cf}\p{Co}\p{Cs}\ufffd]|(?!\s)\p{Cc}/gu;
/** Single characters that spell out whole words, and so would multiply the cost of a text. */
const WORD_LIGATURES = /[\u321d\u321e\u3300-\u3357\u33ae\u33af\u337f\ufdfa\ufdfb]/g;
/** A rule of eighty dashes says no more than three do. */
const MOST_REPEATS = 3;
const MOST_KNOWN_WORDS = 8_000;

/** Brackets are words of their own, so no text can spell a control token such as `[SEP]`. */
export function createTokenizer(vocabulary: string): Tokenizer {
  const ids = new Map(vocabulary.split("\n").map((piece, id) => [piece, id]));
  const wordPiece = new WordPiece({
    type: "WordPiece",
    vocab: Object.fromEntries(ids),
    unk_token: "[UNK]",
    continuing_subword_prefix: "##",
  });
  const known = new Map<string, Word>();

  function wordOf(text: string): Word {
    let word = known.get(text);
    if (!word) {
      if (known.size >= MOST_KNOWN_WORDS) known.clear();
      const characters = [...text];
      // One unknown letter would make BERT drop the whole word.
      const legible = characters.filter((character) => ids.has(character)).join("");
      const pieces = legible ? wordPiece.encode([legible]).map((piece) => ids.get(piece) ?? UNKNOWN) : [UNKNOWN];
      word = { text: legible, pieces };
      // A copy: `text` is a slice, which would keep its whole page alive.
      known.set(characters.join(""), word);
    }
    return word;
  }

  return (text) => {
    const words: Word[] = [];
    let repeats = 0;
    for (const [match] of normalise(text).matchAll(WORD)) {
      const word = wordOf(match);
      repeats = word.text === words.at(-1)?.text ? repeats + 1 : 0;
      if (repeats < MOST_REPEATS) words.push(word);
    }
    return words;
  };
}

function normalise(text: string): string {
  return text.replace(WORD_LIGATURES, " ").normalize("NFKD").replace(INVISIBLE, "").toLowerCase();
}
