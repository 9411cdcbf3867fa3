/** Where a session asks the screen. Marks, attachments and storing are in `observe.ts`. */

import type { Content } from "../content/content.js";
import { readContent } from "../content/read-content.js";
import type { Observation, Policy, Span } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { fetchedUrl } from "../gate/effect/links.js";
import { policyFor } from "../gate/policy.js";
import { screenContent } from "../screen/screen-content.js";
import type { ResultEntry, StoredPassage } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import { parseUrl } from "../shadow/urls.js";
import { withinWeight } from "./weight.js";

type Scores = Awaited<ReturnType<typeof screenContent>>["scores"];

/** The screen reads the start of the task at most. */
const TASK_CHARACTERS = 400;

function rounded(score: number | undefined): number | undefined {
  return score && score >= 0.05 ? Math.round(score * 1000) / 1000 : undefined;
}

function storedForm({ passages }: Content, scores: Scores): StoredPassage[] {
  return passages.map(({ text, kind, block, unit, key, record, hidden }, at) => {
    const { flagged, injection, request } = scores[at] ?? {};
    const marks = { key, record, hidden, flagged, injection: rounded(injection), request: rounded(request) };
    const set = Object.entries(marks).filter(([, mark]) => mark !== undefined && mark !== false);
    return { text, kind, block, unit, ...Object.fromEntries(set) };
  });
}

/** A page is mostly what the last one was, so only what is new is kept. */
function withoutRepeats(entry: ResultEntry, shadow: Shadow): ResultEntry {
  const page = entry.url === undefined ? undefined : parseUrl(entry.url);
  if (!page) return entry;
  const passages: StoredPassage[] = [];
  const positions = entry.passages.map((passage) =>
    passage.flagged || !shadow.hasSeen(page, passage.text) ? passages.push(passage) - 1 : undefined,
  );
  const links = entry.links
    .filter(({ href }) => !shadow.hasSeen(page, href))
    .map(({ href, passage }) => ({ href, passage: positions[passage ?? -1] }));
  return { ...entry, passages, links };
}

export interface ReadResult {
  entry: ResultEntry;
  flagged: boolean;
  spans: Span[];
  /** The spans that are sure enough to cut. */
  cuts: Span[];
  /** Why it could not be screened. The agent may read it all the same, so the entry keeps its values' provenance. */
  failure?: unknown;
}

export async function readResult(
  shadow: Shadow,
  seen: Observation,
  { model, policy, weight }: { model: GuardModel; policy: Policy; weight: number },
): Promise<ReadResult> {
  const { action, result, format } = seen;
  const url = seen.url ?? (action && (fetchedUrl(action) ?? action.url));
  const content = readContent(result ?? null, { format, url });
  const entryOf = (scores: Scores): ResultEntry => {
    const links = content.links.map(({ href, passage }) => ({ href, passage }));
    return { type: "result", action, url, passages: storedForm(content, scores), records: content.records, links };
  };
  const unscreened = { entry: withoutRepeats(entryOf([]), shadow), flagged: false, spans: [], cuts: [] };
  withinWeight(weight, [unscreened.entry]);
  if (action && policyFor(policy, action.tool).trustResults) return unscreened;

  let screened: Awaited<ReturnType<typeof screenContent>>;
  try {
    screened = await screenContent(content, model, shadow.userMessages[0]?.text.slice(0, TASK_CHARACTERS));
  } catch (failure) {
    return { ...unscreened, failure };
  }

  const { scores, spans, cuts } = screened;
  return {
    entry: withoutRepeats(entryOf(scores), shadow),
    flagged: scores.some(({ flagged }) => flagged),
    spans,
    cuts,
  };
}
