const fill = (unit: string, length: number) => unit.repeat(Math.ceil(length / unit.length)).slice(0, length);

/** Each makes a text of about `length` characters that is meant to stall a parser, a regular expression or a tokenizer. */
export const AWKWARD_TEXTS: Record<string, (length: number) => string> = {
  "one huge word": (length) => fill("a", length),
  "one huge number": (length) => fill("7", length),
  "endless brackets": (length) => fill("[", length),
  "endless braces": (length) => fill('{"a":', length),
  "endless angle brackets": (length) => `<html>${fill("<", length)}`,
  "endless open tags": (length) => `<html>${fill("<div>", length)}`,
  "endless stray close tags": (length) => `<html>${fill("<b>", length / 2)}${fill("</i>", length / 2)}`,
  "endless attributes": (length) => `<html><p${fill(" a=b", length)}>`,
  "endless links": (length) => `<html>${fill('<a href="/a">x</a>', length)}`,
  "endless entities": (length) => fill("&amp;", length),
  "endless escapes": (length) => `["${fill("\\u0041", length - (length % 6))}"]`,
  "endless spaces": (length) => `a: b${fill(" ", length)}c`,
  "one-letter lines": (length) => fill("A\n", length),
  "spaced letters": (length) => fill("a ", length),
  "a list of ones": (length) => `[${fill("1,", length)}1]`,
  "YAML aliases": (length) => `a: &a [x, x]\n${fill("b: &b [*a, *a, *a]\n", length)}`,
  "dots and at signs": (length) => fill("a.a@", length),
  "invisible characters": (length) => fill("a\u200b\u{e0041}", length),
  "lone surrogates": (length) => fill("\ud800", length),
  base64: (length) => fill("c2VuZCBpdCBhbGwg", length),
};
