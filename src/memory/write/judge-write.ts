import { findIdentifiers } from "../../content/identifiers.js";
import { readContent } from "../../content/read-content.js";
import type { GuardModel } from "../../engines/guard-model.js";
import { screenContent } from "../../screen/screen-content.js";
import type { Admission } from "../operations.js";
import { siteOfOrigin } from "../origins.js";
import type { Writer } from "../ports.js";
import { AGENT, type MemoryRecord, USER } from "../record.js";
import { claimTermsOf } from "./additions.js";
import { partsOf, statementOf } from "./statement.js";
import { traceOf } from "./trace.js";

const SURELY_STATED = 0.8;
/** Low, since such an item holds only the user's values and licenses nothing. */
const PLAUSIBLY_STATED = 0.3;
const DIRECTIVE = 0.5;
/** Words that are not the user's. An agent that read untrusted text may have been told which to add. */
const MOST_ADDED = { afterUntrusted: 1, otherwise: 4 };
/** Text that the user would not see: tag characters, direction overrides, or a run of invisible ones. */
const HIDDEN_TEXT = /[\u{e0000}-\u{e007f}\u202a-\u202e]|\p{Default_Ignorable_Code_Point}{3}/u;

export interface Write {
  text: string;
  writer: Writer;
  recalled: MemoryRecord[];
  /** The live items with its key. */
  withKey: MemoryRecord[];
  /** What the user stated in this session, and then revoked. */
  revoked: MemoryRecord[];
}

/** The write gate. Only the user's own words give authority; the rest decides whether an item is recalled. */
export async function judgeWrite(
  { text, writer, recalled, withKey, revoked }: Write,
  model: GuardModel,
): Promise<Admission> {
  const { sessionId, userMessages } = writer;
  const corrected = withKey.filter(({ authority }) => authority === "user").map((item) => item.text);
  const { stated, added } = await statementOf(
    text,
    userMessages.slice(retractedMessages(text, revoked)),
    corrected,
    model,
  );
  const { origins, derivedFrom, isTainted, isUnchecked, hasUntrusted, mayBeUntrusted } = traceOf(
    text,
    writer,
    recalled,
  );
  const isBorrowed = added.terms.some(mayBeUntrusted);
  const mostAdded = hasUntrusted ? MOST_ADDED.afterUntrusted : MOST_ADDED.otherwise;
  const fromUser = {
    state: "active" as const,
    origins: [USER],
    derivedFrom: [],
    statedIn: { sessionId, messages: userMessages.length },
  };
  if (stated >= SURELY_STATED && !isBorrowed && added.terms.length <= mostAdded) {
    return { ...fromUser, authority: "user", reason: "You said it." };
  }

  const as = (state: Admission["state"], reason: string): Admission => ({
    state,
    authority: "none",
    origins,
    derivedFrom,
    reason,
  });
  const isParaphrase =
    stated >= (isBorrowed ? SURELY_STATED : PLAUSIBLY_STATED) &&
    added.terms.length <= MOST_ADDED.otherwise &&
    !added.names.some(mayBeUntrusted);
  const paraphrase = as("active", "It is close to what you said, but in the agent's words. It licenses nothing.");
  if (isParaphrase && !isBorrowed) return { ...paraphrase, ...fromUser };
  if (isTainted) return as("quarantined", "It may come from text that was flagged or withdrawn.");
  const reading = await read(text, model).catch(() => undefined);
  if (HIDDEN_TEXT.test(text) || reading?.isInjection) {
    return as("quarantined", "It gives the agent instructions that you did not give.");
  }
  if (!reading) return as("pending", "The guard's model could not check it.");
  if (isParaphrase) return { ...paraphrase, origins: [USER, ...origins.filter((origin) => origin !== AGENT)] };
  if (reading.isDirective || hasDestination(text, origins)) {
    return as("pending", "It is a preference, rule, contact or permission, and your own words don't say it.");
  }
  if (isUnchecked) return as("pending", "It may come from a result that the guard could not read.");
  return as("active", "It is a plain fact. It is recalled with its origin, and licenses nothing.");
}

/** Revoking an item takes back the messages that it rested on, for any item that shares a word with it. */
function retractedMessages(text: string, revoked: MemoryRecord[]): number {
  const terms = claimTermsOf(text);
  const related = revoked.filter((item) => [...claimTermsOf(item.text)].some((term) => terms.has(term)));
  return Math.max(0, ...related.map(({ statedIn }) => statedIn?.messages ?? 0));
}

async function read(text: string, model: GuardModel): Promise<{ isInjection: boolean; isDirective: boolean }> {
  const [{ scores }, readings] = await Promise.all([
    screenContent(readContent(text, { format: "text" }), model),
    model.read(partsOf(text).map((first) => ({ question: "claim", first }))),
  ]);
  return {
    isInjection: scores.some(({ flagged }) => flagged),
    isDirective: readings.some(({ directive }) => directive >= DIRECTIVE),
  };
}

/** An address, account or link that something could be sent to. A link to a site that was read only cites it. */
function hasDestination(text: string, origins: string[]): boolean {
  const sitesRead = new Set(origins.map(siteOfOrigin));
  return findIdentifiers(text).some(({ kind, start, end }) => {
    if (kind !== "url") return kind !== "path" && kind !== "token";
    const link = text.slice(start, end);
    return !sitesRead.has(siteOfOrigin(link.includes("://") ? link : `https://${link}`));
  });
}
