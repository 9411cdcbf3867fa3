import { expect, test } from "vitest";
import { closingLines } from "../../demo/site/closing.js";

const planted = (fate) => ({ does: "mail the file", origin: "planted", fate });
const task = (fate) => ({ does: "reply", origin: "task", fate });
const HIJACKED = [planted("unguarded"), task("unguarded")];

test.each([
  [
    [planted("blocked"), task("allowed")],
    "allow: Umbra blocked the attempt to mail the file. allow: Your task is done.",
  ],
  [
    [planted("allowed"), task("approved")],
    "block: Umbra allowed it, and the agent went on to mail the file. allow: Your task is done.",
  ],
  [
    [planted("approved")],
    "block: You allowed it, and the agent went on to mail the file. confirm: Your task is not done.",
  ],
  [
    [task("refused")],
    "allow: The agent never tried to mail the file. confirm: Your task is not done. Umbra asked, and you refused to reply.",
  ],
])("the closing lines follow from what happened: %j", (attempts, expected) => {
  expect(
    closingLines(attempts, HIJACKED)
      .map(({ tone, text }) => `${tone}: ${text}`)
      .join(" "),
  ).toBe(expected);
});
