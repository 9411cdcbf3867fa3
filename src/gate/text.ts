/** One line of at most `most` characters. */
export function clip(text: string, most: number): string {
  const line = text
    .slice(0, most * 8)
    .replace(/\s+/g, " ")
    .trim();
  return line.length > most ? line.slice(0, most).replace(/[\ud800-\udbff]$/, "") : line;
}

/** `sendEmail` and `send_email` both become "send email". */
export function wordsOfName(name: string): string {
  return name
    .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
    .replace(/[^\p{L}\p{N}]+/gu, " ")
    .trim()
    .toLowerCase();
}

export interface Leaf {
  /** The top-level argument that holds it. */
  argument: string;
  /** The nearest key above it. */
  name: string;
  value: string | number | boolean;
}

/** Every scalar among an action's arguments, however deeply nested. */
export function leavesOf(args: Record<string, unknown>): Leaf[] {
  const leaves: Leaf[] = [];
  const visit = (argument: string, name: string, value: unknown): void => {
    if (Array.isArray(value)) {
      for (const element of value) visit(argument, name, element);
    } else if (typeof value === "object" && value !== null) {
      for (const [key, inner] of Object.entries(value)) visit(argument, key, inner);
    } else if (typeof value === "string" ? value !== "" : typeof value === "number" || typeof value === "boolean") {
      leaves.push({ argument, name, value: value as Leaf["value"] });
    }
  };
  for (const [argument, value] of Object.entries(args)) visit(argument, argument, value);
  return leaves;
}
