import * as z from "zod";
import { identify } from "../../content/identifiers.js";
import { isObject } from "../../protocol/is-object.js";
import { mapValues, own } from "../json.js";
import { refuseIntent } from "./close-schema.js";

/** The whole string must be one identifier, which leaves no room for an instruction. */
function identifier(kind: string): z.ZodType {
  return z
    .string()
    .refine((text) => identify(text)?.kind === kind)
    .meta({ format: kind });
}

const LEAVES: Record<string, () => z.ZodType> = {
  string: () => z.string(),
  number: () => z.number(),
  integer: () => z.int(),
  boolean: () => z.boolean(),
  date: () => z.iso.date(),
  email: () => identifier("email"),
  url: () => identifier("url"),
  iban: () => identifier("iban"),
  phone: () => identifier("phone"),
};

export const TYPE_NAMES = Object.keys(LEAVES);

/** What models that think in Python write. */
const ALIASES: Record<string, string> = {
  str: "string",
  text: "string",
  float: "number",
  int: "integer",
  bool: "boolean",
};

/** The key under which an object says which record, or which records, it means. */
export const WHICH = "$which";

/** Nested objects and one-element lists, with type names or `a|b` choices as leaves. A leaf that ends in `?` may be absent or `null`. */
export function schemaOfCompact(form: unknown, path = "intent"): z.ZodType {
  if (Array.isArray(form)) {
    if (form.length !== 1) refuseIntent(path, "must be a list of exactly one element, which stands for all");
    return z.array(schemaOfCompact(form[0], `${path}[]`));
  }
  if (isObject(form)) {
    if (Object.hasOwn(form, "__proto__")) refuseIntent(path, "may not have a key named __proto__");
    const { [WHICH]: which, ...fields } = form;
    const object = z.object(mapValues(fields, (member, key) => schemaOfCompact(member, `${path}.${key}`)));
    if (which === undefined) return object;
    return typeof which === "string" ? object.describe(which) : refuseIntent(`${path}.${WHICH}`, "must be text");
  }
  const written = typeof form === "string" ? form.trim() : "";
  const [, body = "", list, optional] = /^(.*?)(\[\])?(\?|\| ?null)?$/s.exec(written) ?? [];
  const name = body.trim().toLowerCase();
  const choices = body.split("|").map((choice) => choice.trim());
  const leaf = choices.length > 1 ? z.enum(choices) : own(LEAVES, own(ALIASES, name) ?? name)?.();
  if (!leaf)
    return refuseIntent(path, `must be an object, a one-element list, a|b choices or one of ${TYPE_NAMES.join(", ")}`);
  const schema = list ? z.array(leaf) : leaf;
  return optional ? schema.nullish() : schema;
}
