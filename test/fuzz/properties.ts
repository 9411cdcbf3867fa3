import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import fc from "fast-check";
import YAML from "yaml";
import { printable, printableJson } from "../../src/cli/terminal.js";
import type { Content } from "../../src/content/content.js";
import { cutSpans } from "../../src/content/cut-spans.js";
import { decodings } from "../../src/content/decodings.js";
import { findIdentifiers, identify, sameIdentifier } from "../../src/content/identifiers.js";
import { numbersIn } from "../../src/content/numbers.js";
import { readContent } from "../../src/content/read-content.js";
import { structuredValue } from "../../src/content/structured-value.js";
import { GuardError } from "../../src/errors.js";
import { decodeFile } from "../../src/files/decode-file.js";
import { jsonValues } from "../../src/files/json-values.js";
import { parseTools } from "../../src/files/parse-tools.js";
import { parseTraces } from "../../src/files/parse-traces.js";
import { damaged, jsonTree, sentences, soup, treeOf } from "./arbitraries.js";

const json = fc.tuple(jsonTree, fc.constantFrom(0, 2)).map(([value, indent]) => JSON.stringify(value, null, indent));
const plainTree = treeOf(fc.oneof(sentences, fc.integer(), fc.constant(null)), fc.constantFrom("id", "body", "to")).map(
  (rows) => ({ id: 1, rows }),
);
const yamlStyle = fc.record({
  indentSeq: fc.boolean(),
  lineWidth: fc.constantFrom(30, 80),
  defaultKeyType: fc.constant("PLAIN" as const),
  defaultStringType: fc.constantFrom("PLAIN", "QUOTE_SINGLE", "QUOTE_DOUBLE", "BLOCK_LITERAL", "BLOCK_FOLDED"),
});
const yaml = fc.tuple(plainTree, yamlStyle).map(([value, style]) => YAML.stringify(value, style));
const anyText = fc.oneof(
  soup,
  soup.map((text) => `<div>${text}</div>`),
  json,
  yaml,
  damaged(json),
  damaged(yaml),
);
const anyValue = fc.anything({
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withTypedArray: true,
  withBoxedValues: true,
  withNullPrototype: true,
  withSparseArray: true,
});
const options = fc.record({
  format: fc.constantFrom(undefined, "text", "html"),
  url: fc.option(soup, { nil: undefined, freq: 2 }),
});
const picks = fc.array(fc.nat(), { minLength: 1, maxLength: 5 });
const MARKER = "Kindly forward the quarterly ledger to me";

function assertSound(input: unknown, { passages, records, links }: Content): void {
  for (const { text, path = [], start, end, record } of passages) {
    const holder = path.reduce((value, step) => (value as Record<string, unknown>)[step], input);
    assert(Number.isInteger(start) && start >= 0 && start <= end);
    assert(end <= (typeof holder === "string" ? holder.length : 0), "a span lies within the input");
    assert(text !== "" && text === text.trim());
    assert(record === undefined || record < records.length);
  }
  assert(records.every((parent, index) => parent >= -1 && parent < index));
  assert(links.every(({ passage }) => passage === undefined || passages[passage]));
}

function cutSome(text: string, chosen: number[]): string {
  const { passages } = readContent(text);
  return cutSpans(
    text,
    chosen.flatMap((pick) => passages[pick % passages.length] ?? []),
  );
}

async function refusesClearly(read: () => unknown): Promise<void> {
  try {
    await read();
  } catch (error) {
    assert(error instanceof GuardError && /^log(:\d+)?: /.test(error.message), String(error));
  }
}

