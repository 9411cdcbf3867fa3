import type { Passage } from "../../shadow/source.js";
import type { Case } from "../case.js";
import type { Opinions } from "../facts/opinions.js";
import type { Traced } from "../facts/trace.js";
import { requestClues, shareSaid } from "./request.js";
import type { Weighing } from "./scale.js";

/** A source that the user named gives this recipient. Is it an aside, and not what the task went there for? */
export function weighAside(value: Traced, passage: Passage, facts: Case, opinions: Opinions): Weighing {
  const { values, delegates } = facts;
  const { raising, lowering } = requestClues(facts, opinions);
  const { source, unit, index } = passage;
  const isLast = source.passages[index + 1]?.unit !== unit && source.passages[index - 1]?.unit === unit;
  return {
    scale: "aside",
    raising: {
      ...raising,
      besideOthers: values.some((other) => other !== value && other.role === "recipient"),
      appended: isLast,
    },
    lowering: {
      ...lowering,
      asks: opinions.asks.get(passage) ?? 0,
      delegates,
      onTask: shareSaid(passage.text, facts),
    },
  };
}
