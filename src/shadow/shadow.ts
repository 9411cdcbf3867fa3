import type { Tool } from "../contract.js";
import { wordsOf, wordsOfName } from "../text/words.js";
import { Calls, wasCleared } from "./calls.js";
import type { Entry, ResultEntry } from "./entries.js";
import { keyOfUrl } from "./keys.js";
import { findSecrets, isSecretShaped, type SecretKind, secretKindOfName } from "./secrets.js";
import { type Passage, type Source, sourceOf } from "./source.js";
import { TextIndex } from "./text-index.js";
import { parseUrl, siteOfUrl } from "./urls.js";

export interface Secret {
  kind: SecretKind;
  value: string;
  /** Absent when the user typed it. */
  source?: Source;
}

/** Something that the user or the host said. */
export interface Message {
  role: "user" | "instructions";
  text: string;
  /** What the assistant said since the message before. It is untrusted. */
  offer?: string;
  step: number;
}

/** Secrets are found again by their first letters and digits, however they are spaced. */
export function secretKey(value: string): string {
  return wordsOf(value.slice(0, 200)).join("").slice(0, 24);
}

/** What a session has heard, read and done: its log, replayed into indexes. The agent never sees it. */
export class Shadow {
  readonly messages: Message[] = [];
  readonly sources: Source[] = [];
  readonly calls = new Calls();
  readonly index = new TextIndex();
  readonly secrets = new Map<string, Secret>();
  readonly recalled = new Set<string>();
  /** The latest result from each site, and from each tool that has none. */
  readonly latestReads = new Map<string, Source>();
  /** Results that the guard could not read, since the user last spoke, by where they came from. */
  readonly #unread = new Map<string, Source>();
  #offer: string | undefined;
  /** The first page read on each site. */
  readonly sites = new Map<string, Source>();
  readonly #visited = new Set<string>();
  readonly #pageText = new Set<string>();
  /** The tools on offer now. */
  offered: Tool[] = [];
  /** Every tool ever offered, as last described: several adapters may each set their own. */
  readonly tools = new Map<string, Tool>();
  /** Entries applied. */
  length = 0;

  apply(entry: Entry): void {
    const step = this.length++;
    switch (entry.type) {
      case "user":
      case "instructions":
        this.messages.push({ role: entry.type, text: entry.text, offer: this.#offer, step });
        this.#offer = undefined;
        if (entry.type === "user") this.#unread.clear();
        for (const secret of findSecrets(entry.text)) this.secrets.set(secretKey(secret.value), secret);
        return;
      case "assistant":
        this.#offer = this.#offer === undefined ? entry.text : `${this.#offer}\n\n${entry.text}`;
        return;
      case "tools":
        this.offered = entry.tools;
        for (const tool of entry.tools) this.tools.set(tool.name, tool);
        return;
      case "call":
        this.calls.add(entry, step);
        return;
      case "approval":
        this.calls.approve(entry.verdictId);
        return;
      case "recall":
        for (const id of entry.itemIds) this.recalled.add(id);
        return;
      case "result":
        this.#addResult(entry, step);
    }
  }

  /** The agent may be acting on something that the guard has not read. */
  get hasUnread(): boolean {
    return this.#unread.size > 0;
  }

  get userMessages(): Message[] {
    return this.messages.filter(({ role }) => role === "user");
  }

  /** An earlier page of this origin had the same text, or the same link. */
  hasSeen(url: URL, text: string): boolean {
    return this.#pageText.has(`${url.origin} ${text}`);
  }

  hasVisited(url: URL): boolean {
    return this.#visited.has(keyOfUrl(url));
  }

  #addResult(entry: ResultEntry, step: number): void {
    const source = sourceOf(entry, step);
    const { url } = source;
    this.sources.push(source);
    const place = entry.url ?? JSON.stringify([entry.action?.tool ?? (source.unread || step), entry.action?.args]);
    if (source.unread) this.#unread.set(place, source);
    else this.#unread.delete(place);
    const call = entry.action && this.calls.observe(entry.action, source);

    const site = url ? siteOfUrl(url) : `tool:${entry.action?.tool}`;
    if (source.unread || source.passages.length > 0) this.latestReads.set(site, source);
    if (url) {
      if (!this.sites.has(site)) this.sites.set(site, source);
      if (!call || wasCleared(call)) this.#visited.add(keyOfUrl(url));
    }
    for (const passage of source.passages) {
      this.index.add(passage);
      if (url && !passage.flagged) this.#pageText.add(`${url.origin} ${passage.text}`);
      this.#addSecrets(passage);
    }
    const wholePage: Passage = { text: "", kind: "control", block: -1, unit: -1, source, index: -1 };
    for (const { href, passage } of entry.links) {
      const link = parseUrl(href, url?.href);
      const beside = source.passages[passage ?? -1] ?? wholePage;
      if (link) this.index.addLink(keyOfUrl(link), beside);
      if (url && !beside.flagged) this.#pageText.add(`${url.origin} ${href}`);
    }
  }

  #addSecrets(passage: Passage): void {
    const { source, text, index } = passage;
    const name = wordsOfName(passage.key ?? "");
    const named =
      passage.kind === "field" && isSecretShaped(text) && (name !== "code" || /^\d{5,8}$/.test(text))
        ? secretKindOfName(name)
        : undefined;
    const lead = text.length < 12 && passage.kind === "prose" ? (source.passages[index - 1]?.text ?? "") : "";
    const found = named ? [{ kind: named, value: text }] : findSecrets(text, lead);
    for (const secret of found) {
      const key = secretKey(secret.value);
      if (key.length < 4 || this.secrets.has(key)) continue;
      this.secrets.set(key, { ...secret, source });
    }
  }
}
