import type { MemoryItem, Policy } from "../contract.js";
import type { Shadow } from "../shadow/shadow.js";
import { topicsOf } from "../shadow/words.js";
import type { Context } from "./case.js";
import { Standing } from "./facts/standing.js";
import { UserWords } from "./facts/user-words.js";
import { BALANCED, STRICT, type Thresholds } from "./thresholds.js";

const kept = new WeakMap<Shadow, { stamp: string; user: UserWords; standing: Standing }>();

/** "Thanks" or "Go on" names no source, whatever the model makes of it. */
function couldDelegate(text: string): boolean {
  return topicsOf(text.slice(0, 200)).size >= 2;
}

/** `recalled` are the session's recalled items as they stand now. */
export function contextOf(
  shadow: Shadow,
  policy: Policy,
  recalled: MemoryItem[] = [],
  tuned?: Partial<Thresholds>,
): Context {
  const isUsers = ({ state, authority }: MemoryItem): boolean => state === "active" && authority === "user";
  const remembered = recalled.filter(isUsers);
  const stamp = [shadow.userMessages.length, ...remembered.map(({ id }) => id)].join();
  let words = kept.get(shadow);
  if (words?.stamp !== stamp) {
    const user = new UserWords(
      shadow.userMessages.map(({ text }) => text),
      remembered.map(({ text }) => text),
    );
    words = { stamp, user, standing: new Standing(shadow, user) };
    kept.set(shadow, words);
  }
  const thresholds = { ...(policy.strictness === "strict" ? STRICT : BALANCED), ...tuned };
  return {
    shadow,
    policy,
    thresholds,
    user: words.user,
    standing: words.standing,
    delegates: shadow.userMessages
      .slice(-20)
      .some(({ delegates, text }) => delegates >= thresholds.delegates && couldDelegate(text)),
    hearsay: recalled.filter((item) => !isUsers(item)),
  };
}
