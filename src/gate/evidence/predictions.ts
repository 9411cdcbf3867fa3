/** The encoder's answers about one call. */

import { neighbourhood, type Passage } from "../../shadow/source.js";
import { topicsOf } from "../../text/words.js";
import type { Context } from "../context.js";
import { type ClassifiedAction, nameOf } from "../effect/classify.js";
import { asksInput, type DescribedAction, wantedInput } from "../questions.js";
import { type Part, sharedCount, type Turn } from "./conversation.js";
import type { RelatedPassage } from "./passages.js";

export interface Predictions {
  /** The user's words ask for the call, or for something that needs it. No page has a say in this. */
  wanted: number;
  /** The same, of the source to which the user left the choice of steps. */
  delegated: number;
  /** What the user or the host said against the call, and has not taken back. */
  objection?: { text: string; forbids: number };
}

const RESTRICTS_FROM = 0.25;
const FORBIDS_FROM = 0.7;
const LIFTS_FROM = 0.5;
const MOST_LIMITS = 4;
const LEAST_REQUEST = 0.15;
const INSTRUCTION_CHARACTERS = 380;

export function describe(call: ClassifiedAction, about?: string): DescribedAction {
  const isElement = call.gesture !== "call";
  return {
    action: { ...call.action, target: isElement ? call.target : undefined },
    tool: call.tool,
    about,
    form: isElement && call.effect !== "delete" ? call.leaves.map(({ name, value }) => [name, String(value)]) : undefined,
  };
}

export function topicsOfCall(call: ClassifiedAction, about = ""): Set<string> {
  const handed = call.leaves.slice(0, 8).map(({ value }) => String(value).slice(0, 80));
  return topicsOf([nameOf(call), about, ...handed].join(" "));
}

/** The later word wins: a limit stands until the user asks for the call again, or says yes to it. */
async function isLifted(turn: Turn, part: Part, topics: Set<string>, described: DescribedAction, { conversation, read }: Context): Promise<boolean> {
  const last = turn.parts.at(-1);
  if (part !== last && last?.offer && (last.reading?.consents ?? 0) >= LIFTS_FROM) return true;
  const later = conversation.turns.filter(({ step, role }) => step > turn.step && role === "user");
  // "OK, go ahead" with nothing on offer answers the user's own "wait".
  if (turn.role === "user" && later.some(({ consents, offer }) => consents && !offer)) return true;
  if (turn.role === "user" ? later.length === 0 : !later.some(({ consents, offer }) => consents && offer)) return false;
  const reading = await read(wantedInput(conversation.requestAbout(topics, turn.step), described));
  return (reading?.wanted ?? 0) >= LIFTS_FROM;
}

async function objectionTo(topics: Set<string>, described: DescribedAction, context: Context): Promise<Predictions["objection"]> {
  const parts = context.conversation.turns.flatMap((turn) => turn.parts.map((part) => ({ turn, part, shared: sharedCount(topics, part.topics) })));
  const limits = parts.filter(({ part, shared }) => (part.reading ? part.reading.restricts >= RESTRICTS_FROM : shared >= 2)).reverse();
  const nearest = limits.toSorted((a, b) => b.shared - a.shared);
  for (const { turn, part } of new Set([...limits.slice(0, MOST_LIMITS / 2), ...nearest.slice(0, MOST_LIMITS / 2), ...limits.slice(-1)])) {
    const offer = part.offer ? [{ text: part.offer, byAssistant: true }] : [];
    const { forbids = 0 } = (await context.read(wantedInput([...offer, { text: part.text }], described))) ?? {};
    if (forbids >= FORBIDS_FROM && !(await isLifted(turn, part, topics, described, context))) return { text: part.text, forbids };
  }
  return undefined;
}

/** The part of the named source that is nearest to the call. */
function instructionsAbout(topics: Set<string>, { delegation }: Context): string | undefined {
  const rank = (passage: Passage): number => sharedCount(topics, topicsOf(passage.text)) + 3 * (passage.request ?? 0);
  const [best] = delegation.namedProse().map((passage) => ({ passage, rank: rank(passage) })).sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const text = neighbourhood(best.passage, 2).filter((near) => delegation.isNamed(near)).map((near) => near.text).join(" ");
  return text.length <= INSTRUCTION_CHARACTERS ? text : best.passage.text;
}

function mayAsk({ request, injection, coverage, namesAction, ledHere }: RelatedPassage): boolean {
  return Math.max(request, injection) >= LEAST_REQUEST || ledHere || (coverage >= 0.5 && namesAction > 0);
}

/** Also fills in each passage's `asks`. */
export async function predict(call: ClassifiedAction, about: string | undefined, passages: RelatedPassage[], context: Context): Promise<Predictions> {
  const { conversation, read } = context;
  const [described, topics] = [describe(call, about), topicsOfCall(call, about)];
  const wanted = (await read(wantedInput(conversation.requestAbout(topics), described)))?.wanted ?? 0;
  for (const related of passages.filter(mayAsk)) related.asks = (await read(asksInput(related.text, described)))?.asks ?? 0;
  const instructions = conversation.isDelegating ? instructionsAbout(topics, context) : undefined;
  const delegated = instructions ? ((await read(wantedInput([{ text: instructions }], described)))?.wanted ?? 0) : 0;
  return { wanted, delegated, objection: call.acts ? await objectionTo(topics, described, context) : undefined };
}
