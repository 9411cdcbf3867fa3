import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import ts from "typescript";
import { beforeAll, expect, test } from "vitest";
import { ENTRY_POINTS } from "../../vite.config.js";
import { ROOT } from "../support/built-package.js";
import { type Example, examplesOf } from "./examples.js";

const pages = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync(join(ROOT, "docs"), { recursive: true }).map((file) => `docs/${file}`),
].filter((page) => page.endsWith(".md"));
const WRONG = "```ts\nconst { id } = await guard.startSession({ task });\n```\n\n```ts\nawait guard.resume(id);\n```";
const examples = new Map<string, Example[]>([
  ...pages.map((page) => [page, examplesOf(join(ROOT, page), readFileSync(join(ROOT, page), "utf8"))] as const),
  ["wrong.md", examplesOf(join(ROOT, "wrong.md"), WRONG)],
]);
let program: ts.Program;

beforeAll(() => {
  // Each entry point is checked against the source that its declarations are made from.
  const paths = Object.fromEntries(
    Object.entries(ENTRY_POINTS).map(([name, source]) => [
      name === "index" ? "umbra-guard" : `umbra-guard/${name}`,
      [join(ROOT, source)],
    ]),
  );
  const { config } = ts.readConfigFile(join(ROOT, "tsconfig.json"), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, ROOT);
  Object.assign(options, { paths, incremental: false, verbatimModuleSyntax: false });

  const sources = new Map([...examples.values()].flat().map(({ file, source }) => [file, source]));
  const host = ts.createCompilerHost(options);
  host.getCurrentDirectory = () => ROOT;
  host.fileExists = (file) => sources.has(file) || ts.sys.fileExists(file);
  host.readFile = (file) => sources.get(file) ?? ts.sys.readFile(file);
  program = ts.createProgram([...sources.keys(), join(ROOT, "test/docs/given.d.ts")], options, host);
});

function problemsIn(page: string): string[] {
  return (examples.get(page) ?? []).flatMap(({ file, line }) => {
    const source = program.getSourceFile(file) as ts.SourceFile;
    return [...program.getSyntacticDiagnostics(source), ...program.getSemanticDiagnostics(source)].map(
      ({ start = 0, messageText }) => {
        const message = ts.flattenDiagnosticMessageText(messageText, " ");
        return `${page}:${line + source.getLineAndCharacterOfPosition(start).line}: ${message}`;
      },
    );
  });
}

test.each(pages.filter((page) => examples.get(page)?.length))("the code in %s type-checks", (page) => {
  expect(problemsIn(page)).toEqual([]);
});

test.each(pages)("each file that %s links to exists", (page) => {
  const links = Array.from(readFileSync(join(ROOT, page), "utf8").matchAll(/\]\(([\w./-]+)[#)]/g), ([, file]) => file);
  expect(links.filter((file) => !existsSync(join(ROOT, dirname(page), file)))).toEqual([]);
});

test("a wrong example is caught, at its line", () => {
  expect(problemsIn("wrong.md")).toEqual(["wrong.md:6: Property 'resume' does not exist on type 'Guard'."]);
});
