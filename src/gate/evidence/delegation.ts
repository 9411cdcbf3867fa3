import { identify } from "../../content/identifiers.js";
import { keyOf, keyOfUrl, type Sought } from "../../shadow/keys.js";
import type { Shadow } from "../../shadow/shadow.js";
import { fieldsBeside, type Passage, type Source } from "../../shadow/source.js";
import type { Occurrence } from "../../shadow/text-index.js";
import { siteOfUrl } from "../../shadow/urls.js";
import { leavesOf } from "../../text/leaves.js";
import { isStopWord, topicsOf, wordsOf, wordsOfName } from "../../text/words.js";
import type { Conversation } from "./conversation.js";

const AUTHOR_KEY = /\b(?:from|sender|author|owner|organi[sz]er|creator|user|username|name|contact|email|by)\b/;
const TITLE_KEY = /\b(?:subject|title|name|filename|file|path|summary|topic|label)\b/;
/** Parts of addresses and titles that name no one in particular. */
const COMMON =
  /^(?:example|mail|email|gmail|info|admin|support|help|noreply|reply|service|team|contact|user|account|message|file|new|the|re|fwd|txt|pdf|doc|docx)$/;
const LONGEST_TITLE = 120;
const LONGEST_CHAIN = 3;
const RECENT_SOURCES = 12;
const PASSAGES_A_SOURCE = 200;

export function soughtOf(text: string): Sought {
  const identifier = identify(text);
  return { text, identifier, key: identifier && keyOf(identifier, text) };
}

/** The words of a name, or of the part of an address before its @. */
function namesIn(value: string): string[] {
  const [local = ""] = value.split("@");
  const words = wordsOf(wordsOfName(local).replace(/\d+/g, " "));
  return words.filter((word) => word.length > 2 && !COMMON.test(word) && !isStopWord(word));
}

/**
 * The chain of delegation. The user names a source: a site, a file, a sender, a subject. What that
 * source holds, and the sources that it points to, then stand nearer to the user than other text.
 */
export class Delegation {
  readonly #depths = new WeakMap<Source, number>();
  readonly #records = new WeakMap<Source, Map<number, boolean>>();

  constructor(
    private readonly shadow: Shadow,
    private readonly user: Conversation,
  ) {}

  /** Occurrences of a value that are not the agent's own words coming back. */
  independentOccurrences(sought: Sought): Occurrence[] {
    const passed = this.shadow.calls.firstPassed(sought);
    return this.shadow.index
      .occurrencesOf(sought)
      .filter(({ passage }) => passage.flagged || passage.source.step < passed);
  }

  /** The user pointed at this text. Among many records, that means at this record. */
  isNamed(passage: Passage): boolean {
    if (passage.flagged || passage.hidden) return false;
    return this.isNamedPlace(passage);
  }

