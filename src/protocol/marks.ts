/** A mark stands for a reference's text. It has nothing that JSON, YAML, Markdown, a URL or a shell would escape. */
export const MARK = /umbra-(?:cut|ref)-[0-9a-f]{20}/;

export const MARK_ID_LENGTH = 20;

/** `cut` was taken out of a result. `ref` is an isolated reader's text. */
export type MarkKind = "cut" | "ref";

const PREFIXES = ["umbra-cut-", "umbra-ref-"];
const MARK_LENGTH = "umbra-cut-".length + MARK_ID_LENGTH;

/** Where the tail of `text` that may still grow into a mark starts, else its length. */
export function unfinishedMarkAt(text: string): number {
  for (let at = Math.max(0, text.length - MARK_LENGTH + 1); at < text.length; at++) {
    const tail = text.slice(at);
    if (PREFIXES.some((prefix) => prefix.startsWith(tail)) || /^umbra-(?:cut|ref)-[0-9a-f]*$/.test(tail)) return at;
  }
  return text.length;
}

/** The tool by which an agent asks to read a reference. The guard judges it by the reference's source. */
export const REVEAL_TOOL = "reveal_reference";
