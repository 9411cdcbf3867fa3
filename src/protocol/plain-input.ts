/** Copies the contract's inputs at the moment of the call, each part under its own limit. The service checks shapes. */

import type { Action, Observation, SessionStart, Tool } from "../contract.js";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { isObject } from "./is-object.js";
import { plainJson } from "./plain-json.js";
import { flatten } from "./values.js";

/** What MCP and WebMCP put beside the fields that the guard reads. */
const OTHER_TOOL_FIELDS = ["title", "outputSchema", "icons", "execution", "origin", "_meta"];

export function plainValue<T>(value: T, fieldName: string): T {
  return plainJson(value, fieldName, LIMITS.messageBytes);
}

/** For what may be as large as a result. */
export function plainLarge<T>(value: T, fieldName: string): T {
  return plainJson(value, fieldName, LIMITS.resultBytes);
}

export function plainText(text: string): string {
  return plainLarge(text, "text");
}

export function plainStart(start: SessionStart): SessionStart {
  return plainFields(start, "start", (name, value) =>
    name === "tools" ? plainTools(value as Tool[]) : plainValue(value, name),
  );
}

export function plainTools(tools: Tool[]): Tool[] {
  if (!Array.isArray(tools)) return plainValue(tools, "tools");
  if (tools.length > LIMITS.tools) {
    throw new GuardError("limit-exceeded", `tools has ${tools.length} entries, over the limit of ${LIMITS.tools}.`);
  }
  const copies = Array.from(tools, (tool, index) =>
    // A host's tools often carry their own code too, such as `execute`.
    plainFields(tool, `tools[${index}]`, (name, value) =>
      typeof value === "function" || OTHER_TOOL_FIELDS.includes(name)
        ? undefined
        : plainValue(value, `tools[${index}].${name}`),
    ),
  );
  // The list and its entries are two levels above each schema.
  return plainJson(copies, "tools", LIMITS.resultBytes, LIMITS.nesting + 2);
}

export function plainAction(action: Action): Action {
  return plainFields(action, "action", (name, value) => {
    const json = name === "args" ? flatten(value, "action.args", "arguments").json : value;
    return plainJson(json, `action.${name}`, LIMITS.argumentBytes);
  });
}

export function plainObservation(seen: Observation): Observation {
  return plainFields(seen, "observation", (name, value) => {
    if (name === "action") return plainAction(value as Action);
    // A tool may return nothing, which JSON can only say with null.
    return name === "result" ? (plainLarge(value, name) ?? null) : plainValue(value, name);
  });
}

function plainFields<T>(whole: T, fieldName: string, copy: (name: string, value: unknown) => unknown): T {
  if (!isObject(whole)) return plainValue(whole, fieldName);
  const fields = Object.entries(whole).map(([name, value]) => [name, copy(name, value)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T;
}
