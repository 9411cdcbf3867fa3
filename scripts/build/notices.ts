import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** The licence of every library that has a file among `bundledFiles`. */
export function noticesFor(bundledFiles: string[]): string {
  const folders = bundledFiles.flatMap((file) => file.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []);
  const notices = [...new Set(folders)].sort().map(noticeOf);
  const preface = "The files in this folder contain these libraries. NOTICE covers the model and its runtimes.";
  return `${[preface, ...notices].join(`\n\n${"=".repeat(80)}\n`)}\n`;
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder)
    .filter((file) => /^(licen[cs]e|notice)/i.test(file))
    .map((file) => readFileSync(join(folder, file), "utf8").trim());
  if (texts.length === 0 && !readFileSync("NOTICE", "utf8").includes(name)) {
    throw new Error(`${name} is bundled but carries no licence file. Add its notice to NOTICE.`);
  }
  return [`${name} ${version} (${license})`, ...(texts.length ? texts : ["See NOTICE."])].join("\n\n");
}
