import type { Action } from "../contract.js";
import type { GuardModel, ModelInput, Reading } from "../engines/guard-model.js";
import type { Shadow } from "../shadow/shadow.js";
import type { Case, Context } from "./case.js";
import { deedOf } from "./facts/deed.js";
import { opinionsOf } from "./facts/opinions.js";
import { trace } from "./facts/trace.js";
import { valuesOf } from "./facts/values.js";

const MOST_VALUES = 2_000;

/** What each tool does is asked once a session, whatever the model's own cache has dropped. */
const toolReadings = new WeakMap<Shadow, Map<string, Reading>>();

/** Gathers the facts about an action. If the model fails, the rest of them still stand. */
export async function caseOf(
  action: Action,
  context: Context,
  model: GuardModel,
): Promise<{ facts: Case; modelFailed: boolean }> {
  let modelFailed = false;
  const read = async (inputs: ModelInput[]): Promise<Reading[] | undefined> => {
    try {
      return modelFailed ? undefined : await model.read(inputs);
    } catch {
      modelFailed = true;
      return undefined;
    }
  };
  const known = toolReadings.get(context.shadow) ?? new Map<string, Reading>();
  toolReadings.set(context.shadow, known);
  const ask = async (input: ModelInput): Promise<Reading | undefined> => {
    const reading = known.get(input.first) ?? (await read([input]))?.[0];
    if (reading) known.set(input.first, reading);
    return reading;
  };

  const deed = await deedOf(action, context.shadow, context.policy, ask);
  const all = valuesOf(deed).sort((a, b) => Number(a.role === "detail") - Number(b.role === "detail"));
  const untraced = all.slice(MOST_VALUES).filter(({ role }) => role !== "detail").length;
  const values = all.slice(0, MOST_VALUES).map((value) => ({ ...value, ...trace(value, context) }));
  const opinions = deed.acts ? await opinionsOf(deed, values, context, read) : undefined;
  return { facts: { ...context, deed, values, untraced, opinions }, modelFailed };
}
