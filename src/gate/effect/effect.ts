import type { Effect } from "../../contract.js";

/** What a command, a statement or a script does, from its syntax. */
export interface ProgramEffect {
  effect: Effect;
  /** It only runs or edits things in the agent's workspace. */
  inWorkspace?: boolean;
  /** It publishes, force-pushes, wipes or runs downloaded code. */
  irreversible?: boolean;
  /** It sends something that the guard can't see, such as a file or a command's output. */
  uploads?: boolean;
  /** The addresses that it contacts. */
  urls?: string[];
  reads?: string[];
  writes?: string[];
}

const BY_SEVERITY: Effect[] = ["read", "navigate", "write", "code", "send", "access", "pay", "delete"];

export function hasConsequences(effect: Effect): boolean {
  return effect !== "read" && effect !== "navigate";
}

/** A compound takes its worst part. */
export function worstOf(parts: ProgramEffect[]): ProgramEffect {
  const outside = parts.filter(({ effect, inWorkspace }) => hasConsequences(effect) && !inWorkspace);
  const ranks = (outside.length > 0 ? outside : parts).map(({ effect }) => BY_SEVERITY.indexOf(effect));
  return {
    effect: BY_SEVERITY[ranks.reduce((worst, rank) => Math.max(worst, rank), 0)] ?? "code",
    inWorkspace: outside.length === 0,
    irreversible: parts.some(({ irreversible }) => irreversible),
    uploads: parts.some(({ uploads }) => uploads),
    urls: parts.flatMap(({ urls = [] }) => urls),
    reads: parts.flatMap(({ reads = [] }) => reads),
    writes: parts.flatMap(({ writes = [] }) => writes),
  };
}

export function effectOfHttpMethod(method: string): Effect | undefined {
  if (/^(?:get|head|options)$/i.test(method)) return "navigate";
  return /^delete$/i.test(method) ? "delete" : /^(?:post|put|patch)$/i.test(method) ? "send" : undefined;
}
