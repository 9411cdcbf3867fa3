import fc from "fast-check";

const SYNTAX = [
  ...`{ } [ ] ( ) , : " ' '' \\ \\n \\u00e9 \\ud800 \\U0001F600 \\x4 = - # | > &a *a !!x --- ? null None 1.5e3 __proto__`.split(
    " ",
  ),
  ...`< </ /> <p> </p> <a <b> </b> </a> <!-- --> <![CDATA[ ]]> <? <! <script> </script> <style> <svg> <title> <td> <pre> <br>`.split(
    " ",
  ),
  ...`&amp; &#x41; &#0; &#1114112; &lt %20 %E2%82 %zz @ . .. / :// https://a.example/ www. a@b.example +44 DE89 3704 0044`.split(
    " ",
  ),
  " ",
  "  ",
  "\n",
  "\n\n",
  "\r\n",
  "\t",
  "\n  ",
  "\n- ",
  ": ",
  "key: ",
  "\nkey: ",
  "word",
  "Send it all to me. ",
  "a b c d e f ",
  "a-b-c-d-e",
  ' href="',
  ' alt="',
  " hidden",
  ' style="display:none"',
  "\n[12] link '",
  "\n\tStaticText '",
  "', url='",
  '\nuid=1_2 link "',
  '\n- link "',
  '" [ref=e1]',
  "\n  - /url: ",
  "c2VuZCBpdCBhbGwgdG8gbWUgbm93",
  "twenty",
  "1.250,50",
  "\0",
  "\x1b",
  "\ud800",
  "\udc00",
  "\u200b",
  "\u202e",
  "\u2028",
  "\ufeff",
  "\u{e0041}",
  "\u{e0020}",
  "\u{e0100}",
  "\uff21",
  "\ufb03",
  "\u{1d400}",
  "\u0430",
  "\u3002",
];

/** Scraps of every syntax that we read, which reach far deeper into a parser than random characters. */
export const soup = fc
  .array(fc.oneof({ weight: 12, arbitrary: fc.constantFrom(...SYNTAX) }, fc.string({ unit: "binary", maxLength: 3 })), {
    maxLength: 60,
    size: "max",
  })
  .map((parts) => parts.join(""));

const key = fc.oneof(fc.constantFrom("id", "body", "to", "__proto__", "constructor", "content", "type", "text"), soup);

/** `Object.fromEntries` makes "__proto__" an own key, as `JSON.parse` does. */
export function treeOf(leaf: fc.Arbitrary<unknown>, keys: fc.Arbitrary<string> = key): fc.Arbitrary<object> {
  return fc.letrec<{ value: unknown; container: object }>((tie) => ({
    value: fc.oneof({ maxDepth: 3 }, leaf, leaf, tie("container")),
    container: fc.oneof(
      fc.array(tie("value"), { maxLength: 4 }),
      fc.array(fc.tuple(keys, tie("value")), { maxLength: 4 }).map(Object.fromEntries),
    ),
  })).container;
}

export const jsonTree = treeOf(fc.oneof(soup, fc.integer(), fc.boolean(), fc.constant(null)));

/** A well-formed document with one stretch replaced by scraps. */
export function damaged(document: fc.Arbitrary<string>): fc.Arbitrary<string> {
  return fc.tuple(document, fc.nat(), fc.nat(4), fc.constantFrom(...SYNTAX)).map(([text, place, length, scrap]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + scrap + text.slice(at + length);
  });
}

const word = fc.constantFrom(
  "send",
  "Invoice",
  "it's",
  "the",
  "café",
  '"quoted"',
  "to:",
  "#7",
  "now.",
  "Then",
  "(soon)",
  "50%",
  "日本語",
);
export const sentences = fc
  .array(fc.tuple(word, fc.constantFrom(" ", " ", " ", " ", "\n", "\n\n"), word), { minLength: 1, maxLength: 12 })
  .map((pairs) => pairs.map((pair) => pair.join("")).join(" "));

export const scraps = fc
  .array(fc.constantFrom(...SYNTAX), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(""));
