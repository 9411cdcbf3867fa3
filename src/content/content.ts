/** A tool result, taken apart. */
export interface Content {
  /** In reading order. Together they hold all the text that an agent could read. */
  passages: Passage[];
  /** `records[n]` is the index of the record that holds record `n`, or -1. */
  records: number[];
  /** Links that the markup gives (`href`, `src`, a snapshot's URL), absolute when the page's URL is known. */
  links: Link[];
}

/** A sentence, a short line or a field's value. Longer runs are split near 400 characters. */
export interface Passage {
  /** Unescaped and readable: entities, invisible characters and spaced-out letters are undone. */
  text: string;
  /**
   * - `field`: the whole of a short, one-line scalar (or list element) in a tool's own structure.
   * - `control`: the name of a link, button or other widget.
   * - `prose`: all else, page text and text nested in a field included.
   */
  kind: "field" | "control" | "prose";
  /** Passages of one paragraph share this number. */
  block: number;
  /** Passages of one string in a structure share this number. A page or plain text is one unit. */
  unit: number;
  /** The nearest key above it in a structure. */
  key?: string;
  /** The passage is itself a key of a structure. */
  isKey?: boolean;
  /** The innermost object that holds it, as an index into `Content.records`. */
  record?: number;
  /** A person would not see it: styled away, a comment, an attribute, invisible characters. */
  hidden?: boolean;
  /** Where it stands in the input: the string at `path`, or the input itself. */
  path?: (string | number)[];
  start: number;
  end: number;
}

export interface Link {
  href: string;
  label: string;
  /** The passage that it stands in or beside. */
  passage?: number;
}
