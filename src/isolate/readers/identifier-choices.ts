import { findIdentifiers } from "../../content/identifiers.js";
import { mapChildren, type Shape } from "../intent/shape.js";
import { own } from "../json.js";

/** The kind of identifier that a schema's format asks for. */
const KINDS: Record<string, string> = { email: "email", url: "url", uri: "url", iban: "iban" };

/** Small models misspell addresses and make them up. With this shape they can only choose one that the text holds. */
export function withIdentifierChoices(shape: Shape, text: string): Shape {
  const found = findIdentifiers(text);
  const narrow = (part: Shape): Shape => {
    const wanted = part.enum ? undefined : own(KINDS, part.format ?? "");
    const choices = new Set(
      found.filter(({ kind }) => kind === wanted).map(({ start, end }) => text.slice(start, end)),
    );
    return choices.size > 0 ? { ...part, enum: [...choices] } : mapChildren(part, narrow);
  };
  return narrow(shape);
}
