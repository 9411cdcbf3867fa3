/** A mark stands for a reference's text. It has nothing that JSON, YAML, Markdown, a URL or a shell would escape. */
export const MARK = /umbra-(?:cut|ref)-[0-9a-f]{20}/;

export const MARK_ID_LENGTH = 20;

/** `cut` was taken out of a result. `ref` is an isolated reader's text. */
export type MarkKind = "cut" | "ref";

/** The tool by which an agent asks to read a reference. The guard judges it by the reference's source. */
export const REVEAL_TOOL = "reveal_reference";
