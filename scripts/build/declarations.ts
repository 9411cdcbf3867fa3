import { dirname, join, relative } from "node:path";
import ts from "typescript";
import manifest from "../../package.json" with { type: "json" };
import { INSTALLED } from "./bundles.js";
import { writeWhole } from "./write-whole.js";

const OUT_DIR = "dist/types";

/** Writes only the declarations that an entry point reaches, and makes sure that a host can resolve them. */
export function writeDeclarations(): void {
  const entries = Object.values(manifest.exports).flatMap((entry) => (typeof entry === "string" ? [] : entry.types));
  const sources = new Set(entries.map((types) => relative(OUT_DIR, types).replace(/\.d\.ts$/, ".ts")));
  const { options } = ts.parseJsonConfigFileContent(
    ts.readConfigFile("tsconfig.json", ts.sys.readFile).config,
    ts.sys,
    ".",
  );
  const program = ts.createProgram([...sources], {
    ...options,
    noEmit: false,
    noCheck: true,
    incremental: false,
    declaration: true,
    emitDeclarationOnly: true,
    rootDir: ".",
    outDir: OUT_DIR,
  });

  // The set grows while it is walked.
  for (const source of sources) {
    const file = program.getSourceFile(source);
    if (!file) throw new Error(`${source} is missing.`);
    const { diagnostics } = program.emit(file, (path, text) => {
      writeWhole(path, text);
      for (const { fileName: name } of ts.preProcessFile(text).importedFiles) {
        if (name.startsWith(".")) sources.add(join(dirname(source), name.replace(/\.js$/, ".ts")));
        else if (!INSTALLED.includes(name)) throw new Error(`The types of ${source} need ${name}, which hosts lack.`);
      }
    });
    for (const { messageText } of diagnostics) {
      throw new Error(`${source}: ${ts.flattenDiagnosticMessageText(messageText, "\n")}`);
    }
  }
}
