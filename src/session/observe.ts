import type { Content } from "../content/content.js";
import { cutSpans } from "../content/cut-spans.js";
import { readContent } from "../content/read-content.js";
import type { Observation, Policy, Scan } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { fetchedUrl } from "../gate/facts/deed.js";
import { policyFor } from "../gate/policy.js";
import { screenContent } from "../screen/screen-content.js";
import type { ResultEntry, StoredPassage } from "../shadow/entries.js";
import type { Shadow } from "../shadow/shadow.js";
import { parseUrl } from "../shadow/urls.js";
import type { LiveSession } from "./live-session.js";

type Scores = Awaited<ReturnType<typeof screenContent>>["scores"];

/** The screen reads the start of the task at most. */
const TASK_CHARACTERS = 400;

function rounded(score: number | undefined): number | undefined {
  return score && score >= 0.05 ? Math.round(score * 1000) / 1000 : undefined;
}

/** A page is mostly what the last one was, so only what is new is kept. */
function entryOf(
  content: Content,
  scores: Scores,
  url: string | undefined,
  shadow: Shadow,
): Pick<ResultEntry, "passages" | "records" | "links"> {
  const page = url === undefined ? undefined : parseUrl(url);
  const isNew = (text: string): boolean => !page || !shadow.hasSeen(page, text);
  const passages: StoredPassage[] = [];
  const positions = content.passages.map(({ text, kind, block, unit, key, record, hidden }, at) => {
    const score = scores[at];
    if (!score?.flagged && !isNew(text)) return undefined;
    const marks = {
      key,
      record,
      hidden,
      flagged: score?.flagged,
      injection: rounded(score?.injection),
      request: rounded(score?.request),
    };
    const set = Object.entries(marks).filter(([, mark]) => mark !== undefined && mark !== false);
    return passages.push({ text, kind, block, unit, ...Object.fromEntries(set) }) - 1;
  });
  const links = content.links
    .filter(({ href }) => isNew(href))
    .map(({ href, passage }) => ({ href, passage: positions[passage ?? -1] }));
  return { passages, records: content.records, links };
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
  const isTrusted = action !== undefined && policyFor(policy, action.tool).trustResults === true;
  const task = session.shadow.userMessages[0]?.text.slice(0, TASK_CHARACTERS);
  const record = (scores: Scores, unread: boolean): Promise<void> =>
    session.record({
      type: "result",
      action,
      url,
      ...(unread && { unread }),
      ...entryOf(content, scores, url, session.shadow),
    });

  const { scores, spans } = isTrusted
    ? { scores: [], spans: [] }
    : await screenContent(content, model, task).catch(async (failure: unknown) => {
        // The agent may read it all the same, so its values keep their provenance.
        await record([], true);
        throw failure;
      });
  await record(scores, false);
  return {
    flagged: spans.length > 0 || scores.some(({ flagged }) => flagged),
    spans,
    clean: spans.length > 0 ? cutSpans(result, spans) : result,
  };
}
