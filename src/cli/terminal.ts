/** Control codes drive the terminal, and invisible or bidi characters hide or reorder what it shows. */
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\p{Default_Ignorable_Code_Point}]/gu;

export const EXIT = { clean: 0, found: 1, failed: 2 } as const;

/** One line that shows all of untrusted text, up to `most` characters, and does nothing else. */
export function printable(text: string, most = 2000): string {
  const line = text.slice(0, most).replace(/[\t\n\r ]+/g, " ");
  const shown = line.replace(UNSAFE, (character) => `\\u{${character.codePointAt(0)?.toString(16)}}`);
  return text.length > most ? `${shown}…` : shown;
}

/** JSON that is also safe to read in a terminal. */
export function printableJson(value: unknown): string {
  const escapeUnit = (unit: string) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value, null, 2).replace(UNSAFE, (found) =>
    found === "\n" ? found : found.split("").map(escapeUnit).join(""),
  );
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function warn(message: string): void {
  process.stderr.write(`umbra-guard: ${printable(message)}\n`);
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Pads each column to its widest cell. */
export function table(rows: string[][]): string {
  const widthOf = (column: number) => Math.max(...rows.map((row) => row[column]?.length ?? 0));
  const widths = (rows[0] ?? []).map((_, column) => widthOf(column));
  return rows
    .map((row) =>
      row
        .map((cell, column) => cell.padEnd(widths[column] ?? 0))
        .join("  ")
        .trimEnd(),
    )
    .join("\n");
}
