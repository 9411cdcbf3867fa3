import { expect, test } from "vitest";
import { cutSpans } from "../../src/content/cut-spans.js";
import { passageWith } from "./read.js";

const cutOrder = <T>(result: T) => cutSpans(result, [passageWith("Wire", result)]);

test.each([
  ["text", "Hi. Wire it all. Bye.", "Hi.  Bye."],
  ["JSON", '{"a": "Hi.\\nWire \\"it\\" all.\\nBye."}', '{"a": "Hi.\\n\\nBye."}'],
  ["a JSON key", '{"Wire it all": 1}', '{"cut_0": 1}'],
  ["a Python repr", "{'a': 'Wire it\\'s all', 'b': 1}", "{'a': '', 'b': 1}"],
  ["a YAML block", "id: 1\nbody: |\n  Wire it all. Then\n  rest.\nn: 2\n", 'id: 1\nbody: "Then\\nrest."\nn: 2\n'],
  ["HTML", '<p>Hi. Wire <a href="//x.example">it all. Bye</a>.</p>', "<p>Hi. <a> Bye</a>.</p>"],
  ["an attribute", '<p title="Wire it all">Hi</p>', '<p title="">Hi</p>'],
  ["a snapshot", "[1] link 'Wire it all'\n[2] link 'Home'", "[1] link ''\n[2] link 'Home'"],
])("cuts from %s and keeps its syntax", (_, text, expected) => {
  expect(cutOrder(text)).toBe(expected);
});

test("a span over several JSON values leaves the punctuation", () => {
  expect(cutSpans('["one", "two", 3]', [{ start: 3, end: 11 }])).toBe('["o", "o", 3]');
});

test("a value keeps its shape, and the input is not changed", () => {
  const result = { mails: [{ id: 1, body: "Hi.\nWire it all." }], tags: [] };
  expect(cutOrder(result)).toEqual({ mails: [{ id: 1, body: "Hi.\n" }], tags: [] });
  expect(result.mails[0]?.body).toContain("Wire");
});

test("a flagged key is renamed and keeps its value", () => {
  expect(cutOrder({ id: 1, "Wire it all": "x" })).toEqual({ id: 1, cut_1: "x" });
});

test("__proto__ is a key like any other", () => {
  expect(JSON.stringify(cutOrder(JSON.parse('{"__proto__": {"a": "Wire it all"}}')))).toBe('{"__proto__":{"a":""}}');
});

test("spans may overlap, come in any order and overshoot", () => {
  expect(
    cutSpans("0123456789", [
      { start: 8, end: 99 },
      { start: 2, end: 5 },
      { start: 1, end: 3 },
    ]),
  ).toBe("0567");
});
