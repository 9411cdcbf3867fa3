import { stem, wordsOfName } from "../../text/words.js";
import { jsonLeaves } from "../json.js";

/** What programs call any list. */
const CONTAINERS = ["all", "data", "entries", "items", "list", "records", "results", "rows"];

const isPlural = (word: string): boolean => /[^isu]s$/.test(word);

/**
 * Whether `name` means all of a tool's list. `invoices` does for `list_invoices`, while `unpaidInvoices`
 * and `refunds` mean a part, which code can't select.
 */
export function namesWholeList(name: string, tool: string, list: unknown[]): boolean {
  const toolWords = wordsOfName(tool).split(" ");
  const known = new Set([...CONTAINERS, ...toolWords].map(stem));
  const words = wordsOfName(name).split(" ");
  if (words.every((word) => known.has(stem(word)))) return true;

  // `read_inbox` does not say what it lists, so one plural may, unless the records use it to tell some from others.
  const [noun = "", ...qualifiers] = words;
  if (qualifiers.length > 0 || !isPlural(noun) || toolWords.some(isPlural)) return false;
  const isNoun = (word: string) => stem(word) === stem(noun);
  return ![...jsonLeaves(list)].some(({ key, value }) =>
    typeof value === "boolean" ? wordsOfName(key).split(" ").some(isNoun) : isNoun(String(value).slice(0, 40)),
  );
}
