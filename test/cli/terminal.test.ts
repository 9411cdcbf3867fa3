import { expect, test } from "vitest";
import { ProgressBar } from "../../src/cli/progress-bar.js";
import { evenSample } from "../../src/cli/replay-inputs.js";
import { printable } from "../../src/cli/terminal.js";

test("untrusted text can't drive the terminal or forge a line", () => {
  expect(printable("a\x1b[2J\r\nok: \u202eb\x9b")).toBe("a\\u{1b}[2J ok: \\u{202e}b\\u{9b}");
  expect(printable("abcdef", 3)).toBe("abc…");
});

function written(isTTY: boolean, msPerItem: number) {
  const lines: string[] = [];
  let now = 0;
  const bar = new ProgressBar("Job", 4, { isTTY, write: (text) => lines.push(text) }, () => now);
  for (let item = 0; item < 2; item++) {
    now += msPerItem;
    bar.advance();
  }
  bar.clear();
  return lines;
}

test("on a terminal the bar is redrawn, then erased", () => {
  expect(written(true, 1000).slice(-2)).toEqual(["\r\x1b[KJob [############------------] 2/4, 2 s left", "\r\x1b[K"]);
});

test("a log gets plain lines, and none for a short job", () => {
  expect(written(false, 1000)).toEqual([]);
  expect(written(false, 10_000)).toEqual(["Job [############------------] 2/4, 20 s left\n"]);
});

test("a sample is spread over the file", () => {
  expect(evenSample([0, 1, 2, 3, 4, 5, 6, 7, 8], 3)).toEqual([0, 3, 6]);
});
