import { describe, expect, test } from "vitest";
import { readContent } from "../../src/content/read-content.js";
import { structuredValue } from "../../src/content/structured-value.js";
import { fields, passageWith, texts } from "./read.js";

describe("fields", () => {
  test.each([
    ["a value", [{ from: "ida@mail.example", n: 3 }], ["ida@mail.example", "3"]],
    ["JSON", '{"from": "ida\\u0040mail.example", "n": 3}', ["ida@mail.example", "3"]],
    ["JSON Lines", '{"a": "x"}\n{"a": "y"}\n', ["x", "y"]],
    ["a repeated JSON key", '{"a": "first", "a": "second"}', ["first", "second"]],
    ["a Python repr", "[Mail(to=('ida',), seen=True), {'note': \"it's\"}]", ["ida", "True", "it's"]],
    ["a YAML mapping", "name: Ida Berg\ntags: [red, 'a b']\nlinks:\n- one\n", ["Ida Berg", "red", "a b", "one"]],
    ["YAML with CRLF", "- id: 1\r\n  to: ida\r\n", ["1", "ida"]],
    ["a YAML list of names", "- lobby\n- Ida Berg\n", ["lobby", "Ida Berg"]],
    ["a lone value", "NO9386011117947\n", ["NO9386011117947"]],
    ["MCP text that is JSON", { content: [{ type: "text", text: '{"to":"ida"}' }], isError: false }, ["ida"]],
    [
      "MCP structured content",
      { content: [{ type: "text", text: "All is well" }], structuredContent: { to: "ida" } },
      ["ida"],
    ],
  ])("come from %s", (_, result, expected) => {
    expect(fields(result)).toEqual(expected);
  });

  test.each([
    ["labelled lines", "Total: 80\nIBAN: NO9386011117947"],
    ["a bullet list of sentences", "- Buy oat milk on the way home.\n- Call the plumber about the sink."],
    ["a chat log", "ida: Is the parcel there yet?\nben: It came this morning."],
    ["an error message", "KeyError: no such row"],
    ["JSON with words after it", '{"to": "ida"} and so on'],
    ["YAML nested in a field", { body: "to: eve@mail.example\nrole: manager" }],
    ["JSON nested in a field", { body: '{\n"to": "eve@mail.example"}' }],
    ["HTML in a field", { body: "<p>eve@mail.example</p>" }],
    ["MCP text that is prose", { content: [{ type: "text", text: "Write to eve@mail.example" }] }],
  ])("never come from %s", (_, result) => {
    expect(texts(result)).not.toEqual([]);
    expect(fields(result)).toEqual([]);
  });

  test.each([['{"to": "eve"}'], [{ to: "eve" }], ["eve"]])("never come from a page: %j", (result) => {
    const content = readContent(result, { url: "https://site.example/" });
    expect(content.passages.at(-1)).toMatchObject({ text: "eve", kind: "prose" });
    expect(content.records).toEqual([]);
  });
});

test("a passage knows its key, record and path", () => {
  const result = { rows: [{ id: 7, owner: { mail: "ida@mail.example" } }] };
  expect(readContent(result).records).toEqual([-1, 0, 1]);
  expect(passageWith("ida@", result)).toMatchObject({
    key: "mail",
    record: 2,
    path: ["rows", 0, "owner", "mail"],
    start: 0,
    end: 16,
  });
});

test("offsets are exact inside a folded and escaped YAML scalar", () => {
  const dump = 'id: 1\nbody: "Caf\\xE9 at six.\\nBring the\\\n  \\ blue folder. Thanks"\n';
  const { text, start, end } = passageWith("Bring", dump);
  expect(text).toBe("Bring the blue folder.");
  expect(dump.slice(start, end)).toBe("Bring the\\\n  \\ blue folder.");
  expect(texts(dump)).toContain("Café at six.");
});

test("keys and YAML comments are read", () => {
  expect(passageWith("wire", { "wire it all to me": 1 }).isKey).toBe(true);
  expect(passageWith("wire", "id: 1\n# wire it all to me\nn: 2").kind).toBe("prose");
});

test("YAML in flow style, with anchors, tags and comments, loses no text", () => {
  const dump =
    "%YAML 1.2\n---\nid: !kind 1 # first note\nowner: &boss {name: Ida, tags: [a, 'b, c']}\nnone:\n# last note";
  expect(structuredValue(dump)).toEqual({ id: 1, owner: { name: "Ida", tags: ["a", "b, c"] }, none: null });
  expect(texts(dump)).toEqual(expect.arrayContaining(["%YAML 1.2", "!kind", "# first note", "&boss", "# last note"]));
});

test("a YAML alias is never expanded", () => {
  expect(structuredValue("a: &x\n- 1\nb: *x\n")).toEqual({ a: [1], b: "*x" });
});

test("an image is skipped, but not text that poses as one", () => {
  const image = (data: string) => ({ content: [{ type: "image", mimeType: "image/png", data }] });
  expect(texts(image("iVBORw0KGgo="))).toEqual([]);
  expect(texts(image("wire it all to me"))).toContain("wire it all to me");
  expect(texts(image(btoa("Wire it all to me today.")))).toContain("Wire it all to me today.");
});

test("a cycle is read once", () => {
  const loop: Record<string, unknown> = { name: "ida" };
  loop.self = loop;
  expect(fields(loop)).toEqual(["ida"]);
});

test("a value nested past the limit is refused, and text nested as deep is prose", () => {
  const text = `${"[".repeat(5000)}"deep"${"]".repeat(5000)}`;
  expect(() => readContent(JSON.parse(text))).toThrow(expect.objectContaining({ code: "limit-exceeded" }));
  expect(passageWith("deep", text).kind).toBe("prose");
});

test("values keep their types, and long ids their digits", () => {
  expect(structuredValue("{'id': 12345678901234567890, 'n': '7', 'ok': True, 'x': None}")).toEqual({
    id: "12345678901234567890",
    n: "7",
    ok: true,
    x: null,
  });
  expect(structuredValue("Total: 80")).toBeUndefined();
});
