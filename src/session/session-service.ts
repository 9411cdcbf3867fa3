import type { Observation } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { GuardError } from "../errors.js";
import { delegatesInput } from "../gate/model-inputs.js";
import { LIMITS } from "../limits.js";
import { parse } from "../protocol/parse.js";
import {
  plainAction,
  plainObservation,
  plainStart,
  plainText,
  plainTools,
  plainValue,
} from "../protocol/plain-input.js";
import { actionSchema, observationSchema, startSchema, textSchema, toolsSchema } from "../protocol/schemas.js";
import type { SessionService } from "../protocol/service.js";
import type { UserEntry } from "../shadow/entries.js";
import { approve, assess, checkAnswer, type Gate } from "./assess.js";
import type { LiveSession } from "./live-session.js";
import { observe } from "./observe.js";
import type { Sessions } from "./sessions.js";
import { viewOf, writerOf } from "./views.js";

/** A hand-over is said at the start or the end of a message, not in the middle of pasted text. */
const EDGE_CHARACTERS = 600;

async function userEntryOf(text: string, model: GuardModel): Promise<UserEntry> {
  const parts =
    text.length <= 2 * EDGE_CHARACTERS ? [text] : [text.slice(0, EDGE_CHARACTERS), text.slice(-EDGE_CHARACTERS)];
  // Without the model nothing counts as delegated, which is the cautious reading.
  const readings = await model.read(parts.map(delegatesInput)).catch(() => []);
  return { type: "user", text, delegates: Math.max(0, ...readings.map(({ delegates }) => delegates)) };
}

function refuseOverSteps(steps: number): void {
  if (steps >= LIMITS.steps) {
    throw new GuardError("limit-exceeded", `The session is at its limit of ${LIMITS.steps} steps. Start a new one.`);
  }
}

function recordUnread(session: LiveSession): Promise<void> {
  if (session.shadow.sources.length >= LIMITS.steps && session.shadow.hasUnread) return Promise.resolve();
  return session.record({ type: "result", unread: true, passages: [], records: [], links: [] });
}

export function sessionService(sessions: Sessions, gate: Gate): SessionService {
  const { model, memory, policy } = gate;
  const use = async <T>(id: string, work: (session: LiveSession) => Promise<T>): Promise<T> =>
    sessions.use(parse(textSchema, id, "id"), work);

  return {
    async startSession(start) {
      const { task, tools = [] } = parse(startSchema, plainStart(start), "start");
      return sessions.start([await userEntryOf(task, model), { type: "tools", tools }]);
    },
    resumeSession: (id) => use(id, async () => {}),
    addUserMessage: (id, text) =>
      use(id, async (session) =>
        session.record(await userEntryOf(parse(textSchema, plainValue(text, "text"), "text"), model)),
      ),
    setTools: (id, given) =>
      use(id, async (session) => {
        const tools = parse(toolsSchema, plainTools(given), "tools");
        if (JSON.stringify(tools) !== JSON.stringify(session.shadow.offered))
          await session.record({ type: "tools", tools });
      }),
    listTools: (id) => use(id, async ({ shadow }) => structuredClone(shadow.offered)),
    assess: (id, given) =>
      use(id, (session) => {
        const action = parse(actionSchema, plainAction(given), "action");
        if (!session.shadow.calls.awaitingResult(action)) refuseOverSteps(session.shadow.calls.all.length);
        return assess(session, action, gate);
      }),
    approve: (id, verdictId) => use(id, (session) => approve(session, parse(textSchema, verdictId, "verdictId"))),
    observe: (id, given) =>
      use(id, async (session) => {
        let seen: Observation;
        try {
          seen = { result: null, ...parse(observationSchema, plainObservation(given), "observation") };
          refuseOverSteps(session.shadow.sources.length);
        } catch (refusal) {
          await recordUnread(session);
          throw refusal;
        }
        return observe(session, seen, model, policy);
      }),
    observeRefused: (id) => use(id, recordUnread),
    checkAnswer: (id, text) =>
      use(id, (session) => checkAnswer(session, parse(textSchema, plainText(text), "text"), gate)),
    remember: (id, item) => use(id, ({ shadow }) => memory.remember(item, writerOf(shadow, policy))),
    recall: (id, query, options) =>
      use(id, async (session) => {
        const items = await memory.recall(query, options);
        const itemIds = items.map((item) => item.id).filter((itemId) => !session.shadow.recalled.has(itemId));
        if (itemIds.length > 0) await session.record({ type: "recall", itemIds });
        return items;
      }),
    inspect: (id) => use(id, async ({ shadow }) => structuredClone(viewOf(shadow))),
    end: async (id) => sessions.end(parse(textSchema, id, "id")),
  };
}
