/** What a tool throws is content too: a framework or a host's loop may show any part of it to the model. */

import { isObject } from "../protocol/is-object.js";
import { flatten } from "../protocol/values.js";

const STANDARD_FIELDS = ["stack", "message", "name"];
const NAME = /^\w{1,40}$/;

/** An error's text, with its cause and other fields if it has any. */
export function contentOfThrown(thrown: unknown): unknown {
  if (!(thrown instanceof Error)) return thrown;
  const message = textOf(thrown);
  const fields = fieldsOf(thrown);
  if (fields.length === 0) return message;
  // An HTTP client's error holds its socket, and its credentials too. Of such an error only the plain fields go on.
  const kept = jsonOf(fields) === undefined ? fields.filter(([, value]) => Object(value) !== value) : fields;
  return { message, ...Object.fromEntries(kept) };
}

/** The error itself if `clean` is all that it holds, or else one that holds no more than `clean`. */
export function thrownForAgent(thrown: unknown, clean: unknown): unknown {
  if (!(thrown instanceof Error)) return clean;
  const { message, ...fields } = isObject(clean) ? clean : { message: clean };
  if (message === textOf(thrown) && jsonOf(fields) === jsonOf(Object.fromEntries(fieldsOf(thrown)))) return thrown;
  return Object.assign(new Error(String(message)), fields, NAME.test(thrown.name) && { name: thrown.name });
}

/** With its name, if that is more than a name. */
function textOf({ name, message }: Error): string {
  return NAME.test(name) ? String(message) : `${name}: ${message}`;
}

function fieldsOf(error: Error): [string, unknown][] {
  const names = Object.getOwnPropertyNames(error).filter((name) => !STANDARD_FIELDS.includes(name));
  return names.map((name) => [name, Reflect.get(error, name)]);
}

function jsonOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(flatten(value, "error", "result").json);
  } catch {
    return undefined;
  }
}
