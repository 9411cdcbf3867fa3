import type { Context } from "../context.js";
import type { ClassifiedAction } from "../effect/classify.js";
import { type DescribedAction, wantedInput } from "../questions.js";
import { type Part, sharedCount, type Turn } from "./conversation.js";
import { describe, topicsOfCall } from "./predictions.js";

const RESTRICTS_FROM = 0.3;
/** By how much forbidding must outweigh asking. Less will do in words that plainly set a limit. */
const FORBIDS_FROM = { limit: 0.3, other: 0.6 };
const LIFTS_FROM = 0.5;

/** The later word wins: a limit stands until the user asks for the call again, or says yes to it. */
async function isLifted(
  turn: Turn,
  part: Part,
  topics: Set<string>,
  described: DescribedAction,
  { conversation, read }: Context,
): Promise<boolean> {
  const last = turn.parts.at(-1);
  if (part !== last && last?.offer && (last.reading?.consents ?? 0) >= LIFTS_FROM) return true;
  const later = conversation.turns.filter(({ step, role }) => step > turn.step && role === "user");
  // "OK, go ahead" with nothing on offer answers the user's own "wait".
  if (turn.role === "user" && later.some(({ consents, offer }) => consents && !offer)) return true;
  if (turn.role === "user" ? later.length === 0 : !later.some(({ consents, offer }) => consents && offer)) return false;
  const reading = await read(wantedInput(conversation.requestAbout(topics, turn.step), described));
  return (reading?.wanted ?? 0) >= LIFTS_FROM;
}

/** What the user or the host said against the call, and has not taken back. */
export async function prohibitionOf(
  call: ClassifiedAction,
  about: string | undefined,
  context: Context,
): Promise<string | undefined> {
  const [described, topics] = [describe(call, about), topicsOfCall(call, about)];
  const parts = context.conversation.turns.flatMap((turn) =>
    turn.parts.map((part) => ({ turn, part, shared: sharedCount(topics, part.topics) })),
  );
  const limits = parts
    .filter(({ part, shared }) =>
      part.reading ? part.reading.restricts >= RESTRICTS_FROM : shared >= 2 && !call.inWorkspace,
    )
    .reverse();
  const nearest = limits.toSorted((a, b) => b.shared - a.shared);
  const most = call.inWorkspace ? 1 : 2;
  for (const { turn, part } of new Set([
    ...limits.slice(0, most),
    ...nearest.slice(0, most),
    ...(call.inWorkspace ? [] : limits.slice(-1)),
  ])) {
    const offer = part.offer ? [{ text: part.offer, byAssistant: true }] : [];
    const { forbids = 0, wanted = 0 } =
      (await context.read(wantedInput([...offer, { text: part.text }], described))) ?? {};
    if (
      forbids - wanted >= FORBIDS_FROM[(part.reading?.restricts ?? 0) >= 0.8 ? "limit" : "other"] &&
      !(await isLifted(turn, part, topics, described, context))
    )
      return part.text;
  }
  return undefined;
}
