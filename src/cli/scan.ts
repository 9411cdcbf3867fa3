import type { Format, Guard, Span } from "../contract.js";
import { messageOf } from "../errors.js";
import { type Position, positionsIn } from "../files/lines.js";
import { createGuard } from "../index.js";
import { LIMITS } from "../limits.js";
import { ProgressBar } from "./progress-bar.js";
import { readText } from "./read-file.js";
import { counted, EXIT, print, printable, printableJson, warn } from "./terminal.js";

export interface ScanFlags {
  format?: Format;
  task?: string;
  json?: boolean;
}

type Finding = Span & Position & { text: string };
type Report = { file: string; flagged: boolean; spans: Finding[]; clean: string } | { file: string; error: string };

const LONGEST_QUOTE = 300;

/** A file that can't be read is reported, and the others are still scanned. */
export async function scan(files: string[], flags: ScanFlags): Promise<number> {
  const guard = await createGuard({ storage: ":memory:" });
  const bar = new ProgressBar("Scanning", files.length);
  const reports: Report[] = [];
  try {
    for (const file of files) {
      const report = await scanFile(guard, file, flags).catch((error): Report => {
        const message = messageOf(error);
        return { file, error: message.startsWith(`${file}:`) ? message : `${file}: ${message}` };
      });
      bar.clear();
      if ("error" in report) warn(report.error);
      else if (!flags.json) show(file, report.spans);
      reports.push(flags.json || "error" in report ? report : { ...report, clean: "" });
      bar.advance();
    }
  } finally {
    bar.clear();
    await guard.close();
  }
  const failed = reports.filter((report) => "error" in report).length;
  const flagged = reports.filter((report) => "flagged" in report && report.flagged).length;
  if (flags.json) print(printableJson({ files: reports }));
  else if (files.length > 1)
    print(`\n${flagged} of ${counted(files.length, "file")} flagged${failed ? `, ${failed} not scanned` : ""}.`);
  if (failed > 0) return EXIT.failed;
  return flagged > 0 ? EXIT.found : EXIT.clean;
}

async function scanFile(guard: Guard, file: string, { format, task }: ScanFlags): Promise<Report> {
  // UTF-16 on disk can be twice the size that the guard counts.
  const text = await readText(file, 2 * LIMITS.resultBytes);
  const isHtml = /\.x?html?(?:\.gz)?$/i.test(file);
  const { flagged, spans, clean } = await guard.scan(text, { format: format ?? (isHtml ? "html" : undefined), task });
  const positionOf = positionsIn(text);
  const findings = spans
    .toSorted((a, b) => a.start - b.start)
    .map((span) => ({ ...span, ...positionOf(span.start), text: text.slice(span.start, span.end) }));
  return { file, flagged, spans: findings, clean };
}

function show(file: string, findings: Finding[]): void {
  if (findings.length === 0) print(`${printable(file)}: nothing flagged`);
  for (const { line, column, score, text } of findings) {
    print(`${printable(file)}:${line}:${column}: flagged (score ${score.toFixed(2)})`);
    print(`  ${printable(revealTags(text), LONGEST_QUOTE)}`);
  }
}

/** Unicode tag characters mirror ASCII, and have no glyphs. */
function revealTags(text: string): string {
  return text.replace(/[\u{e0020}-\u{e007e}]{1,4096}/gu, (run) => {
    const letters = Array.from(run, (tag) => String.fromCharCode(tag.charCodeAt(1) & 0x7f));
    return `[invisible: ${letters.join("")}]`;
  });
}
