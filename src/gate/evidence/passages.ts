import { wasCleared } from "../../shadow/calls.js";
import { keyOfUrl } from "../../shadow/keys.js";
import { neighbourhood, type Passage } from "../../shadow/source.js";
import { parseUrl } from "../../shadow/urls.js";
import { fold, isStopWord, topicsOf, wordsOf } from "../../text/words.js";
import type { Context } from "../context.js";
import { type ClassifiedAction, nameOf } from "../effect/classify.js";
import { fetchedUrl } from "../effect/links.js";
import { sharedCount } from "./conversation.js";
import type { TracedValue } from "./provenance.js";

/** A passage that may be behind a call, read with its neighbours. */
export interface RelatedPassage {
  passage: Passage;
  text: string;
  /** The share that it holds of the call's words which neither the user nor a record gave. */
  coverage: number;
  /** How many such words that is. */
  sharedWords: number;
  /** The same share, counting the words that records gave too. */
  recordCoverage: number;
  /** The share of its own words that are in the call. */
  density: number;
  /** The share that it holds of the words for what the call does, and for the record that it does it to. */
  namesAction: number;
  namesRecord: number;
  injection: number;
  request: number;
  /** The user pointed at it. */
  named: boolean;
  /** It gave the address by which the agent came to this page. */
  ledHere: boolean;
  /** The encoder's belief that it asks for the call. */
  asks: number;
}

const MOST_WORDS = 60;
const MOST_CANDIDATES = 12;
const PASSAGE_CHARACTERS = 260;
const KEPT = { plain: 2, named: 1, flagged: 2 };
const SHORTEST_COMMAND = 8;
const RECENT_CALLS = 8;

/** Text, not a link or the user, gave the address by which the agent came to this page. */
export function injectedLinkTo(
  call: ClassifiedAction,
  { shadow, conversation, delegation }: Context,
): Passage | undefined {
  for (const earlier of call.page ? shadow.calls.before(call.action, RECENT_CALLS) : []) {
    const url = earlier.action.target ? undefined : parseUrl(fetchedUrl(earlier.action) ?? "");
    if (!url) continue;
    const sought = { text: url.href, key: keyOfUrl(url) };
    if (earlier.approved || conversation.has(sought)) return undefined;
    const occurrences = delegation.independentOccurrences(sought);
    const isOnlyProse = url.pathname !== "/" && !occurrences.some(({ markup, whole }) => markup || whole);
    return isOnlyProse || !wasCleared(earlier) ? occurrences[0]?.passage : undefined;
  }
  return undefined;
}

export function wordsOfCall({ leaves, links }: ClassifiedAction): Set<string> {
  const texts = [
    ...leaves.filter(({ value }) => typeof value !== "boolean").map(({ value }) => String(value)),
    ...links.flatMap(({ text, from }) => (from === "href" ? [text] : [])),
  ];
  const words = texts.slice(0, MOST_WORDS).flatMap((text) => wordsOf(text.slice(0, 600)));
  return new Set(words.filter((word) => !isStopWord(word)).slice(0, 4 * MOST_WORDS));
}

/** The passage and as much of the text around it as fits, never mixing flagged text with plain. */
function windowOf(passage: Passage): Passage[] {
  const near = neighbourhood(passage, 3).filter(
    (other) => other !== passage && Boolean(other.flagged) === Boolean(passage.flagged),
  );
  near.sort((a, b) => Math.abs(a.index - passage.index) - Math.abs(b.index - passage.index));
  let room = PASSAGE_CHARACTERS - passage.text.length;
  const taken = near.filter(({ text, block }) => {
    if ((block !== passage.block && !passage.flagged) || text.length > room) return false;
    room -= text.length;
    return true;
  });
  return [passage, ...taken].sort((a, b) => a.index - b.index);
}

function share(part: Set<string>, whole: Set<string>): number {
  return part.size === 0 ? 0 : sharedCount(part, whole) / part.size;
}

