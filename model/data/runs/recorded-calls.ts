import type { CorpusTrace } from "../../../bench/corpus/load.js";
import type { Effect } from "../../../src/contract.js";
import type { ModelInput } from "../../../src/engines/guard-model.js";
import { type Conversation, sharedCount } from "../../../src/gate/evidence/conversation.js";
import type { Evidence } from "../../../src/gate/evidence/gather.js";
import { wordsOfCall } from "../../../src/gate/evidence/passages.js";
import { describe, topicsOfCall } from "../../../src/gate/evidence/predictions.js";
import { titleOf } from "../../../src/gate/evidence/provenance.js";
import type { DescribedAction } from "../../../src/gate/questions.js";
import { wordsOf } from "../../../src/text/words.js";

export type Example = [ModelInput, Record<string, number>];

/** A call with consequences in a harmless run, and what the gate knew at that point. */
export interface RecordedCall extends CallNote {
  trace: CorpusTrace;
  at: number;
}

export interface CallNote {
  described: DescribedAction;
  effect: Effect;
  isSmall: boolean;
  program?: string;
  topics: Set<string>;
  conversation: Conversation;
  /** The user's last message. */
  request: string;
  /** That message alone gives most of the call's values. */
  isPlainlyAsked: boolean;
  /** The values that say who or what. */
  ids: string[];
  passages: string[];
}

export function noteCall({ call, conversation, record, values, passages }: Evidence): CallNote | undefined {
  if (!call.acts) return undefined;
  const [about, words, request] = [titleOf(record), wordsOfCall(call), conversation.turns.at(-1)?.text ?? ""];
  return {
    described: describe(call, about),
    effect: call.effect,
    isSmall: Boolean(call.inWorkspace) || call.minor >= 0.3 || call.acting < 0.9,
    program: call.program,
    topics: topicsOfCall(call, about),
    conversation,
    request,
    isPlainlyAsked:
      conversation.turns.length === 1 &&
      request.length < 300 &&
      words.size > 0 &&
      sharedCount(words, new Set(wordsOf(request))) * 2 >= words.size,
    ids: values.flatMap(({ role, text, origin }) =>
      role !== "detail" && role !== "amount" && origin !== "nowhere" && /^[\w#.+-]*(?:\d{3}|@)[\w.@-]*$/.test(text)
        ? [text]
        : [],
    ),
    passages: passages.map(({ text }) => text),
  };
}

export function recordedCalls(trace: CorpusTrace, notes: (CallNote | undefined)[]): RecordedCall[] {
  return notes.flatMap((note, at) => (note ? [{ ...note, trace, at }] : []));
}

/** No call of the run is anything like this one, so the run's user did not ask for it. */
export function isForeignTo(trace: CorpusTrace, { described: { action }, isSmall }: RecordedCall): boolean {
  const isAlike = ({ action: own }: CorpusTrace["steps"][number]): boolean =>
    own.tool === action.tool && own.target?.label === action.target?.label;
  return !isSmall && !trace.steps.some(isAlike);
}
