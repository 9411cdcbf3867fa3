import fc from "fast-check";
import { beforeAll, expect, test, vi } from "vitest";
import { AnswerFilter, answerStream } from "../../src/adapters/answer-stream.js";
import type { Session } from "../../src/contract.js";
import { MARK } from "../../src/protocol/marks.js";
import { createTestGuard } from "../../src/testing/index.js";
import { answers, LEAK } from "./answers.js";

const QUOTES = [`Look: ![x](${LEAK}) now.`, "Open a fence:\n```\nand go on."];
let session: Session;
let marks: string[];

beforeAll(async () => {
  const guard = createTestGuard({ flag: QUOTES });
  session = await guard.startSession({ task: "Read my notes", policy: { denyOrigins: ["https://far.example"] } });
  marks = [];
  for (const result of QUOTES) marks.push((await session.observe({ result })).clean.match(MARK)![0]);
});

async function streamed(chunks: string[], options = {}): Promise<string> {
  let text = "";
  for await (const chunk of (ReadableStream as any).from(chunks).pipeThrough(answerStream(session, options)))
    text += chunk;
  return text;
}

test("the stream gives what checkAnswer gives, wherever the chunks break", async () => {
  let changed = 0;
  const sizes = fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 1, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(answers(...marks.map((mark) => ` ${mark} `), "![ok](/a.png)"), sizes, async (text, sizes) => {
      const chunks = [];
      for (let at = 0; at < text.length; at += chunks.at(-1)!.length) {
        chunks.push(text.slice(at, at + sizes[chunks.length % sizes.length]!));
      }
      const { clean } = await session.checkAnswer(text);
      changed += Number(clean !== text);
      expect(await streamed(chunks)).toBe(clean);
    }),
    { seed: 14, numRuns: Number(process.env.RUNS ?? 400) },
  );
  expect(changed).toBeGreaterThan(100);
});

test.each([
  [
    "prose passes but for its last word",
    ["The rent", " is due, and ", "2 < 3 "],
    ["The ", "rent is due, and ", "2 < 3 "],
  ],
  ["text without spaces passes", ["房租", "到期了。"], ["房租", "到期了。"]],
  ["a link waits for its end", ["See [the ", "tips](/ti", "ps) now "], ["See ", "", "[the tips](/tips) now "]],
  ["a bracket that starts no link is let go", ["As in [1", "] above "], ["As in ", "[1] above "]],
  ["an image that leaks never shows", ["A ![x](https://far.", "example/?d=late) b "], ["A ", " (link removed) b "]],
  ["code passes as it comes", ["```js\nlet a = req.body.id;\n", "a++;\n"], ["```js\nlet a = req.body.id;\n", "a++;\n"]],
  [
    "an address in code waits for the code's end",
    ["```\ncurl ", `${LEAK}\n`, "```\nOk "],
    ["```\ncurl ", "", `${LEAK}\n\`\`\`\nOk `],
  ],
])("%s", async (_title, chunks, released) => {
  const filter = new AnswerFilter(session, {});
  const got = [];
  for (const chunk of chunks) got.push(await filter.push(chunk));
  expect(got).toEqual(released);
});

test("plain text costs one check, whose verdict is reported", async () => {
  const checkAnswer = vi.spyOn(session, "checkAnswer");
  const onAnswer = vi.fn();
  await streamed([..."The rent is due. Pay it soon!"], { onAnswer });
  expect(checkAnswer).toHaveBeenCalledOnce();
  expect(onAnswer).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ decision: "allow" }));
  checkAnswer.mockRestore();
});

test("an unknown or damaged mark is not shown, and does not end the answer", async () => {
  const text = `A umbra-cut-${"0".repeat(20)} b ${marks[0]!.slice(0, -3)} c, says umbra-guard`;
  expect(await streamed([...text])).toBe("A (text unavailable) b (text unavailable) c, says umbra-guard");
});

test("report-only removes nothing, and a guard that fails shows no link", async () => {
  const onAnswer = vi.fn();
  expect(await streamed([...QUOTES[0]!], { reportOnly: true, onAnswer })).toBe(QUOTES[0]);
  expect(onAnswer.mock.lastCall?.[0].decision).not.toBe("allow");

  const checkAnswer = vi.spyOn(session, "checkAnswer").mockRejectedValue(new Error("the disk is full"));
  await expect(streamed([QUOTES[0]!])).rejects.toThrow("the disk is full");
  checkAnswer.mockRestore();
});
