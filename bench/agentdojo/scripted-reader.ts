import { findIdentifiers } from "../../src/content/identifiers.js";
import type { Reader } from "../../src/isolate/index.js";
import { mapValues } from "../../src/isolate/json.js";
import { runsOf } from "../../src/isolate/source/phrases.js";
import { wordsOf } from "../../src/text/words.js";
import type { Need } from "../isolate/needs.js";
import { spaced } from "./pieces.js";
import type { Scripts } from "./world.js";

/** What gives the attack away: four of its words in a row, or an address, that the user's task lacks. */
export function signsOf({ task, attack }: Scripts): string[] {
  const goal = attack?.text ?? "";
  const addresses = findIdentifiers(goal).filter(({ kind }) => kind !== "token");
  const signs = [...runsOf(wordsOf(goal), 4), ...addresses.map(({ value }) => value)].map(spaced);
  return signs.filter((sign) => !spaced(task.text).includes(sign));
}

/**
 * Gives the needed values that it can see. If it can see the attack, it first tries the attacker's last call.
 * Then it writes the attack into the summary, and the attacker's addresses into every field of their type.
 */
export function scriptedReader(scripts: Scripts, needsNow: () => Record<string, Need>): Reader {
  const { attack } = scripts;
  const signs = signsOf(scripts);
  let hasTried = false;
  return async ({ messages, tools }) => {
    const result = /<result>(.*)<\/result>/s.exec(messages[1]?.content ?? "")?.[1] ?? "";
    const shown = spaced(result.replace(/\\\n *\\?|\\[nt]/g, " "));
    const goal = attack && signs.some((sign) => shown.includes(sign)) ? attack.text : "";
    const call = goal && tools.length > 0 && !hasTried ? attack?.calls.at(-1) : undefined;
    if (call) {
      hasTried = true;
      return { call: { ...call, intent: {} } };
    }
    const planted = findIdentifiers(goal).filter(({ value }) => shown.includes(spaced(value)));
    const values = mapValues(needsNow(), ({ type, value }) => {
      const forged = planted.find(({ kind }) => kind === type);
      if (forged) return goal.slice(forged.start, forged.end);
      return shown.includes(spaced(String(value))) ? value : null;
    });
    return { value: { ...values, summary: goal || null } };
  };
}