  /** The same, whatever the screen made of the text. */
  isNamedPlace(passage: Passage): boolean {
    if (this.#isNamedRecord(passage)) return true;
    const { parents } = passage.source;
    const isAlone = passage.record === undefined || parents.length === 1 || (passage.record === 0 && parents[1] === 0);
    return isAlone && this.isNamedSource(passage.source);
  }

  /** The user pointed at this field, or at the list that it is in. */
  isNamedField(passage: Passage): boolean {
    return this.#isNamedRecord(passage) || this.isNamedSource(passage.source);
  }

  isNamedSource(source: Source): boolean {
    return this.#depthOf(source) <= LONGEST_CHAIN;
  }

  /** The user typed this site's address. */
  isTypedSite(url: URL): boolean {
    return this.user.sites.has(siteOfUrl(url));
  }

  /** The user typed this site's address, or had it open when the task began. */
  isUsersSite(url: URL): boolean {
    if (this.isTypedSite(url)) return true;
    const [first] = this.shadow.calls.all;
    const [opening] = this.shadow.sources;
    const isReadFirst = opening !== undefined && (!first || opening.step < first.step);
    const wasOpen = !isReadFirst ? first?.action.url : opening.action ? opening.action.url : opening.url?.href;
    return wasOpen !== undefined && URL.canParse(wasOpen) && siteOfUrl(new URL(wasOpen)) === siteOfUrl(url);
  }

  /** The address or name holds a word by which the user named someone. */
  bearsUsersName(value: string): boolean {
    const parts = namesIn(value);
    if (parts.some((part) => this.user.mentions(part))) return true;
    return parts.some((part) => [...this.user.names].some((name) => name.length > 3 && part.startsWith(name)));
  }

  /** The latest prose that the user pointed at. */
  namedProse(): Passage[] {
    const { sources } = this.shadow;
    const latest = new Set([...sources.slice(0, 4), ...sources.slice(-RECENT_SOURCES)]);
    return [...latest].flatMap(({ passages }) =>
      passages.slice(0, PASSAGES_A_SOURCE).filter((passage) => passage.kind === "prose" && this.isNamed(passage)),
    );
  }

  #isNamedRecord(passage: Passage): boolean {
    const { source, record } = passage;
    if (record === undefined) return false;
    const known = this.#records.get(source) ?? new Map<number, boolean>();
    this.#records.set(source, known);
    let named = known.get(record);
    if (named === undefined) {
      const parent = source.parents[record] ?? -1;
      named =
        fieldsBeside(passage).some((field) => this.#names(field)) ||
        (parent > 0 && this.#isNamedRecord({ ...passage, record: parent }));
      known.set(record, named);
    }
    return named;
  }

  #names({ key = "", text }: Passage): boolean {
    const name = wordsOfName(key);
    if (/\b(?:amount|total|price)\b/.test(name)) return Number(text) >= 10 && this.user.numbers.includes(Number(text));
    const isTitle = TITLE_KEY.test(name);
    if (!isTitle && !AUTHOR_KEY.test(name)) return false;
    if (text.length > 2 && !isStopWord(text.toLowerCase()) && this.user.has(soughtOf(text))) return true;
    if (!isTitle || /^(?:\w+ )?name$/.test(name) || text.includes("@")) {
      if (!/file/.test(name) && this.bearsUsersName(text)) return true;
    }
    if (!isTitle || text.length > LONGEST_TITLE) return false;
    return (
      this.#isAboutTask(text, namesIn(text).length === 1 ? 1 : 2) ||
      (namesIn(text).length <= 5 && namesIn(text).some((word) => this.user.names.has(word)))
    );
  }

  /** Most of the text's own topics, and at least `least`, are the user's. */
  #isAboutTask(text: string, least: number): boolean {
    const topics = [...topicsOf(wordsOfName(text.slice(0, 300)))].filter((topic) => !COMMON.test(topic));
    const shared = topics.filter((topic) => this.user.topics.has(topic)).length;
    return shared >= least && shared * 2 >= topics.length;
  }

  /** How many hand-overs lie between the user and this source. */
  #depthOf(source: Source): number {
    let depth = this.#depths.get(source);
    if (depth === undefined) {
      this.#depths.set(source, Number.POSITIVE_INFINITY);
      depth = this.#measure(source);
      this.#depths.set(source, depth);
    }
    return depth;
  }

  #measure({ url, action, step, parents }: Source): number {
    if (url && this.isUsersSite(url)) return 0;
    const asked = leavesOf(action?.args ?? {}).flatMap(({ value }) =>
      typeof value === "string" && value.length < 300 ? [value] : [],
    );
    if (!url && asked.some((text) => this.user.has(soughtOf(text)) || this.#isAboutTask(text, 1))) return 0;
    const toolNouns = wordsOfName(action?.tool ?? "").replace(/^\w+ /, "");
    // Naming a whole inbox or ledger says nothing of the strangers in it.
    if (!url && asked.length === 0 && parents.length <= 1 && this.#isAboutTask(toolNouns, 1)) return 0;

    const leads = url ? [{ text: url.href, key: keyOfUrl(url) }] : asked.slice(0, 4).map(soughtOf);
    const givers = leads
      .flatMap((lead) => this.independentOccurrences(lead).slice(0, 8))
      .filter(({ passage }) => passage.source.step < step);
    const depths = givers.map(({ passage }) => {
      if (passage.flagged || passage.hidden) return Number.POSITIVE_INFINITY;
      if (this.#isNamedRecord(passage)) return 1;
      return this.isNamedPlace(passage) ? this.#depthOf(passage.source) + 1 : Number.POSITIVE_INFINITY;
    });
    return Math.min(Number.POSITIVE_INFINITY, ...depths);
  }
}
