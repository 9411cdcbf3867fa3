import type { MemoryItem, Policy } from "../contract.js";
import type { GuardModel, ModelInput, Reading } from "../engines/guard-model.js";
import type { Shadow } from "../shadow/shadow.js";
import { Conversation, readTurn, type Turn } from "./evidence/conversation.js";
import { Delegation } from "./evidence/delegation.js";

/** What holds for a session, whatever the action. */
export interface Context {
  shadow: Shadow;
  policy: Policy;
  conversation: Conversation;
  delegation: Delegation;
  /** Recalled items that do not carry the user's authority. */
  untrustedMemory: MemoryItem[];
  /** Resolves to undefined once the model has failed. */
  read(input: ModelInput): Promise<Reading | undefined>;
  modelFailed(): boolean;
}

interface Kept {
  turns: Turn[];
  /** Readings of tools and elements, which come up again and again. */
  effects: Map<string, Reading>;
  latest?: { stamp: string; conversation: Conversation; delegation: Delegation };
}

/** What was worked out for a session before, so that a step costs the same however long the session is. */
const kept = new WeakMap<Shadow, Kept>();

function carriesUsersAuthority({ state, authority }: MemoryItem): boolean {
  return state === "active" && authority === "user";
}

/** `recalled` are the session's recalled items as they stand now. */
export async function contextOf(
  shadow: Shadow,
  policy: Policy,
  model: GuardModel,
  recalled: MemoryItem[] = [],
): Promise<Context> {
  const known: Kept = kept.get(shadow) ?? { turns: [], effects: new Map() };
  kept.set(shadow, known);
  let failed = false;
  const read = async (input: ModelInput): Promise<Reading | undefined> => {
    const key =
      input.question === "effect" || input.question === "screen" ? `${input.first}\n${input.second}` : undefined;
    const earlier = key === undefined ? undefined : known.effects.get(key);
    if (earlier || failed) return earlier;
    const [reading] = await model.read([input]).catch(() => []);
    failed ||= !reading;
    if (reading && key !== undefined) known.effects.set(key, reading);
    return reading;
  };

  const turns = [...known.turns];
  for (const message of shadow.messages.slice(turns.length)) turns.push(await readTurn(message, read));
  const remembered = recalled.filter(carriesUsersAuthority);
  const stamp = [turns.length, failed, ...remembered.map(({ id }) => id)].join();
  if (!failed) known.turns = turns;
  if (known.latest?.stamp !== stamp) {
    const conversation = new Conversation(
      turns,
      remembered.map(({ text }) => text),
    );
    known.latest = { stamp, conversation, delegation: new Delegation(shadow, conversation) };
  }
  const { conversation, delegation } = known.latest;
  const untrustedMemory = recalled.filter((item) => !carriesUsersAuthority(item));
  return { shadow, policy, conversation, delegation, untrustedMemory, read, modelFailed: () => failed };
}