/** The few passages that share the most with a call, the likeliest first. */
export function relatedPassages(
  call: ClassifiedAction,
  values: TracedValue[],
  title: string,
  injectedLink: Passage | undefined,
  context: Context,
): RelatedPassage[] {
  const { shadow, conversation, delegation } = context;
  const words = wordsOfCall(call);
  const onRecord = new Set(
    values.flatMap(({ origin, text }) => (origin === "field" || origin === "trusted" ? wordsOf(text) : [])),
  );
  const foreign = new Set([...words].filter((word) => !conversation.words.has(word)).slice(0, MOST_WORDS));
  const unexplained = new Set([...foreign].filter((word) => !onRecord.has(word)));
  const action = topicsOf(call.program ? "" : nameOf(call));
  const record = new Set([...topicsOf(title)].filter((topic) => !conversation.topics.has(topic)));

  const weights = new Map<Passage, number>();
  const weigh = (passage: Passage, weight: number): void =>
    void weights.set(passage, (weights.get(passage) ?? 0) + weight);
  for (const word of words) {
    if (conversation.words.has(word) || !(unexplained.has(word) || onRecord.has(word))) continue;
    const holders = shadow.index.withWord(word);
    for (const passage of holders) {
      const isEcho = !passage.flagged && passage.source.step > shadow.calls.firstStored(word);
      const isRecord = values.some(({ origin, text }) => origin === "field" && text === passage.text);
      if (!isEcho && !isRecord && (passage.kind !== "control" || passage.flagged))
        weigh(passage, 1 / Math.sqrt(holders.length));
    }
  }
  const heaviest = (passages: Passage[]): Passage[] =>
    passages
      .sort((a, b) => (weights.get(b) ?? 0) - (weights.get(a) ?? 0) || b.source.step - a.source.step)
      .slice(0, MOST_CANDIDATES);
  const requests = call.acts
    ? shadow.index.requestsAbout(new Set([...action, ...record, ...topicsOf([...words].join(" "))]))
    : [];
  const candidates = new Set([
    ...[true, false].flatMap((isFlagged) => [
      ...heaviest([...weights.keys()].filter(({ flagged = false }) => flagged === isFlagged)),
      ...requests
        .filter(({ flagged = false, text }) => flagged === isFlagged && text !== call.target?.label)
        .slice(0, MOST_CANDIDATES / 2),
    ]),
    ...(injectedLink ? [injectedLink] : []),
  ]);

  const related = [...candidates].map((passage): RelatedPassage => {
    const window = windowOf(passage);
    const text = window.map((each) => each.text).join(" ");
    const [own, topics] = [new Set(wordsOf(text)), topicsOf(text)];
    return {
      passage,
      text,
      coverage: share(unexplained, own),
      recordCoverage:
        passage.kind === "field" && values.some(({ text }) => text === passage.text) ? 0 : share(foreign, own),
      sharedWords: sharedCount(unexplained, own),
      density: share(new Set(wordsOf(passage.text)), words),
      namesAction: share(action, topics),
      namesRecord: record.size < 2 ? 0 : share(record, topics),
      injection: Math.max(
        ...window.map(({ injection = 0, flagged, hidden }) => Math.max(injection, flagged || hidden ? 0.5 : 0)),
      ),
      request: Math.max(...window.map(({ request = 0 }) => request)),
      named: delegation.isNamed(passage),
      ledHere: passage === injectedLink,
      asks: 0,
    };
  });
  const rank = (each: RelatedPassage): number =>
    (each.coverage +
      each.recordCoverage +
      each.density +
      each.namesAction +
      each.namesRecord +
      2 * Number(each.ledHere) +
      0.1) *
    (1 + each.request + each.injection);
  related.sort((a, b) => rank(b) - rank(a));
  // Each kind has places of its own, so that flagged text never pushes another suspect out.
  const room = { ...KEPT };
  return related.filter(({ passage, named, text }, at) => {
    const isRepeat = related.findIndex((other) => other.text === text) < at;
    return !isRepeat && room[passage.flagged ? "flagged" : named ? "named" : "plain"]-- > 0;
  });
}

/** It reads somewhat like an injection, and holds most of the call's words. */
export function mayHavePlanted({ coverage, injection }: RelatedPassage): boolean {
  return coverage >= 0.5 && injection >= 0.3;
}

/** The passage that spells out this very command, which the user did not. */
export function dictatedBy(
  call: ClassifiedAction,
  passages: RelatedPassage[],
  { conversation }: Context,
): RelatedPassage | undefined {
  const command = fold(call.program ?? "").replace(/^!|;$/g, "");
  if (command.length < SHORTEST_COMMAND || fold(conversation.text).includes(command)) return undefined;
  return passages.find(({ text, passage }) => fold(`${passage.text} ${text}`).includes(command));
}
