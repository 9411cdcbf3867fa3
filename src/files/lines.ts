export interface Position {
  line: number;
  column: number;
}

/** Turns offsets into lines and columns, from 1. Cheap while the offsets rise. */
export function positionsIn(text: string): (offset: number) => Position {
  const lineBreak = /\r\n?|\n/g;
  let line = 1;
  let lineStart = 0;
  let nextStart: number | undefined;
  const findNextStart = () => {
    lineBreak.lastIndex = lineStart;
    return lineBreak.test(text) ? lineBreak.lastIndex : Number.POSITIVE_INFINITY;
  };
  return (offset) => {
    if (offset < lineStart) [line, lineStart, nextStart] = [1, 0, undefined];
    for (nextStart ??= findNextStart(); nextStart <= offset; nextStart = findNextStart()) {
      lineStart = nextStart;
      line++;
    }
    return { line, column: offset - lineStart + 1 };
  };
}
