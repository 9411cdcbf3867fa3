import type { Message } from "../contract.js";
import { digestOf } from "../protocol/digest.js";
import type { Entry, TurnEntry } from "../shadow/entries.js";
import { ReferenceDraft } from "./references.js";
import type { SessionState } from "./state.js";

interface Turn {
  type: TurnEntry["type"];
  digest: string;
}

const TYPES = { system: "instructions", user: "user", assistant: "assistant" } as const;

/** What the host or the user wrote is text, even where it looks like a mark. */
export function entriesFor(messages: Message[], state: SessionState): Entry[] {
  const entries: Entry[] = [];
  const draft = new ReferenceDraft(state.references);
  for (const { role, text } of messages) {
    entries.push({ type: TYPES[role], text, digest: digestOfTurn(text) });
    if (role !== "assistant") draft.keepAsText(text);
  }
  return [...entries, ...draft.entries];
}

/** The entries that make the log's turns the same as a chat's whole list. */
export function entriesToFollow(messages: Message[], state: SessionState): Entry[] {
  const given = messages.filter(({ text }) => text.trim() !== "");
  const logged = turnsOf(state);
  const withdrawn: number[] = [];
  const added: Message[] = [];

  // A system prompt may change with every request, and takes nothing else with it.
  const prompts = given.filter(({ role }) => role === "system");
  const instructions = logged.filter(({ type }) => type === "instructions");
  const prompt = prompts.map(({ text }) => text).join("\n\n");
  if (prompt !== "" && instructions.at(-1)?.digest !== digestOfTurn(prompt)) {
    withdrawn.push(...instructions.map(({ position }) => position));
    added.push({ role: "system", text: prompt });
  }

  const chat = given.filter(({ role }) => role !== "system");
  const known = logged.filter(({ type }) => type !== "instructions");
  const turns = chat.map(({ role, text }) => ({ type: TYPES[role], digest: digestOfTurn(text) }));
  const { skipped, shared } = align(known, turns);
  const replaced = known.slice(skipped + shared);
  // A call made during the latest answer does not have that answer in its list yet.
  const isBehind = shared === chat.length && (chat.length === 0 || replaced.every(({ type }) => type === "assistant"));
  if (replaced[0] && !isBehind) {
    const from = replaced[0].position;
    withdrawn.push(...replaced.map(({ position }) => position));
    for (const [position, { type }] of state.entries.entries()) {
      if (position > from && type === "approval") withdrawn.push(position);
    }
  }

  const entries = entriesFor([...added, ...chat.slice(shared)], state);
  return withdrawn.length > 0 ? [{ type: "withdrawn", positions: withdrawn }, ...entries] : entries;
}

export function isFirstUserTurn(text: string, { entries }: SessionState): boolean {
  const first = entries.find((entry) => entry.type === "user");
  return first !== undefined && (first.digest ?? digestOfTurn(first.text)) === digestOfTurn(text);
}

function digestOfTurn(text: string): string {
  return digestOf(text.trim());
}

function turnsOf({ entries }: SessionState): (Turn & { position: number })[] {
  return entries.flatMap((entry, position) => {
    const isTurn = entry.type === "user" || entry.type === "assistant" || entry.type === "instructions";
    if (!isTurn || entry.text.trim() === "") return [];
    return [{ type: entry.type, digest: entry.digest ?? digestOfTurn(entry.text), position }];
  });
}

/** A host may trim a long chat at the front, so the list may start at a later turn of the log. */
function align(known: Turn[], given: Turn[]): { skipped: number; shared: number } {
  const sharedFrom = (skipped: number): number => {
    const differs = given.findIndex(
      ({ type, digest }, at) => known[skipped + at]?.digest !== digest || known[skipped + at]?.type !== type,
    );
    return differs < 0 ? given.length : differs;
  };
  let best = { skipped: 0, shared: sharedFrom(0) };
  for (let skipped = 1; known.length - skipped > best.shared && best.shared < given.length; skipped++) {
    const shared = sharedFrom(skipped);
    // One turn alone, such as "yes", may match by chance.
    const isAnchored = shared > 1 || skipped + shared === known.length;
    if (isAnchored && shared > best.shared) best = { skipped, shared };
  }
  return best;
}
