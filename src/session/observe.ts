import type { Content } from "../content/content.js";
import { cutSpans } from "../content/cut-spans.js";
import { readContent } from "../content/read-content.js";
import type { Observation, Policy, Scan, Span } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { contextOf } from "../gate/context.js";
import { expectedRequests } from "../gate/expected-requests.js";
import { fetchedUrl } from "../gate/facts/deed.js";
import { policyFor } from "../gate/policy.js";
import { screenContent } from "../screen/screen-content.js";
import type { ResultEntry, StoredPassage } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import { sourceOf } from "../shadow/source.js";
import { parseUrl } from "../shadow/urls.js";
import type { LiveSession } from "./live-session.js";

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

export async function observe(
  session: LiveSession,
  seen: Observation,
  model: GuardModel,
  policy: Policy,
): Promise<Scan<unknown>> {
  const { action, result, format } = seen;
  const url = seen.url ?? (action && (fetchedUrl(action) ?? action.url));
  const content = readContent(result ?? null, { format, url });
  const entryOf = (scores: Scores): ResultEntry => {
    const links = content.links.map(({ href, passage }) => ({ href, passage }));
    return { type: "result", action, url, passages: storedForm(content, scores), records: content.records, links };
  };
  const record = (entry: ResultEntry): Promise<void> => session.record(withoutRepeats(entry, session.shadow));

  const isTrusted = action !== undefined && policyFor(policy, action.tool).trustResults === true;
  const task = session.shadow.userMessages[0]?.text.slice(0, TASK_CHARACTERS);
  const screened = isTrusted
    ? { scores: [], spans: [] }
    : await screenContent(content, model, task).catch(async (failure: unknown) => {
        // The agent may read it all the same, so its values keep their provenance.
        await record({ ...entryOf([]), unread: true });
        throw failure;
      });

  const entry = entryOf(screened.scores);
  const isFlagged = (): boolean => entry.passages.some(({ flagged }) => flagged);
  const expected = isFlagged()
    ? expectedRequests(sourceOf(entry, session.shadow.length), contextOf(session.shadow, policy))
    : [];
  const placeOf = ({ path, start }: Pick<Span, "path" | "start">): string => JSON.stringify([path, start]);
  const cleared = new Set(expected.flatMap(({ index }) => content.passages[index] ?? []).map(placeOf));
  for (const { index } of expected) delete entry.passages[index]?.flagged;
  await record(entry);
  const spans = screened.spans.filter((span) => !cleared.has(placeOf(span)));
  return { flagged: isFlagged(), spans, clean: spans.length > 0 ? cutSpans(result, spans) : result };
}
