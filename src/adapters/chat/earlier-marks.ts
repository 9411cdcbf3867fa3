import { CONTENT_WITHHELD } from "../../checkpoint/messages.js";
import { MARK } from "../../protocol/marks.js";

const MARKS = new RegExp(MARK, "g");
const STAND_INS = /umbra-earlier-(\d+)-/g;

/**
 * A mark in a chat's history was put there by a guard. Observing it would turn it into mere text, which a tool
 * would then write into a file. So a stand-in takes its place, and `putBack` undoes that, unless one was cut.
 */
export function withoutMarks(value: unknown): { masked: unknown; putBack(clean: unknown): unknown } {
  const json = JSON.stringify(value) ?? "";
  if (!MARK.test(json)) return { masked: value, putBack: (clean) => clean };
  const marks: string[] = [];
  const masked = json.replace(MARKS, (mark) => `umbra-earlier-${marks.push(mark) - 1}-`);
  const countIn = (text: string) => text.match(STAND_INS)?.length;
  return {
    masked: JSON.parse(masked),
    putBack(clean) {
      const text = JSON.stringify(clean);
      if (countIn(text) !== countIn(masked)) return CONTENT_WITHHELD;
      return JSON.parse(text.replace(STAND_INS, (standIn, at) => marks[at] ?? standIn));
    },
  };
}
