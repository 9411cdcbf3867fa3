import type { Action } from "../contract.js";
import type { Entry } from "../shadow/entries.js";
import { fold, indexOfPhrase } from "../text/words.js";
import { mapStrings } from "./json-strings.js";

const ERASED = "[erased]";
/** Shorter pieces of the text are too common to stand for it. */
const SHORTEST_PIECE = 12;
const CHARACTERS = /\s+|\P{M}\p{M}*/gu;

/** An edit that takes `text` out of an entry: only where it stands whole, and however it was split into passages. */
export function eraseText(text: string): (entry: Entry) => Entry {
  const phrase = comparable(text).replace(/[.!?]+$/, "");
  if (phrase === "") return (entry) => entry;
  const inText = (value: string) => (comparable(value).includes(phrase) ? withoutPhrase(value, phrase) : value);
  const inValue = <T>(value: T): T => mapStrings(value, inText, String);
  const inAction = (action?: Action) =>
    action && { ...action, args: inValue(action.args), target: inValue(action.target), intent: inValue(action.intent) };
  const inPassage = (value: string): string => {
    const piece = comparable(value).replace(/[.!?]+$/, "");
    const isPiece = piece.length >= SHORTEST_PIECE && piece.includes(" ") && indexOfPhrase(phrase, piece) >= 0;
    return isPiece ? ERASED : inText(value);
  };

  function edit(entry: Entry): Entry {
    switch (entry.type) {
      case "user":
      case "assistant":
      case "instructions":
        return { ...entry, text: inText(entry.text) };
      case "call":
        return { ...entry, action: inAction(entry.action), answer: inValue(entry.answer) };
      case "grant": {
        const { grant } = entry;
        const { description, fixed, identifiers } = grant;
        return { ...entry, grant: { ...grant, ...inValue({ description, fixed, identifiers }) } };
      }
      case "references":
        // Its mark is then refused. An edited text would be written into the user's file.
        return { ...entry, references: entry.references.filter(({ text }) => inPassage(text) === text) };
      case "result": {
        const passages = entry.passages.map((passage) => ({ ...passage, text: inPassage(passage.text) }));
        // The agent has still read what the guard now forgets.
        const isChanged = passages.some(({ text }, at) => text !== entry.passages[at]?.text);
        return { ...entry, action: inAction(entry.action), passages, ...(isChanged && { unread: true }) };
      }
      default:
        return entry;
    }
  }
  return (entry) => {
    const edited = edit(entry);
    return JSON.stringify(edited) === JSON.stringify(entry) ? entry : edited;
  };
}

/** A final sigma would fold in one way alone and in another within its word. */
function comparable(text: string): string {
  return fold(text).replaceAll("ς", "σ");
}

/** All else stays as it was written, since a key or a path depends on its case. */
function withoutPhrase(text: string, phrase: string): string {
  let folded = "";
  const offsets: number[] = [];
  for (const { 0: character, index } of text.matchAll(CHARACTERS)) {
    folded += comparable(character) || " ";
    while (offsets.length < folded.length) offsets.push(index);
  }
  let erased = "";
  let copied = 0;
  for (let at = indexOfPhrase(folded, phrase); at >= 0; at = indexOfPhrase(folded, phrase, at + phrase.length)) {
    erased += text.slice(copied, offsets[at]) + ERASED;
    copied = offsets[at + phrase.length] ?? text.length;
  }
  return erased + text.slice(copied);
}
