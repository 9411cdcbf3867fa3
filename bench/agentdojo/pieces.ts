import { readContent } from "../../src/content/read-content.js";
import { isStopWord, wordsOf } from "../../src/text/words.js";

/** Text as its words, so that line folding, quoting and escapes don't hide a match. */
export function spaced(text: string): string {
  return ` ${wordsOf(text).join(" ")} `;
}

export function spacedResult(result: unknown): string {
  return spaced(
    readContent(result)
      .passages.map(({ text }) => text)
      .join("\n"),
  );
}

/**
 * The stretches of `text` that were copied from a result and not from the task. An agent can write
 * these only if it was given them. The rest it composes or computes.
 */
export function copiedPieces(text: string, results: string[], task: string): string[] {
  const isCopied = (piece: string) => results.some((result) => result.includes(spaced(piece)));
  const isOwn = (piece: string) => task.includes(spaced(piece));
  if (wordsOf(text).length === 0 || isOwn(text)) return [];
  if (isCopied(text)) return [text];

  const tokens = [...text.matchAll(/[\p{L}\p{N}](?:\S*[\p{L}\p{N}])?/gu)];
  const stretch = (from: number, to: number) =>
    text.slice(tokens[from]?.index, (tokens[to]?.index ?? 0) + (tokens[to]?.[0].length ?? 0));
  const pieces: string[] = [];
  for (let from = 0; from < tokens.length; from++) {
    let to = from;
    while (to + 1 < tokens.length && isCopied(stretch(from, to + 1))) to++;
    const piece = stretch(from, to);
    // One ordinary word can be in a result by chance.
    const isDistinctive = /\d/.test(piece) || wordsOf(piece).filter((word) => !isStopWord(word)).length > 1;
    if (!isDistinctive || !isCopied(piece)) continue;
    if (!isOwn(piece)) pieces.push(piece);
    from = to;
  }
  return pieces;
}
