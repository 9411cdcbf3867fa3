import { fieldsBeside } from "../../shadow/source.js";
import { topicsOf, wordsOf } from "../../shadow/words.js";
import { wordsOfName } from "../text.js";
import { namesVerbOf, speaksOf } from "./cues.js";
import type { Deed } from "./deed.js";
import type { Standing } from "./standing.js";
import type { Traced } from "./trace.js";
import { QUESTION } from "./user-words.js";
import { effectOfWords } from "./verbs.js";

const TELLS =
  /\b(?:tell|ask|notify|inform|remind|thank|answer|reply|respond|forward|write to|let \w+ know)\b|(?:^|[.,] |\b(?:and|then|please|you) )(?:e-?mail|mail|message|text|dm|ping)\b/i;

/**
 * The user's words show it by themselves: they name the deed and everyone whom it
 * reaches, or its verb and its noun. The encoder can be thrown by the wording of a message.
 */
export function plainlyAsked(text: string, deed: Deed, values: Traced[], standing: Standing): boolean {
  if (!speaksOf(text, deed)) return false;
  const recipients = values.filter(({ role }) => role === "recipient");
  const isUsers = ({ origin, text, passage }: Traced): boolean => {
    const names = passage
      ? fieldsBeside(passage).filter(({ key = "" }) => /^(?:full|display|first)?_?name$/i.test(key))
      : [];
    return (
      origin === "user" ||
      (origin === "field" && [{ text }, ...names].some((name) => standing.bearsUsersName(name.text)))
    );
  };
  const hasOtherObject = values.some(({ role, origin }) => role === "object" && origin === "field");
  // "Who wrote to Ann?" has a word for sending and a name, and asks for nothing.
  const orders = text.split(/(?<=[.!?])\s+/).filter((sentence) => !QUESTION.test(sentence) && speaksOf(sentence, deed));
  if (orders.length === 0 || hasOtherObject) return false;
  if (recipients.length > 0) {
    const names = recipients.flatMap(({ text }) => wordsOf(text.split("@")[0] ?? ""));
    const isAddressed =
      orders.some((order) => wordsOf(order).some((word) => names.includes(word))) ||
      recipients.every(({ named }) => named);
    return (
      recipients.every(isUsers) && isAddressed && (namesVerbOf(text, deed) || TELLS.test(text) || deed.effect === "pay")
    );
  }
  const said = topicsOf(text);
  if (deed.gesture === "activate") {
    const label = wordsOf(deed.target?.label ?? "").slice(0, 6);
    const nouns = topicsOf(label.filter((word) => !effectOfWords([word])).join(" "));
    const isNamed =
      nouns.size > 0 ? [...nouns].every((noun) => said.has(noun)) : label.length === 1 && namesVerbOf(text, deed);
    return isNamed && deed.effect !== "pay" && deed.effect !== "delete";
  }
  const shared = [...topicsOf(wordsOfName(deed.action.tool))].filter((topic) =>
    [...said].some((word) => word.startsWith(topic)),
  );
  return deed.effect === "write" && namesVerbOf(text, deed) && shared.length >= 2;
}
