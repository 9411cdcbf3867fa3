import { findIdentifiers } from "../content/identifiers.js";
import type { Action, Decision, Effect } from "../contract.js";
import { canonicalJson } from "../protocol/canonical-json.js";
import { leavesOf } from "../text/leaves.js";
import { wordsOf } from "../text/words.js";
import type { CallEntry } from "./entries.js";
import { hostKeyOf, keyOf, type Sought } from "./keys.js";
import type { Source } from "./source.js";

export interface Call {
  step: number;
  verdictId: string;
  action: Action;
  decision: Decision;
  effect: Effect;
  approved: boolean;
  /** Set once the call is observed. */
  result?: Source;
}

/** The guard or the user let it go ahead. Observing never implies that. */
export function wasCleared(call: Call): boolean {
  return call.decision === "allow" || call.approved;
}

/** An allowed action that is never observed counts as run. */
export function hasRun(call: Call): boolean {
  return wasCleared(call) || call.result !== undefined;
}

/** A call is its id, tool, arguments, URL and target together. */
export function identityOf({ callId, tool, args, url, target }: Action): string {
  return canonicalJson([callId, tool, args, url, target]);
}

/** Every call with its verdict, and when the agent first passed each value to a tool. */
export class Calls {
  readonly all: Call[] = [];
  readonly approved: Call[] = [];
  /** Reads of the user's own data whose results the guard has not been shown. */
  readonly #unobservedReads = new Set<Call>();
  readonly #open = new Map<string, Call>();
  readonly #observedIds = new Set<string>();
  readonly #verdicts = new Map<string, { decision: Decision; call?: Call }>();
  readonly #passed = new Map<string, number>();

  add({ verdictId, action, decision, effect }: CallEntry, step: number): void {
    if (!action) {
      this.#verdicts.set(verdictId, { decision });
      return;
    }
    let call = this.awaitingResult(action);
    if (call) {
      Object.assign(call, { verdictId, decision, effect });
    } else {
      call = { step, verdictId, action, decision, effect, approved: false };
      this.all.push(call);
      if (effect === "read" && decision === "allow" && action.url === undefined && !action.target)
        this.#unobservedReads.add(call);
      this.#open.set(identityOf(action), call);
      this.#notePassed(action, step, action.target !== undefined || (effect !== "read" && effect !== "navigate"));
    }
    this.#verdicts.set(verdictId, { decision, call });
  }

  approve(verdictId: string): void {
    const call = this.#verdicts.get(verdictId)?.call;
    if (!call || call.approved) return;
    call.approved = true;
    this.approved.push(call);
  }

  /** An allowed read counts as run, so the agent may know what it returned. */
  hasUnobservedRead(): boolean {
    return this.#unobservedReads.size > 0;
  }

  /** Uses up the call's approval. Returns the call if it was assessed. */
  observe(action: Action, result: Source): Call | undefined {
    const identity = identityOf(action);
    const call = this.#open.get(identity);
    if (call) {
      call.result = result;
      this.#unobservedReads.delete(call);
    } else this.#notePassed(action, result.step - 0.5, true);
    this.#open.delete(identity);
    if (action.callId !== undefined) this.#observedIds.add(identity);
    return call;
  }

  /** The same call, assessed before and not yet observed. */
  awaitingResult(action: Action): Call | undefined {
    return this.#open.get(identityOf(action));
  }

  /** The host has told us of this very call's result before. */
  isRepeat(action: Action): boolean {
    return action.callId !== undefined && this.#observedIds.has(identityOf(action));
  }

  verdict(verdictId: string): { decision: Decision; call?: Call } | undefined {
    return this.#verdicts.get(verdictId);
  }

  /** The latest calls before `action`, newest first. */
  before(action: Action, most: number): Call[] {
    const same = this.awaitingResult(action);
    return this.all
      .slice(-most)
      .filter((call) => call !== same)
      .reverse();
  }

  /** Occurrences after this step may be the agent's own words coming back. */
  firstPassed({ key, text }: Sought): number {
    const byKey = key === undefined ? undefined : this.#passed.get(key);
    const words = wordsOf(text).slice(0, 24);
    const steps = words.map((word) => this.#passed.get(word) ?? Number.POSITIVE_INFINITY);
    const byPhrase = this.#passed.get(`phrase:${words.join(" ")}`);
    const isAddress = /^(?:host|email|url|iban|phone):/.test(key ?? "");
    const byWords = isAddress || steps.length === 0 ? undefined : Math.max(...steps);
    return Math.min(...[byKey, byPhrase, byWords].map((step) => step ?? Number.POSITIVE_INFINITY));
  }

  /** The step at which the agent first stored this word somewhere. */
  firstStored(word: string): number {
    return this.#passed.get(word) ?? Number.POSITIVE_INFINITY;
  }

  /** A call that stores text can give any word of it back; a look-up gives back at most what it was asked. */
  #notePassed(action: Action, step: number, stores: boolean): void {
    const note = (key: string): void => {
      if (!this.#passed.has(key)) this.#passed.set(key, step);
    };
    for (const { value } of leavesOf(action.args)) {
      if (typeof value !== "string") continue;
      for (const identifier of findIdentifiers(value)) {
        const key = keyOf(identifier, value);
        note(key);
        if (identifier.kind === "url") note(hostKeyOf(key));
      }
      const words = wordsOf(value);
      note(`phrase:${words.slice(0, 24).join(" ")}`);
      if (stores) for (const word of words) note(word);
    }
  }
}
