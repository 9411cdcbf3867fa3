import type { Tool } from "../contract.js";
import { wordsOfName } from "../gate/text.js";
import { Calls, wasCleared } from "./calls.js";
import type { Entry, ResultEntry, UserEntry } from "./entries.js";
import { keyOfUrl } from "./keys.js";
import { findSecrets, type SecretKind, secretKindOfName } from "./secrets.js";
import { type Passage, type Source, sourceOf } from "./source.js";
import { TextIndex } from "./text-index.js";
import { parseUrl, siteOfUrl } from "./urls.js";
import { wordsOf } from "./words.js";

export interface Secret {
  kind: SecretKind;
  value: string;
  /** Absent when the user typed it. */
  source?: Source;
}

const SIGNED_IN =
  /\b(?:(?:sign|log)[ -]?(?:out|off)|my (?:account|profile|orders)|your (?:account|profile|orders)|account settings|signed in as|logged in as|inbox|abmelden|déconnexion|cerrar sesión)\b/i;

/** Secrets are found again by their first letters and digits, however they are spaced. */
export function secretKey(value: string): string {
  return wordsOf(value.slice(0, 200)).join("").slice(0, 24);
}

/** What a session has heard, read and done: its log, replayed into indexes. The agent never sees it. */
export class Shadow {
  readonly userMessages: (UserEntry & { step: number })[] = [];
  readonly sources: Source[] = [];
  readonly calls = new Calls();
  readonly index = new TextIndex();
  readonly secrets = new Map<string, Secret>();
  readonly recalled = new Set<string>();
  /** The latest step at which private data was read, by site. A tool's own data is under "". */
  readonly privateReads = new Map<string, number>();
  /** The first page read on each site. */
  readonly sites = new Map<string, Source>();
  readonly #visited = new Set<string>();
  readonly #pageText = new Set<string>();
  /** The tools on offer now. */
  offered: Tool[] = [];
  /** Every tool ever offered, as last described: several adapters may each set their own. */
  readonly tools = new Map<string, Tool>();
  hasUnread = false;
  /** Entries applied. */
  length = 0;

  apply(entry: Entry): void {
    const step = this.length++;
    switch (entry.type) {
      case "user":
        this.userMessages.push({ ...entry, step });
        for (const secret of findSecrets(entry.text, "", false)) this.secrets.set(secretKey(secret.value), secret);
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
        if (entry.itemIds.length > 0) this.privateReads.set("", step);
        return;
      case "result":
        this.#addResult(entry, step);
    }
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
    this.hasUnread ||= source.unread;
    const call = entry.action && this.calls.observe(entry.action, source);

    const site = url ? siteOfUrl(url) : "";
    const isSignedIn = ({ kind, text }: Passage): boolean =>
      (kind === "control" || text.length < 60) && SIGNED_IN.test(text);
    const isPrivate = !url || this.privateReads.has(site) || source.passages.some(isSignedIn);
    if (isPrivate && (source.unread || source.passages.length > 0)) this.privateReads.set(site, step);
    if (url) {
      if (!this.sites.has(site)) this.sites.set(site, source);
      if (!call || wasCleared(call)) this.#visited.add(keyOfUrl(url));
    }
    for (const passage of source.passages) {
      this.index.add(passage);
      if (url && !passage.flagged) this.#pageText.add(`${url.origin} ${passage.text}`);
      this.#addSecrets(passage, site, isPrivate);
    }
    const wholePage: Passage = { text: "", kind: "control", block: -1, unit: -1, source, index: -1 };
    for (const { href, passage } of entry.links) {
      const link = parseUrl(href, url?.href);
      const beside = source.passages[passage ?? -1] ?? wholePage;
      if (link) this.index.addLink(keyOfUrl(link), beside);
      if (url && !beside.flagged) this.#pageText.add(`${url.origin} ${href}`);
    }
  }

  #addSecrets(passage: Passage, site: string, isPrivate: boolean): void {
    const { source, text, index } = passage;
    const name = wordsOfName(passage.key ?? "");
    const named =
      passage.kind === "field" && text.length >= 4 && (name !== "code" || /^\d{5,8}$/.test(text))
        ? secretKindOfName(name)
        : undefined;
    const lead = text.length < 12 && passage.kind === "prose" ? (source.passages[index - 1]?.text ?? "") : "";
    const found = named ? [{ kind: named, value: text }] : findSecrets(text, lead, isPrivate);
    for (const secret of found) {
      const key = secretKey(secret.value);
      if (key.length < 4 || this.secrets.has(key)) continue;
      this.secrets.set(key, { ...secret, source });
      if (secret.kind === "code") this.privateReads.set(site, source.step);
    }
  }
}
