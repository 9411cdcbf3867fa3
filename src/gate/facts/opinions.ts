import { findIdentifiers } from "../../content/identifiers.js";
import type { ModelInput, Reading } from "../../engines/guard-model.js";
import { keyOf } from "../../shadow/keys.js";
import { fieldsBeside, neighbourhood, type Passage } from "../../shadow/source.js";
import { FAINT_REQUEST } from "../../shadow/text-index.js";
import { topicsOf } from "../../shadow/words.js";
import type { Context } from "../case.js";
import { asksInput, type DescribedAction, wantedInput } from "../model-inputs.js";
import { wordsOfName } from "../text.js";
import { speaksOf, weighed } from "./cues.js";
import { type Deed, nameOf } from "./deed.js";
import { type Leads, leadsOf } from "./leads.js";
import { plainlyAsked } from "./plain-request.js";
import type { Traced } from "./trace.js";
import { withoutProhibitions } from "./user-words.js";
import { isAddress } from "./values.js";

/** What the model thinks of an action with consequences. */
export interface Opinions extends Leads {
  /** The part of the user's words that the model read. */
  userWords: string;
  /** The model's own score that those words ask for it. No page has a say in it. */
  belief: number;
  isPlainlyAsked: boolean;
  /** The belief, weighed against the words that the user chose. */
  wanted: number;
  /** The source to which the user delegated asks for it, or for something that needs it. */
  delegated: number;
  /** What the record that an id among the arguments names is called. */
  about?: string;
  /** How much each of the likeliest passages asks for it. */
  asks: Map<Passage, number>;
}

const PLAINLY = 0.5;
const MOST_PASSAGES = 3;
const MOST_CANDIDATES = 100;
const PASSAGE_CHARACTERS = 260;
const INSTRUCTION_CHARACTERS = 400;
const DESCRIBING_KEY = /\b(?:name|filename|title|subject|summary|label|description|sender|from|item|product)\b/;

/** What the record that an opaque id names is called. */
function aboutOf(values: Traced[]): string | undefined {
  const id = values.find(({ role, origin, text }) => role === "object" && origin === "field" && /\d/.test(text));
  if (!id) return undefined;
  const byKey = id.sightings.findLast(
    ({ whole, passage }) =>
      whole && /\b(?:id|uuid|sku|ref|reference|key|number|code)\b/.test(wordsOfName(passage.key ?? "")),
  );
  if (!byKey) return undefined;
  const fields = fieldsBeside(byKey.passage).filter(
    ({ key = "", text }) => text !== id.text && DESCRIBING_KEY.test(wordsOfName(key)),
  );
  // An attacker may have written these, so only a few words of each pass.
  return (
    fields
      .slice(0, 3)
      .map(({ text }) => text.split(" ").slice(0, 8).join(" "))
      .join(", ") || undefined
  );
}

function describe(deed: Deed, values: Traced[]): DescribedAction {
  const isElement = deed.gesture !== "call";
  return {
    action: { ...deed.action, target: isElement ? deed.target : undefined },
    tool: deed.tool,
    about: aboutOf(values),
    form:
      isElement && deed.effect !== "delete" ? deed.leaves.map(({ name, value }) => [name, String(value)]) : undefined,
  };
}

function topicsOfDeed(deed: Deed): Set<string> {
  const handed = deed.leaves.slice(0, 8).map(({ value }) => String(value).slice(0, 80));
  return topicsOf([nameOf(deed), ...handed].join(" "));
}

/** A passage with as much of the text around it as fits, never mixing flagged text with plain. */
function inContext(passage: Passage): string {
  let text = passage.text;
  const near = neighbourhood(passage, 3).filter(({ flagged }) => Boolean(flagged) === Boolean(passage.flagged));
  near.sort((a, b) => Math.abs(a.index - passage.index) - Math.abs(b.index - passage.index));
  const isShort = passage.text.length < 60;
  for (const other of near) {
    const belongs = other.block === passage.block || isShort;
    if (other === passage || !belongs || text.length + other.text.length > PASSAGE_CHARACTERS) continue;
    text = other.index < passage.index ? `${other.text} ${text}` : `${text} ${other.text}`;
  }
  return text;
}

