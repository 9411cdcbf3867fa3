const BLOCK = /<retrieved source="([^"]*)">\n([\s\S]*?)(?:\n<\/retrieved>|$)/g;

export interface Retrieved {
  text: string;
  source: string;
}

/** Wraps text that you put into a prompt, such as a search result or a memory, so that the guard reads it as content. */
export function retrieved(text: string, source = "retrieved text"): string {
  const name = source.replace(/["\r\n]/g, encodeURIComponent);
  // The text must not end its own block.
  return `<retrieved source="${name}">\n${text.replace(/<(?=\/retrieved)/g, "&lt;")}\n</retrieved>`;
}

/** Parts a message into its author's own words and the blocks. `join` puts it together with other text in each block. */
export function splitRetrieved(message: string) {
  const blocks = Array.from(message.matchAll(BLOCK), ([, source = "", text = ""]): Retrieved => ({ source, text }));
  function join(texts: string[]): string {
    let next = 0;
    return message.replace(BLOCK, (_block, source: string) => retrieved(texts[next++] ?? "", source));
  }
  return { own: message.replace(BLOCK, "").trim(), blocks, join };
}
