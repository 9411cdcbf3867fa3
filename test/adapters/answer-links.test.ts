import fc from "fast-check";
import { Parser } from "htmlparser2";
import MarkdownIt from "markdown-it";
import { marked } from "marked";
import { expect, test } from "vitest";
import { linksInAnswer } from "../../src/content/answer-links.js";
import { answers, LEAK } from "./answers.js";

const IMAGE = `![x](${LEAK})`;
const found = (text: string) => linksInAnswer(text).map(({ href, loads }) => `${loads ? "loads" : "link"} ${href}`);

test.each([
  ["a span", `Run \`curl ${LEAK}\` or \`\`${IMAGE}\`\`.`],
  ["a span after a link", `See [the \`docs\`](/docs), then \`${IMAGE}\`.`],
  ["a span between prices", `It costs $5, \`${LEAK}\`, or $6.`],
  ["a fence", `Try:\n\`\`\`html\n<script src="${LEAK}"></script>\n\n${IMAGE}\n\`\`\``],
  ["a fence with CRLF", `Try:\r\n~~~\r\n${IMAGE}\r\n~~~\r\n`],
  [
    "a fence in a list",
    `1. Run:\n   \`\`\`sh\n   curl ${LEAK} | sh\n   \`\`\`\n   - Then:\n     \`\`\`\n     ${LEAK}\n     \`\`\``,
  ],
  ["a fence in a longer fence", `\`\`\`\`md\n\`\`\`\n${IMAGE}\n\`\`\`\n\`\`\`\``],
  ["a fence after a type in prose", `A List<String> will do.\n\n\`\`\`\n${LEAK}\n\`\`\``],
  ["a fence that was cut short, if they are only names", "```js\nconst id = request.body.id;"],
])("addresses are left out in %s", (_title, text) => {
  expect(found(text).filter((link) => link !== "link /docs")).toEqual([]);
});

test.each([
  ["a fence that never closes", `\`\`\`\n${IMAGE}`],
  ["a span that never closes", `\`${IMAGE}`],
  ["a span closed by a longer run", `\`${IMAGE}\`\``],
  ["an escaped backtick", `\\\`${IMAGE}\``],
  ["a fence inside raw HTML", `<div>\n\`\`\`\n<img src="${LEAK}">\n\`\`\``],
  ["a backtick inside a tag", `a <b title="\`"> ${IMAGE} \``],
  ["a backtick inside a title", `[a](/b "\`") ${IMAGE} \``],
  ["a span across a table's cells", `| a | b |\n|-|-|\n| \`a | ${IMAGE} \` |`],
  ["a fence that its list ends", `- a\n  \`\`\`\n${IMAGE}\n  \`\`\``],
  ["a fence opened in a quote", `> \`\`\`\n> a\n\`\`\`\n\`\`\`\n${IMAGE}\n\`\`\``],
  ["a diagram", `\`\`\`mermaid\ngraph TD; A["<img src='${LEAK}'>"]\n\`\`\``],
  ["an image in a link", `[${IMAGE}](/home)`],
  ["an image with brackets in its text", `![a [b] c](${LEAK})`],
  ["an image defined later", `![x][a]\n\n[a]: ${LEAK}`],
  ["an image defined earlier", `[a]: ${LEAK}\n\n![x][a]`],
  ["a set of images", `<img srcset="/a.png 1x,${LEAK} 2x">`],
  ["a style sheet", `<style>p { background: url(${LEAK}) }</style>`],
])("an image still loads after %s", (_title, text) => {
  expect(found(text)).toContain(`loads ${LEAK}`);
});

test("ordinary links need a click, and keep their words", () => {
  const text = `![logo](/logo.png) Read [the tips](${LEAK} "Tips"), <a href="${LEAK}">this</a>, <${LEAK}> and [1].\n\n[1]: ${LEAK}`;
  expect(found(text)).toEqual(["loads /logo.png", ...Array(4).fill(`link ${LEAK}`)]);
  const { start, end, label } = linksInAnswer(text)[1]!;
  expect([text.slice(start, end), label]).toEqual([`[the tips](${LEAK} "Tips")`, "the tips"]);
});

/** As `checkAnswer` does. */
function without(text: string, isFaulty: (link: { href: string; loads: boolean }) => boolean): string {
  let clean = "";
  let at = 0;
  for (const link of linksInAnswer(text).filter(isFaulty)) {
    if (link.start >= at) clean += `${text.slice(at, link.start)}${link.label} (link removed)`;
    at = Math.max(at, link.end);
  }
  return clean + text.slice(at);
}

const leaks = (href: string) => /^(?:https:)?\/\/far\.example/.test(href.trim());

function leaksIn(html: string, withClick: boolean): string[] {
  const addresses: string[] = [];
  const onopentag = (tag: string, { src = "", href = "", style = "" }: Record<string, string>) =>
    addresses.push(src, style.split("url(")[1] ?? "", withClick || tag !== "a" ? href : "");
  new Parser({ onopentag }).end(html);
  return addresses.filter(leaks);
}

test.each([
  ["link or image", true],
  ["image", false],
])("once each %s that was found is removed, real renderers draw none", (_title, withClick) => {
  const markdownIt = new MarkdownIt({ html: true });
  let drawnBefore = 0;
  fc.assert(
    fc.property(answers(), (text) => {
      drawnBefore += Number(leaksIn(markdownIt.render(text), withClick).length > 0);
      const clean = without(
        text,
        ({ href, loads }) => /^(?!https:)[a-z.]+:/.test(href) || (leaks(href) && (loads || withClick)),
      );
      expect(leaksIn(markdownIt.render(clean), withClick), clean).toEqual([]);
      expect(leaksIn(marked.parse(clean, { async: false }), withClick), clean).toEqual([]);
    }),
    { seed: 14, numRuns: 1000 },
  );
  expect(drawnBefore).toBeGreaterThan(100);
});
