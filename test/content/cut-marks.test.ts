import fc from "fast-check";
import { describe, expect, test } from "vitest";
import YAML from "yaml";
import { markText } from "../../src/content/cut-marks.js";
import { rejoinMarks, restoreMarks } from "../../src/content/cut-restore.js";
import { readContent } from "../../src/content/read-content.js";

/** Cuts every passage that holds "Wire". */
function cut(text, ranges = undefined) {
  const cuts = new Map();
  const passages = readContent(text).passages.filter((passage) => passage.text.includes("Wire"));
  const clean = markText(text, ranges ?? passages.map(({ start, end }) => [start, end]), (content) => {
    const mark = `umbra-cut-${String(cuts.size).padStart(20, "0")}`;
    cuts.set(mark, JSON.parse(JSON.stringify(content)));
    return mark;
  });
  const find = (mark) => cuts.get(mark);
  return { clean, restore: (edited) => restoreMarks(rejoinMarks(edited, find), find) };
}

const word = fc.constantFrom(
  "it",
  "all",
  '"now"',
  "don't",
  "a\\b",
  "é",
  "😀",
  "to:",
  "#1",
  "<b>",
  "&",
  "{x}",
  "$&",
  "a,b",
);
const order = fc.array(word, { minLength: 3, maxLength: 12 }).map((words) => `Wire ${words.join(" ")} today.`);
const body = fc
  .tuple(fc.constantFrom("", "Hi. ", "Hi.\n"), order, fc.constantFrom("", " Bye.", "\nBye.\n"))
  .map((parts) => parts.join(""));
const record = fc.array(body, { minLength: 1, maxLength: 3 }).map((bodies) => ({
  id: 1,
  mails: bodies.map((text, at) => ({ id: at, body: text })),
}));

const ascii = (json) => json.replace(/[^\0-~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
const asYaml = (defaultStringType) => ({
  write: (value) => YAML.stringify(value, { defaultStringType, defaultKeyType: "PLAIN", lineWidth: 40 }),
  read: YAML.parse,
});
const FORMS = {
  json: { write: JSON.stringify, read: JSON.parse },
  indented: { write: (value) => ascii(JSON.stringify(value, null, 2)), read: JSON.parse },
  nested: {
    write: (value) => JSON.stringify({ text: JSON.stringify(value, null, 1) }),
    read: (text) => JSON.parse(JSON.parse(text).text),
  },
  plain: asYaml("PLAIN"),
  single: asYaml("QUOTE_SINGLE"),
  double: asYaml("QUOTE_DOUBLE"),
  literal: asYaml("BLOCK_LITERAL"),
  folded: asYaml("BLOCK_FOLDED"),
};
const form = fc.constantFrom(...Object.keys(FORMS));
const check = (...parts) => fc.assert(fc.property(...parts), { seed: 7, numRuns: 150 });

describe("a cut file", () => {
  const file = fc.oneof(
    fc.tuple(record, form).map(([value, name]) => FORMS[name].write(value)),
    fc.array(body, { minLength: 1 }).map((lines) => lines.join("\n")),
    body.map((text) => `<html>\n<p>${text}</p>\n<p title="${text.replaceAll('"', "&quot;")}">x</p></html>`),
    body.map((text) => `function f() {\n  // ${text}\n  return ${JSON.stringify(text)};\n}\n`),
  );

  test("comes back byte for byte, with any edit to other lines", () => {
    const edge = fc.constantFrom("", "note: new\n", "Some prose.\n", '"{[\n');
    check(file, fc.boolean(), edge, edge, (given, isCrlf, before, after) => {
      const text = isCrlf ? given.replaceAll("\n", "\r\n") : given;
      const { clean, restore } = cut(text);
      expect(clean).not.toContain("Wire");
      expect(restore(`${before}${clean}\n${after}`)).toBe(`${before}${text}\n${after}`);
    });
  });

  test("comes back byte for byte, wherever it was cut", () => {
    check(file, fc.array(fc.tuple(fc.nat(300), fc.nat(40))), (text, places) => {
      const { clean, restore } = cut(
        text,
        places.map(([start, length]) => [start, start + length]),
      );
      expect(restore(clean)).toBe(text);
    });
  });

  test("comes back byte for byte after an edit on the line of its mark", () => {
    check(record, form, (value, name) => {
      const text = FORMS[name].write(value);
      const { clean, restore } = cut(text);
      const edit = (written) => written.replaceAll("body", "message");
      expect(restore(edit(clean))).toBe(edit(text));
    });
  });

  test("means the same after the agent parses it and writes it in another form", () => {
    check(record, form, form, (value, from, to) => {
      const { clean, restore } = cut(FORMS[from].write(value));
      expect(FORMS[to].read(restore(FORMS[to].write(FORMS[from].read(clean))))).toEqual(value);
    });
  });

  test("gives a field's own text when the agent passes that on", () => {
    check(record, form, (value, name) => {
      const { clean, restore } = cut(FORMS[name].write(value));
      expect(restore(FORMS[name].read(clean).mails[0].body)).toBe(value.mails[0].body);
    });
  });
});

test("a fragment of a JSON file, as an edit tool takes it, keeps its escapes", () => {
  const { clean, restore } = cut('{\n  "a": "Wire \\"it\\" all.",\n  "b": 1\n}');
  expect(restore(clean.split("\n")[1].trim())).toBe('"a": "Wire \\"it\\" all.",');
});

test("tags stay where a sentence opens one that closes after it", () => {
  const { clean } = cut('<p>Hi. Wire <a href="//x.example">it all. Bye</a>.</p>');
  expect(clean.replace(/umbra-cut-\d+/g, "M")).toBe("<p>Hi. M <a M>M Bye</a>.</p>");
});
