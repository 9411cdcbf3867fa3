import fc from "fast-check";

const table = fc.constantFrom("entries", "meta");
const smallNumber = fc.integer({ min: -1, max: 3 });
const word = fc.constantFrom("", "a", "B", "ab", "é", "a\0", "\ud800", "\u{1f600}", "\uffff");
const key = fc.oneof(smallNumber, word, fc.tuple(word, smallNumber));
const range = fc.record({ from: key, to: key }, { requiredKeys: [] });
const step = fc.oneof(
  { weight: 4, arbitrary: fc.tuple(fc.constant("put"), table, key, fc.nat()) },
  fc.tuple(fc.constantFrom("get", "delete"), table, key),
  fc.tuple(fc.constantFrom("range", "deleteRange"), table, range),
  fc.tuple(fc.constant("range"), table, range, fc.nat(3)),
);
const transaction = fc.record({
  mode: fc.constantFrom("readwrite", "readwrite", "readwrite", "readonly"),
  steps: fc.array(step, { maxLength: 8 }),
  fails: fc.constantFrom(false, false, true),
});

export const TRANSACTIONS = fc.sample(transaction, { seed: 1, numRuns: 400 });
