import { closestMatch } from "leven";
import { GuardError } from "../errors.js";

/** A misspelt field would leave the host less protected than it believes. */
export function refuseUnknownFields(object: object, known: readonly string[], name: string): void {
  const unknown = Object.keys(object).find((field) => !known.includes(field));
  if (unknown !== undefined) throw new GuardError("invalid-input", name + unknownFieldMessage(unknown, known));
}

/** Follows the name of the object that holds the field. */
export function unknownFieldMessage(field: string, known: readonly string[]): string {
  const nearest = closestMatch(field.slice(0, 64), known);
  return `${stepTo(field)} is not known. Did you mean ${nearest}? The fields are ${known.join(", ")}.`;
}

/** Keys may be an attacker's, and hosts show errors to agents, so only name-like keys are quoted. */
export function stepTo(key: PropertyKey): string {
  if (typeof key === "number") return `[${key}]`;
  return /^[\w$-]{1,32}$/.test(String(key)) ? `.${String(key)}` : ".*";
}
