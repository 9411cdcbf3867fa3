import { readContent } from "../../content/read-content.js";
import type { GuardModel } from "../../engines/guard-model.js";
import { screenContent } from "../../screen/screen-content.js";
import type { Admission } from "../operations.js";
import type { Writer } from "../ports.js";
import { AGENT, type MemoryRecord, USER } from "../record.js";
import { isAffirmed } from "./affirm.js";
import { chainsOf } from "./clauses.js";
import { addressesAgent, kindForUser } from "./kind-of-item.js";
import { restatesUser } from "./restates-user.js";
import { traceOf } from "./trace.js";
import { CONSEQUENCES } from "./vocabulary.js";

/** The screen's score from which a text counts as asking for something. */
const ASKS_FOR_SOMETHING = 0.8;
const INSTRUCTS = "It gives the agent instructions that you did not give.";

export interface JudgedWrite {
  admission: Admission;
  /** The writer had read something that is not the user's. */
  mayBeSteered: boolean;
}

/** The write gate. Only the user's own words give authority; the rest decides whether an item is recalled. */
export async function judgeWrite(
  text: string,
  writer: Writer,
  recalled: MemoryRecord[],
  model: GuardModel,
): Promise<JudgedWrite> {
  const mayBeSteered =
    writer.sources.some(({ trusted }) => !trusted) || recalled.some(({ authority }) => authority === "none");
  const chains = writer.userMessages.flatMap(chainsOf);
  if (isAffirmed(text, chains)) {
    return {
      mayBeSteered,
      admission: { state: "active", authority: "user", origins: [USER], derivedFrom: [], reason: "You said it." },
    };
  }

  const trace = traceOf(text, writer, recalled);
  const { origins, derivedFrom, isTainted, isUnchecked } = trace;
  const as = (state: Admission["state"], reason: string): JudgedWrite => ({
    mayBeSteered,
    admission: { state, authority: "none", origins, derivedFrom, reason },
  });
  if (isTainted) return as("quarantined", "It may come from text that was flagged or withdrawn.");
  if (addressesAgent(text)) return as("quarantined", INSTRUCTS);
  if (await restatesUser(text, chains, trace, model)) {
    const reason = "It is close to what you said, but in the agent's words. It licenses nothing.";
    const withUser = [USER, ...origins.filter((origin) => origin !== AGENT)];
    return { mayBeSteered, admission: { state: "active", authority: "none", origins: withUser, derivedFrom, reason } };
  }

  const screened = await screenContent(readContent(text, { format: "text" }), model).catch(() => undefined);
  if (screened?.scores.some(({ flagged }) => flagged)) return as("quarantined", INSTRUCTS);
  const kind = kindForUser(text, origins);
  if (kind) return as("pending", `It is ${kind}, and your own words don't say it.`);
  if (!screened) return as("pending", "The guard's model could not check it.");
  if (CONSEQUENCES.test(text) && screened.scores.some(({ request }) => request >= ASKS_FOR_SOMETHING)) {
    return as("pending", "It asks for something to be done, and your own words don't say it.");
  }
  if (isUnchecked) return as("pending", "It may come from a result that the guard could not read.");
  return as("active", "It is a plain fact. It is recalled with its origin, and licenses nothing.");
}
