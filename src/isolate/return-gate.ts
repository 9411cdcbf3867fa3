import { readContent } from "../content/read-content.js";
import type { Span } from "../contract.js";
import type { Intent } from "./intent/compile-intent.js";
import { declaredText, withoutOptionalNulls } from "./intent/shape.js";
import { type JsonLeaf, jsonLeaves } from "./json.js";
import type { SourceValues } from "./source/source-values.js";

/** Each is also what the restarted reader is told, so none may quote the value. */
export const REFUSALS = {
  missing: "A required field was not found.",
  shape: "The answer did not fit the schema, or had a key that the schema does not declare.",
  length: "A string was too long.",
  instruction: "The answer repeated an instruction from the result.",
  invented: "The answer held an address, link, id or number that the result does not give.",
  denied: "A tool call was denied. Answer from the result alone.",
} as const;

export type Refusal = keyof typeof REFUSALS;

export type Passed = { value: unknown; refusal?: undefined } | { refusal: Refusal; flagged?: string[] };

export interface ReturnGate {
  intent: Intent;
  /** Absent for the code reader, which can only copy. */
  sourceValues?: SourceValues;
  stringLength: number;
  /** Whether a string will cross as a reference to a whole text of the result, and so needs no check. */
  isWhole?(text: string): boolean;
  /** Absent when free text will cross as references. */
  screen?(text: string): Promise<Span[]>;
}

/** The only way from a reader to its caller. `answer` is plain JSON. */
export async function checkReturn(answer: unknown, gate: ReturnGate): Promise<Passed> {
  const { intent, sourceValues } = gate;
  const value = withoutOptionalNulls(answer, intent.shape);
  const leaves = [...jsonLeaves(value, { keys: true })];
  if (leaves.some((leaf) => leaf.value === "__proto__" && leaf.key === "")) return { refusal: "shape" };
  if (!intent.fits(value)) {
    const saysNotFound = value === null || (intent.fitsInPart(value) && leaves.some((leaf) => leaf.value === null));
    return { refusal: saysNotFound ? "missing" : "shape" };
  }

  const declared = declaredText(intent.shape);
  const chosen = leaves.filter(
    (leaf) => !declared.has(leaf.value) && !(typeof leaf.value === "string" && gate.isWhole?.(leaf.value)),
  );
  const strings = chosen.flatMap((leaf) => (typeof leaf.value === "string" && leaf.value ? [leaf.value] : []));
  if (strings.some(({ length }) => length > gate.stringLength)) return { refusal: "length" };

  // Read as one text, so that an instruction is not hidden by dealing its words out over fields.
  const text = strings.join("\n\n");
  const refusal = sourceValues && checkAgainstSource(text, chosen, sourceValues);
  if (refusal) return { refusal: refusal };

  const spans = text && gate.screen ? await gate.screen(text) : [];
  if (spans.length) return { refusal: "instruction", flagged: spans.map(({ start, end }) => text.slice(start, end)) };

  const validation = await intent.validate(value);
  return validation.issues ? { refusal: "shape" } : { value: validation.value };
}

function checkAgainstSource(text: string, leaves: JsonLeaf[], sourceValues: SourceValues): Refusal | undefined {
  const { passages } = readContent(text, { format: "text" });
  const forms = [text, passages.map((passage) => passage.text).join("\n")];
  if (forms.some((form) => sourceValues.repeatsSuspectText(form))) return "instruction";
  const isInSource =
    forms.every((form) => sourceValues.holdsIdentifiersOf(form)) && leaves.every((leaf) => sourceValues.allows(leaf));
  return isInSource ? undefined : "invented";
}
