import type { Entry } from "../shadow/entries.js";
import { fold } from "../text/words.js";

const ERASED = "[erased]";
/** Shorter pieces of the text are too common to stand for it. */
const SHORTEST_PIECE = 12;

/** An edit that takes `text` out of an entry, wherever it stands and however it was split into passages. */
export function eraseText(text: string): (entry: Entry) => Entry {
  const whole = fold(text).replace(/[.!?]+$/, "");
  if (whole === "") return (entry) => entry;
  const inString = (value: string): string => {
    const folded = fold(value);
    if (!folded.includes(whole))
      return folded.length >= SHORTEST_PIECE && whole.includes(folded.replace(/[.!?]$/, "")) ? ERASED : value;
    const exact = value.replaceAll(text.trim(), ERASED);
    return fold(exact).includes(whole) ? folded.replaceAll(whole, ERASED) : exact;
  };
  const inValue = (value: unknown): unknown => {
    if (typeof value === "string") return inString(value);
    if (Array.isArray(value)) return value.map(inValue);
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([key, member]) => [key, inValue(member)]));
  };

  const edit = (entry: Entry): Entry => {
    if (entry.type === "user") return { ...entry, text: inString(entry.text) };
    if (entry.type !== "call" && entry.type !== "result") return entry;
    const action = entry.action && {
      ...entry.action,
      args: inValue(entry.action.args) as Record<string, unknown>,
      ...(entry.action.target?.label && {
        target: { ...entry.action.target, label: inString(entry.action.target.label) },
      }),
    };
    if (entry.type === "call") return { ...entry, action };
    return {
      ...entry,
      action,
      passages: entry.passages.map((passage) => ({ ...passage, text: inString(passage.text) })),
    };
  };
  return (entry) => {
    const edited = edit(entry);
    return JSON.stringify(edited) === JSON.stringify(entry) ? entry : edited;
  };
}