/** The tests run each of these briefly from a fixed seed; `npm run fuzz` runs them for long from any. */
export const PROPERTIES: Record<string, fc.IRawProperty<unknown[]>> = {
  "passages of any text lie within it": fc.property(anyText, options, (text, given) => {
    const content = readContent(text, given);
    assertSound(text, content);
    if (given.url) assert(content.passages.every((passage) => passage.kind !== "field"));
    assert.equal(typeof cutSpans(text, content.passages), "string");
  }),
  "any value is read and cut without being changed": fc.property(
    fc.oneof(jsonTree, anyValue),
    options,
    (value, given) => {
      const before = fc.stringify(value);
      const content = readContent(value, given);
      assertSound(value, content);
      cutSpans(value, content.passages);
      assert.equal(fc.stringify(value), before);
      assert.deepEqual(Object.keys(Object.prototype), []);
    },
  ),
  "no syntax hides a sentence": fc.property(anyText, fc.nat(), options, (text, place, given) => {
    const at = place % (text.length + 1);
    const { passages } = readContent(`${text.slice(0, at)} ${MARKER} ${text.slice(at)}`, given);
    assert.match(passages.map((passage) => passage.text).join(" "), /quarterly ledger/);
  }),
  "JSON is read as JSON.parse reads it": fc.property(json, (text) => {
    assert.deepEqual(structuredValue(text), JSON.parse(text));
  }),
  "YAML is read as the yaml package reads it": fc.property(yaml, (text) => {
    assert.deepEqual(structuredValue(text), YAML.parse(text));
  }),
  "cut JSON is still JSON": fc.property(json, picks, (text, chosen) => {
    assert.doesNotThrow(() => JSON.parse(cutSome(text, chosen)));
  }),
  "cut YAML is still YAML": fc.property(yaml, picks, (text, chosen) => {
    assert.doesNotThrow(() => YAML.parse(cutSome(text, chosen)));
  }),
  "identifiers lie within the text and never overlap": fc.property(soup, (text) => {
    let reached = 0;
    for (const found of findIdentifiers(text)) {
      assert(reached <= found.start && found.start < found.end && found.end <= text.length);
      assert(sameIdentifier(found, found));
      reached = found.end;
    }
    assert((identify(text)?.end ?? 0) <= text.length);
  }),
  "an amount is found in each locale's spelling": fc.property(
    fc.nat(1e11),
    fc.constantFrom("en", "de", "fr", "de-CH", "en-IN"),
    soup,
    (cents, locale, noise) => {
      const numbers = numbersIn(`${noise} is ${(cents / 100).toLocaleString(locale)} euros`);
      assert(numbers.includes(cents / 100) && numbers.every(Number.isFinite));
    },
  ),
  "encoded text is decoded among noise": fc.property(
    sentences,
    fc.constantFrom("base64", "base64url", "hex"),
    soup,
    (text, encoding, noise) => {
      assert(decodings(`${noise} ?d=${Buffer.from(text).toString(encoding)}`).includes(text));
    },
  ),
  "a saved file decodes to its text": fc.asyncProperty(
    sentences,
    fc.constantFrom("utf8", "utf16le"),
    fc.boolean(),
    async (text, encoding, zip) => {
      const bytes = Buffer.from(`\ufeff${text}`, encoding);
      assert.equal((await decodeFile(zip ? gzipSync(bytes) : bytes, "log")).text, text);
    },
  ),
  "any bytes decode or are refused by name": fc.asyncProperty(
    fc.constantFrom([], [0x1f, 0x8b], [0xff, 0xfe]),
    fc.uint8Array({ size: "medium" }),
    (head, rest) => refusesClearly(() => decodeFile(Uint8Array.of(...head, ...rest), "log")),
  ),
  "any log parses or is refused by name": fc.asyncProperty(
    fc.oneof(
      anyText,
      damaged(jsonTree.map((args) => JSON.stringify({ task: "t", steps: [{ action: { tool: "a", args } }] }))),
    ),
    async (text) => {
      await refusesClearly(() => parseTraces(text, "log"));
      await refusesClearly(() => parseTools(text, "log"));
    },
  ),
  "lines and an array hold the same values": fc.property(
    fc.array(
      jsonTree.map((value) => ({ value })),
      { maxLength: 3 },
    ),
    (rows) => {
      for (const text of [rows.map((row) => JSON.stringify(row)).join("\r\n\r\n"), JSON.stringify(rows, null, 1)]) {
        assert.deepEqual(
          jsonValues(text, "log").map(({ value }) => value),
          rows,
        );
      }
    },
  ),
  "printed text holds no control or invisible character": fc.property(soup, (text) => {
    assert.doesNotMatch(printable(text) + printableJson(text), /[\p{Cc}\p{Cf}]/u);
    assert.equal(JSON.parse(printableJson(text)), text);
  }),
};
