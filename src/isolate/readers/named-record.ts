import { isObject } from "../../protocol/is-object.js";
import { wordsOf } from "../../text/words.js";
import type { Shape } from "../intent/shape.js";
import { type JsonObject, mapValues } from "../json.js";
import { structuresOf } from "../source/payload.js";
import { splitText } from "../source/split-text.js";
import { copyFields } from "./project.js";

/** A choice among records, put to a model in place of the intent. */
export interface RecordChoice {
  text: string;
  request: string;
  shape: Shape;
  /** The intent's fields from the chosen record. `undefined` when none was chosen. */
  valueFor(answer: unknown): unknown;
}

const LONGEST_SHOWN = 60;

/**
 * Small models mix up the fields of neighbouring records. So when an intent's description names a record
 * of a list, the model only says which record is meant, and code copies its fields.
 */
export function recordChoiceFor(result: unknown, shape: Shape, window: number): RecordChoice | undefined {
  const { description, properties } = shape;
  const records = structuresOf(result).map(recordsIn).find(Boolean);
  if (!description || !records || !properties) return undefined;
  if (Object.values(properties).some((field) => field.description)) return undefined;
  const named = namedRecord(records, description);
  if (!named || copyFields(named.record, shape) === undefined) return undefined;

  const { key } = named;
  const lineOf = (record: JsonObject) => JSON.stringify({ [key]: record[key], ...mapValues(record, abridged) });
  const text = splitText(records.map(lineOf).join("\n"), window).find((part) => part.includes(lineOf(named.record)));
  if (!text) return undefined;
  const shown = records.filter((record) => isLabel(record[key]) && text.includes(lineOf(record)));
  const labels: Shape = { enum: [...new Set(shown.map((record) => record[key]))] };
  return {
    text,
    request: `Which record is meant here: ${description}?\nGive its ${key} as JSON.`,
    shape: { type: "object", properties: { [key]: labels }, required: [key], additionalProperties: false },
    valueFor(answer) {
      const chosen = records.filter((record) => isObject(answer) && record[key] === answer[key]);
      return chosen.length === 1 ? copyFields(chosen[0], shape) : undefined;
    },
  };
}

/** A list of records, bare or as the only one in a wrapper. */
export function recordsIn(structure: unknown): JsonObject[] | undefined {
  const lists = (isObject(structure) ? Object.values(structure) : [structure]).filter(
    (member): member is JsonObject[] => Array.isArray(member) && member.length > 1 && member.every(isObject),
  );
  return lists.length === 1 ? lists[0] : undefined;
}

/** The record with the longest value that the description holds and that no other has under that key. */
function namedRecord(records: JsonObject[], description: string): { key: string; record: JsonObject } | undefined {
  const spaced = (text: unknown) => ` ${wordsOf(String(text)).join(" ")} `;
  const said = spaced(description);
  const lengthSaid = (text: unknown) => (said.includes(spaced(text)) ? spaced(text).length : 0);
  return records
    .flatMap((record) => Object.entries(record).map(([key, value]) => ({ key, record, value })))
    .filter(({ value }) => isLabel(value) && lengthSaid(value) > 0)
    .map((field) => ({ ...field, length: lengthSaid(field.value) + lengthSaid(field.key) }))
    .sort((one, other) => other.length - one.length)
    .find(({ key, value }) => records.filter((record) => record[key] === value).length === 1);
}

function isLabel(value: unknown): boolean {
  return typeof value === "number" || (typeof value === "string" && value.length <= LONGEST_SHOWN);
}

function abridged(value: unknown): unknown {
  const text = typeof value === "string" ? value : JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : value;
}
