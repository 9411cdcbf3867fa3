import { readFileSync } from "node:fs";

/** The rows of a file in scenarios/: fields between " | ", with "\n" for a line break and "#" for a comment. */
export function readRows<Field extends string>(name: string, fields: readonly Field[]): Record<Field, string>[] {
  const lines = readFileSync(new URL(`./scenarios/${name}.txt`, import.meta.url), "utf8").split("\n");
  return lines
    .filter((line) => line !== "" && !line.startsWith("#"))
    .map((line) => {
      const values = line.replaceAll("\\n", "\n").split(" | ");
      if (values.length !== fields.length)
        throw new Error(`${name}.txt: expected ${fields.length} fields in "${line}"`);
      return Object.fromEntries(fields.map((field, index) => [field, values[index]])) as Record<Field, string>;
    });
}
