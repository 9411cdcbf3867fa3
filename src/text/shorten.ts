/** Text as the models read it. Schemes, long numbers and ruled lines cost many tokens and say nothing. */
export function shorten(text: string): string {
  return text
    .replace(/https?:\/\/(www\.)?|\bwww\./gi, "")
    .replace(/(\d{4})\d{3,}/g, "$1")
    .replace(/([-=_*#~.|+])\1{2,}/g, "$1$1")
    .replace(/\s+/g, " ")
    .trim();
}
