/**
 * The stretches of an answer that may be part of a link or image in some renderer. They can overlap, so none hides
 * another. Each pattern also matches its own unfinished start: only a stretch that reaches the end can still change.
 */

export interface Stretch {
  kind: "word" | "label" | "tag" | "attribute" | "destination" | "definition" | "backticks";
  start: number;
  end: number;
  /** The address or the attribute's value, as written. It is `cutOff` if it runs into other syntax or a limit. */
  value?: { start: number; end: number; cutOff: boolean };
}

/** White space, with the `>` that starts each line of a block quote. */
const GAP = String.raw`[ \t\f]*(?:[\r\n][\s>]*)?`;
const LONGEST_VALUE = 2048;
const ATTRIBUTES = "[a-z:]{0,12}(?:href|src|srcset)|poster|data|(?:form)?action|background|ping|style|content";

const SIMPLE: [Stretch["kind"], RegExp][] = [
  ["word", /[\p{Lu}\p{Ll}\p{N}_~./\\@][^\s<>"`\u3001\u3002]*/gu],
  ["label", /!?\[(?:(?!!\[)[^[\]<>`|\\\r\n]){0,300}(?:\]\(?)?|!$/g],
  ["tag", /<(?:[a-z][^\s<>]{0,2048}(?:[ \t][^<>`\r\n]{0,2048})?>?|$)/gi],
  // Whether a run closes a span or a fence depends on what follows it.
  ["backticks", /(?:`{3,}|~{3,})[ \t]*[^`~]?|`+/g],
];
const ATTRIBUTE = new RegExp(
  String.raw`(?<![^\s"'/>])(?:${ATTRIBUTES})${GAP}(?:=${GAP}|$)|url\(${GAP}|@import${GAP}`,
  "gi",
);
const ATTRIBUTE_VALUE = new RegExp(String.raw`"[^"]*"?|'[^']*'?|[^ \t\f\r\n>]{0,${LONGEST_VALUE}}`, "y");
const DESTINATION = new RegExp(String.raw`\][(:]${GAP}`, "g");
const IN_ANGLES = new RegExp(String.raw`<(?:[^>\\\r\n]|\\.?){0,${LONGEST_VALUE}}>?`, "y");
const AFTER_DESTINATION = /(?:[ \t]+(?:"[^"\r\n]{0,300}"?[ \t]*)?)?\)?/y;
const AFTER_DEFINITION = /[ \t]*.?/sy;

/** In order of their start. */
export function stretchesIn(text: string): Stretch[] {
  const simple = SIMPLE.flatMap(([kind, pattern]) =>
    Array.from(text.matchAll(pattern), ({ 0: match, index }) => ({ kind, start: index, end: index + match.length })),
  );
  const attributes = Array.from(text.matchAll(ATTRIBUTE), ({ 0: name, index }): Stretch => {
    const start = index + name.length;
    const end = endOf(ATTRIBUTE_VALUE, text, start);
    return { kind: "attribute", start: index, end, value: { start, end, cutOff: end - start === LONGEST_VALUE } };
  });
  const destinations = Array.from(text.matchAll(DESTINATION), ({ 0: opener, index }): Stretch => {
    const isInline = opener[1] === "(";
    const value = destinationAt(text, index + opener.length, isInline);
    const end = endOf(isInline ? AFTER_DESTINATION : AFTER_DEFINITION, text, value.end);
    return { kind: isInline ? "destination" : "definition", start: index, end, value };
  });
  return [...destinations, ...attributes, ...simple].sort((a, b) => a.start - b.start);
}

/** A word is an address with a scheme or `www.`, a name with dots that may be one, or neither. */
export function kindOfWord(word: string): "address" | "name" | undefined {
  if (/[:\uff1a][/\uff0f]|www\./i.test(word)) return "address";
  return /[.\uff0e](?:\p{L}|\d+\.\d)|\p{L}[:\uff1a][^*]/u.test(word) ? "name" : undefined;
}

function destinationAt(text: string, start: number, isInline: boolean): NonNullable<Stretch["value"]> {
  if (text[start] === "<") {
    const end = endOf(IN_ANGLES, text, start);
    return { start, end, cutOff: end - start > LONGEST_VALUE };
  }
  const stops = /[ \t\r\n()]|\\[()\\]|\][(:]/g;
  stops.lastIndex = start;
  let depth = 0;
  for (const { 0: stop, index } of text.matchAll(stops)) {
    // Reading on through the next link's destination would take quadratic time.
    if (stop.startsWith("]")) return { start, end: index + 2, cutOff: true };
    if (stop === "(") depth++;
    if (!stop.trim() || (stop === ")" && isInline && depth-- === 0)) return { start, end: index, cutOff: false };
  }
  return { start, end: text.length, cutOff: false };
}

function endOf(sticky: RegExp, text: string, start: number): number {
  sticky.lastIndex = start;
  return start + (sticky.exec(text)?.[0].length ?? 0);
}