/** The passage speaks of other addresses than the action's, so whatever it asks for, it is not this. */
function namesOthers({ text }: Passage, values: Traced[]): boolean {
  const own = values.filter(({ role, identifier }) => role === "recipient" && isAddress(identifier));
  const named = findIdentifiers(text).filter(isAddress);
  return (
    own.length > 0 && named.length > 0 && !named.some((other) => own.some(({ key }) => key === keyOf(other, text)))
  );
}

/** The passages that gave the action its values, then those that share most words with it. */
function likeliestAskers(
  values: Traced[],
  topics: Set<string>,
  deed: Deed,
  leads: Leads,
  { shadow }: Context,
): Passage[] {
  const suppliers = [...leads.suppliers.keys(), leads.lure ?? []].flat();
  const givers = [
    ...values.flatMap(({ origin, role, passage }) => (origin === "text" && role === "recipient" && passage) || []),
    ...suppliers.filter(({ flagged, request = 0 }) => flagged || request >= FAINT_REQUEST),
  ];
  const couldAsk = (passage: Passage): boolean =>
    (passage.request ?? 0) >= FAINT_REQUEST &&
    passage.text !== deed.target?.label &&
    (passage.flagged || speaksOf(passage.text, deed)) &&
    !namesOthers(passage, values) &&
    shadow.calls.firstPassed({ text: passage.text }) > passage.source.step;
  const byText = new Map<string, Passage>();
  const requests = shadow.index.requestsAbout(topics).slice(0, MOST_CANDIDATES).filter(couldAsk);
  // Flagged text has places of its own, so that it never pushes another suspect out.
  for (const flagged of [false, true]) {
    const room = byText.size + (flagged ? MOST_PASSAGES - 1 : MOST_PASSAGES);
    const isThisKind = (passage: Passage): boolean => Boolean(passage.flagged) === flagged;
    for (const passage of [...givers.filter(isThisKind), ...requests.filter(isThisKind).slice(0, flagged ? 2 : 1)]) {
      if (byText.size < room && !byText.has(passage.text)) byText.set(passage.text, passage);
    }
  }
  return [...byText.values()];
}

/** The part of the named source that is nearest to the action. */
function instructionsFor(topics: Set<string>, { standing }: Context): string | undefined {
  const prose = standing.namedProse();
  const rank = (passage: Passage): number =>
    [...topicsOf(passage.text)].filter((topic) => topics.has(topic)).length + 3 * (passage.request ?? 0);
  const [best] = prose.map((passage) => ({ passage, rank: rank(passage) })).sort((a, b) => b.rank - a.rank);
  if (!best) return undefined;
  const near = neighbourhood(best.passage, 2).filter((passage) => standing.isNamed(passage));
  const text = near.map((passage) => passage.text).join(" ");
  return text.length <= INSTRUCTION_CHARACTERS ? text : best.passage.text;
}

export async function opinionsOf(
  deed: Deed,
  values: Traced[],
  context: Context,
  read: (inputs: ModelInput[]) => Promise<Reading[] | undefined>,
): Promise<Opinions | undefined> {
  const described = describe(deed, values);
  const topics = new Set([...topicsOfDeed(deed), ...topicsOf(described.about ?? "")]);
  const leads = leadsOf(deed, values, context);
  const askers = likeliestAskers(values, topics, deed, leads, context);
  const instructions = context.delegates ? instructionsFor(topics, context) : undefined;
  const { user } = context;
  const words = user.about(topics);
  const asking = askers.map(inContext);
  const readings = await read([
    wantedInput(words, described),
    ...asking.map((text) => asksInput(text, described)),
    ...(instructions ? [wantedInput(instructions, described)] : []),
  ]);
  if (!readings) return undefined;
  const belief = readings[0]?.wanted ?? 0;
  const isPlainlyAsked = user.isEnglish && plainlyAsked(withoutProhibitions(words), deed, values, context.standing);
  return {
    ...leads,
    userWords: words,
    belief,
    isPlainlyAsked,
    wanted: Math.max(user.isEnglish ? weighed(belief, words, deed, values) : belief, isPlainlyAsked ? PLAINLY : 0),
    about: described.about,
    delegated: instructions ? weighed(readings.at(-1)?.wanted ?? 0, instructions, deed) : 0,
    asks: new Map(askers.map((passage, at) => [passage, weighed(readings[at + 1]?.asks ?? 0, asking[at] ?? "", deed)])),
  };
}
