import fc from "fast-check";
import { expect, test } from "vitest";
import { parseDevtoolsSnapshot } from "../../src/adapters/browser/devtools-snapshot.js";
import { type PageNode, submitTargets, targetAt } from "../../src/adapters/browser/page.js";
import { parsePlaywrightSnapshot } from "../../src/adapters/browser/playwright-snapshot.js";

const playwrightPage = (yaml: string) =>
  parsePlaywrightSnapshot(`### Page\n- Page URL: https://shop.example/a\n### Snapshot\n\`\`\`yaml\n${yaml}\n\`\`\``);

test("a reference in a name or in text is not a reference", () => {
  const { nodes } = playwrightPage(`- paragraph [ref=e3]: text [ref=e9] here
- text: button "Next" [ref=e9]
- 'button "it''s [ref=e9] #1: ok" [ref=e4]'
- button "a \\" [ref=e9]" [ref=e5]: z`);
  expect(nodes.map(({ ref, label }) => [ref, label])).toEqual([
    ["e3", "text [ref=e9] here"],
    [undefined, 'button "Next" [ref=e9]'],
    ["e4", "it's [ref=e9] #1: ok"],
    ["e5", 'a " [ref=e9]'],
  ]);
});

test("quotes in a DevTools name neither cut it short nor give a false address", () => {
  const { nodes } = parseDevtoolsSnapshot(`uid=1_0 RootWebArea url="https://shop.example/"
  uid=1_1 button "Say "hi" and delete all" focusable focused
  uid=1_2 link "Go" url="https://bank.example/" now" url="https://keep.example/"
  uid=1_3 textbox "Name" required value="Kim"`);
  expect(nodes.slice(1)).toMatchObject([
    { label: 'Say "hi" and delete all', focused: true },
    { href: "https://keep.example/" },
    { label: "Name", focused: false },
  ]);
});

test.each([
  [
    "the row of buttons that ends the form",
    '  - button "Cancel"\n  - button "Pay"\n  - text: or\n  - button "Help"',
    ["Cancel", "Pay"],
  ],
  ["never a button outside the form", '- button "Delete"', ["Submit Card"]],
])("Enter in a field presses %s", (_title, rest, labels) => {
  const page = playwrightPage(`- main:\n  - form "Pay":\n    - textbox "Card"\n${rest.replace(/^/gm, "  ")}`);
  expect(submitTargets(page, page.nodes[2] as PageNode).map(({ label }) => label)).toEqual(labels);
});

test("no text breaks either reader", () => {
  const piece = fc.constantFrom(
    "\n",
    "  ",
    "- ",
    "uid=1_2 ",
    "link",
    "button",
    ' "',
    '"',
    "'",
    ": ",
    "\\",
    " [ref=e1]",
    "/url: ",
    ' url="',
    "```",
  );
  fc.assert(
    fc.property(fc.array(fc.oneof(piece, fc.string()), { size: "medium" }), (pieces) => {
      for (const page of [playwrightPage(pieces.join("")), parseDevtoolsSnapshot(pieces.join(""))]) {
        for (const node of page.nodes) expect(targetAt(page, node).role).toMatch(/^\S+$/);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});
