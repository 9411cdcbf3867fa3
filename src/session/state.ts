import type { Policy } from "../contract.js";
import type { CallEntry, Entry, ResultEntry, StoredGrant } from "../shadow/entries.js";
import { Shadow } from "../shadow/shadow.js";
import { References } from "./references.js";
import { WEIGHTS, weightOf } from "./weight.js";

const WITHDRAWN: Entry = { type: "withdrawn", positions: [] };

/** All that follows from a session's log. */
export class SessionState {
  /** The log, with what was withdrawn blanked in place. */
  readonly entries: Entry[] = [];
  readonly references = new References();
  /** By position in the log. */
  readonly grants = new Map<number, StoredGrant>();
  readonly verdicts = new Map<string, CallEntry>();
  /** By `callId`. */
  readonly results = new Map<string, ResultEntry[]>();
  /** The calls that were held and have not been approved, so that all the agent got is a refusal. */
  readonly heldCallIds = new Set<string>();
  policy?: Policy;
  weight = WEIGHTS.session;
  #shadow = new Shadow();
  #applied = 0;

  /** Built when it is needed, so that a call that needs no index builds none. */
  get shadow(): Shadow {
    for (; this.#applied < this.entries.length; this.#applied++)
      this.#shadow.apply(this.entries[this.#applied] as Entry);
    return this.#shadow;
  }

  apply(stored: Entry): void {
    const entry = stored.type === "result" ? { ...stored, given: undefined } : stored;
    const position = this.entries.push(entry) - 1;
    this.references.step = position + 1;
    this.weight += weightOf(entry);
    if (entry.type === "references") this.references.add(entry);
    if (entry.type === "call") this.verdicts.set(entry.verdictId, entry);
    if (entry.type === "call") this.#noteHeld(entry, entry.decision !== "allow");
    if (entry.type === "approval") this.#noteHeld(this.verdicts.get(entry.verdictId), false);
    if (entry.type === "result") this.#noteResult(entry);
    if (entry.type === "policy") this.policy = entry.policy;
    if (entry.type === "grant") this.grants.set(position, entry.grant);
    if (entry.type === "withdrawn") this.#withdraw(entry.positions);
  }

  #noteHeld(call: CallEntry | undefined, isHeld: boolean): void {
    const callId = call?.action?.callId;
    if (callId !== undefined) this.heldCallIds[isHeld ? "add" : "delete"](callId);
  }

  #noteResult(entry: ResultEntry): void {
    const callId = entry.action?.callId;
    if (callId !== undefined) this.results.set(callId, [...(this.results.get(callId) ?? []), entry]);
  }

  #withdraw(positions: number[]): void {
    for (const position of positions) {
      this.entries[position] = WITHDRAWN;
      this.grants.delete(position);
    }
    this.#shadow = new Shadow();
    this.#applied = 0;
  }
}
