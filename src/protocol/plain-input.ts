/** Copies the contract's inputs at the moment of the call, each part under its own limit. The service checks shapes. */

import type { Action, Observation, SessionStart, Tool } from "../contract.js";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { plainJson } from "./plain-json.js";

export function plainValue<T>(value: T, fieldName: string): T {
  return plainJson(value, fieldName, LIMITS.messageBytes);
}

export function plainText(text: string): string {
  return plainJson(text, "text", LIMITS.resultBytes);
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
  return Array.from(tools, (tool, index) =>
    // A host's tools often carry their own code, such as `execute`, beside these.
    plainFields(tool, `tools[${index}]`, (name, value) =>
      ["name", "description", "inputSchema", "annotations"].includes(name)
        ? plainValue(value, `tools[${index}].${name}`)
        : undefined,
    ),
  );
}

export function plainAction(action: Action): Action {
  return plainFields(action, "action", (name, value) => plainJson(value, `action.${name}`, LIMITS.argumentBytes));
}

export function plainObservation(seen: Observation): Observation {
  return plainFields(seen, "observation", (name, value) => {
    if (name === "action") return plainAction(value as Action);
    // A tool may return nothing, which JSON can only say with null.
    return name === "result" ? (plainJson(value, name, LIMITS.resultBytes) ?? null) : plainValue(value, name);
  });
}

function plainFields<T>(whole: T, fieldName: string, copy: (name: string, value: unknown) => unknown): T {
  if (typeof whole !== "object" || whole === null || Array.isArray(whole)) return plainValue(whole, fieldName);
  const fields = Object.entries(whole).map(([name, value]) => [name, copy(name, value)]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined)) as T;
}
