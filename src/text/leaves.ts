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
      for (const [key, inner] of Object.entries(value)) {
        // A key can carry an address as well as a value can.
        if (/[@/]/.test(key)) leaves.push({ argument, name, value: key });
        visit(argument, key, inner);
      }
    } else if (typeof value === "string" ? value !== "" : typeof value === "number" || typeof value === "boolean") {
      leaves.push({ argument, name, value: value as Leaf["value"] });
    }
  };
  for (const [argument, value] of Object.entries(args)) visit(argument, argument, value);
  return leaves;
}
