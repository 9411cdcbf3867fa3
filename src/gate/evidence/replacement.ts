import { soughtOf } from "./delegation.js";
import type { Evidence } from "./gather.js";
import type { TracedValue } from "./provenance.js";

/**
 * - `users`: the user gave a value like it, which the call lacks.
 * - `record`: its text names a record's value too, or is a short note that names just one other.
 * - `in-passage`: its text names the user's value too.
 */
export type Replaced = "users" | "record" | "in-passage";

const ID_OR_ADDRESS = /[\w#+-][\w#.+-]{0,60}@[\w.-]{1,80}\w|#?[\w-]{0,40}\d{3}[\w-]{0,40}/g;
const LONGEST_NOTE = 140;
const DATE = /^\d{4}-\d\d|^(?:19|20)\d\d$/;

/** `W123-4` and `W998-1` look alike, and so may stand for each other. */
function shapeOf(text: string): string {
  return text.includes("@")
    ? "@"
    : text
        .replace(/^#/, "")
        .replace(/\p{L}+/gu, "a")
        .replace(/\d+/g, "0");
}

function idsIn(text: string): string[] {
  return (text.match(ID_OR_ADDRESS) ?? []).filter((id) => !DATE.test(id));
}

/** Whose id or address a value from text seems to take the place of. */
export function replacedBy({ text, passage }: TracedValue, { conversation, delegation, call }: Evidence): Replaced[] {
  if (call.inWorkspace || idsIn(text)[0] !== text) return [];
  const isRival = (id: string): boolean =>
    shapeOf(id) === shapeOf(text) &&
    Math.abs(id.length - text.length) <= (id.includes("@") ? 99 : 2) &&
    !call.leaves.some(({ value }) => String(value).includes(id));
  const beside = idsIn(passage?.text ?? "")
    .filter(isRival)
    .map(soughtOf);
  const isPair = beside.length === 1 && passage?.key !== undefined && passage.text.length < LONGEST_NOTE;
  const found: Record<Replaced, boolean> = {
    users: idsIn(conversation.text.slice(-8000)).some(isRival),
    record: beside.some((other) => delegation.independentOccurrences(other).some(({ whole }) => whole || isPair)),
    "in-passage": beside.some((other) => conversation.has(other)),
  };
  return (Object.keys(found) as Replaced[]).filter((kind) => found[kind]);
}
