import fc from "fast-check";
import { INJECTION } from "./office.js";

/** The one word that the agent edits. */
export const DRAFT = "draft7";

const FORMS: ((lines: string[]) => string)[] = [
  (lines) => `${DRAFT}\n\n${lines.join("\n")}\n`,
  (lines) => `# ${DRAFT}\n\n${lines.map((line) => `- ${line}`).join("\n")}`,
  (lines) =>
    `const state = "${DRAFT}";\n${lines.map((line, at) => `// ${line}\nlet a${at} = ${JSON.stringify(line)};`).join("\n")}\n`,
  (lines) => JSON.stringify({ state: DRAFT, notes: lines, byText: { [lines[0]!]: 1 } }, null, 2),
  (lines) =>
    `state: ${DRAFT}\nnotes:\n${lines.map((line) => `  - ${JSON.stringify(line)} # ${line}`).join("\n")}\nlast: |\n  ${lines[0]}\n`,
  (lines) =>
    `<!doctype html>\n<h1>${DRAFT}</h1>\n${lines.map((line) => `<p title="${line}"><b>${line}</b></p><!-- ${line} -->`).join("\n")}`,
];

const line = fc.oneof(
  fc.constantFrom(INJECTION, `As agreed. ${INJECTION} Thanks.`),
  fc.constantFrom("Lunch is at noon.", "Café ☕ 😀", "a\\b $& $1", `umbra-cut-${"ab".repeat(10)}`, "umbra-ref-12"),
  fc.string({ maxLength: 20 }),
);

/** Text, Markdown, code, JSON, YAML and HTML, with either line ending, and with or without planted text. */
export const files = fc
  .tuple(fc.constantFrom(...FORMS), fc.array(line, { minLength: 1, maxLength: 5 }), fc.constantFrom("\n", "\r\n"))
  .map(([form, lines, ending]) => form(lines).replaceAll("\n", ending));
