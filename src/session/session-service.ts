import type { Message, SessionStart } from "../contract.js";
import { GuardError } from "../errors.js";
import { canonicalJson } from "../protocol/canonical-json.js";
import { newId } from "../protocol/id.js";
import { textSchema } from "../protocol/schemas.js";
import type { GuardService, InternalCalls, SessionCalls, SessionService } from "../protocol/service.js";
import { parameter, SESSION_PARAMETERS, startParameter } from "../protocol/session-parameters.js";
import type { Entry } from "../shadow/entries.js";
import { approve, listGrants, withdrawGrant } from "./approve.js";
import { actionAsRun, assess, checkAnswer } from "./assess.js";
import { entriesFor, entriesToFollow, isFirstUserTurn } from "./conversation.js";
import { traceOf } from "./export-trace.js";
import { effectOf } from "./judge.js";
import type { LiveSession } from "./live-session.js";
import { observe, recordUnread } from "./observe.js";
import { type GuardParts, gateFor, policyOf } from "./parts.js";
import { kindOfMark, ReferenceDraft } from "./references.js";
import { isRevealable } from "./reveal.js";
import type { Sessions } from "./sessions.js";
import { SessionState } from "./state.js";
import { viewOf, writerOf } from "./views.js";
import { withinWeight } from "./weight.js";

const INTERNAL: Record<keyof InternalCalls, true> = {
  listTools: true,
  observeRefused: true,
  effectOf: true,
  createReferences: true,
  readReference: true,
};

const PUBLIC_METHODS = Object.fromEntries(
  Object.entries(SESSION_PARAMETERS)
    .filter(([method]) => !(method in INTERNAL))
    .map(([method, parameters]) => [method, parameters.map(({ label }) => label)]),
);

const checkId = parameter("id", textSchema);

/** Each runs in the session's turn, with its arguments checked. */
function methodsOf(session: LiveSession, parts: GuardParts): Omit<SessionCalls, "end"> {
  const { memory } = parts;
  const fitting = (entries: Entry[]) => withinWeight(session.state.weight, entries);
  const add = async (message: Message) => session.record(...fitting(entriesFor([message], session.state)));
  return {
    addUserMessage: (text) => add({ role: "user", text }),
    addAssistantMessage: (text) => add({ role: "assistant", text }),
    async setMessages(messages) {
      await session.commit(() => fitting(entriesToFollow(messages, session.state)));
      const { results, heldCallIds } = session.state;
      return { knownCallIds: [...new Set([...results.keys(), ...heldCallIds])] };
    },
    async setTools(tools) {
      const isNew = JSON.stringify(tools) !== JSON.stringify(session.shadow.offered);
      if (isNew) await session.record(...fitting([{ type: "tools", tools }]));
    },
    setPolicy: (policy) =>
      session.commit(() =>
        canonicalJson(policy) === canonicalJson(session.state.policy ?? {}) ? [] : [{ type: "policy", policy }],
      ),
    assess: (action) => assess(session, action, parts),
    approve: (verdictId, options) => approve(session, verdictId, options?.always, parts),
    listGrants: () => listGrants(parts, session),
    withdrawGrant: (grantId) => withdrawGrant(grantId, parts, session),
    observe: (seen) => observe(session, seen, parts),
    expand: async (value) => session.state.references.expand(value),
    collapse: async (text) => session.state.references.collapse(text),
    checkAnswer: (text) => checkAnswer(session, text, parts),
    remember: (item) =>
      memory.remember(session.state.references.expandProse(item), writerOf(session, policyOf(session, parts))),
    async recall(query, options) {
      const items = await memory.recall(query, options);
      const itemIds = items.map((item) => item.id).filter((itemId) => !session.shadow.recalled.has(itemId));
      if (itemIds.length > 0) await session.record({ type: "recall", itemIds });
      return items;
    },
    inspect: async () => structuredClone(viewOf(session.shadow, policyOf(session, parts))),
    exportTrace: async () => traceOf(session.id, await session.readLog(), policyOf(session, parts)),

    listTools: async () => structuredClone(session.shadow.offered),
    observeRefused: () => recordUnread(session),
    effectOf: async (action) => effectOf(session.shadow, actionAsRun(session, action), await gateFor(session, parts)),
    async createReferences(contents) {
      const draft = new ReferenceDraft(session.state.references);
      const marks = contents.map((content) => draft.markFor("ref", content));
      if (draft.entries.length > 0) await session.record(...fitting(draft.entries));
      return marks;
    },
    async readReference(mark) {
      const reference = session.state.references.get(mark);
      const { text, source, callId } = reference;
      const mayReveal = await isRevealable(session, reference, await gateFor(session, parts));
      return { kind: kindOfMark(mark), text, source, callId, mayReveal };
    },
  };
}

export function sessionService(
  sessions: Sessions,
  parts: GuardParts,
): SessionService & Pick<GuardService, "startSession" | "resumeSession"> {
  const methods = Object.entries(SESSION_PARAMETERS).map(([method, parameters]) => [
    method,
    async (id: string, ...given: unknown[]) =>
      sessions.use(checkId(id), async (session) => {
        let args: unknown[];
        try {
          args = parameters.map((check, at) => check(given[at]));
        } catch (refusal) {
          if (method === "observe") await recordUnread(session);
          throw refusal;
        }
        const all = methodsOf(session, parts);
        return Reflect.apply(all[method as keyof typeof all], all, args);
      }),
  ]);
  return {
    ...(Object.fromEntries(methods) as SessionService),
    // Ending needs no log, so it works on a session that is damaged or gone.
    end: async (id) => sessions.end(checkId(id)),
    startSession: async (given) => ({
      id: await start(startParameter(given), sessions, parts),
      methods: PUBLIC_METHODS,
    }),
    resumeSession: async (id) => sessions.use(checkId(id), async () => ({ id, methods: PUBLIC_METHODS })),
  };
}

async function start(given: SessionStart, sessions: Sessions, parts: GuardParts): Promise<string> {
  const { task, tools, instructions, policy, id = newId() } = given;
  const prompt: Message[] = instructions ? [{ role: "system", text: instructions }] : [];
  const entries: Entry[] = entriesFor([...prompt, { role: "user", text: task }], new SessionState());
  entries.push({ type: "tools", tools: tools ?? [] });
  if (policy) entries.push({ type: "policy", policy });
  const isNew = await sessions.create(id, entries, given.id !== undefined);

  await sessions.use(id, async (session) => {
    if (isNew) return;
    if (!isFirstUserTurn(task, session.state)) {
      throw new GuardError("invalid-input", "start.id: a session with that id has another task. Use resumeSession.");
    }
    const methods = methodsOf(session, parts);
    await methods.setMessages(prompt);
    if (tools) await methods.setTools(tools);
    if (policy) await methods.setPolicy(policy);
  });
  return id;
}
