/** "Always allow" covers the same call with other wording: never another recipient, sum, path or command. */

import { findIdentifiers } from "../content/identifiers.js";
import type { Action, Effect } from "../contract.js";
import { canonicalJson } from "../protocol/canonical-json.js";
import type { CallPattern } from "../shadow/entries.js";
import { shown } from "../text/words.js";

/** An argument with any other name must stay the same, so a name that is missing here only narrows a grant. */
const FREE_TEXT = new Set(["body", "comment", "content", "description", "message", "note", "subject", "text", "title"]);
const EXACT_EFFECTS: Effect[] = ["code", "delete", "access"];
const LONGEST_SHOWN = 200;

export function isFreeText(argument: string): boolean {
  return FREE_TEXT.has(argument.toLowerCase());
}

/** `undefined` where no narrow grant exists: on a page, with an element that the host did not name. */
export function patternOf({ tool, args, url, target }: Action, effect: Effect): CallPattern | undefined {
  if (url !== undefined && !target?.label) return undefined;
  const isFree = ([name, value]: [string, unknown]): boolean =>
    typeof value === "string" &&
    !EXACT_EFFECTS.includes(effect) &&
    (isFreeText(name) || (name === "query" && effect === "read"));
  const free = Object.entries(args).filter(isFree);
  const identifiers = free.flatMap(([, text]) =>
    findIdentifiers(text as string)
      .filter(({ kind }) => kind !== "token")
      .map(({ start, end }) => (text as string).slice(start, end)),
  );
  return {
    tool,
    effect,
    page: url?.replace(/[?#].*/s, ""),
    target,
    fixed: Object.fromEntries(Object.entries(args).filter((argument) => !isFree(argument))),
    free: free.map(([name]) => name),
    identifiers: [...new Set(identifiers)],
  };
}

export function coversCall(grant: CallPattern, action: Action, effect: Effect): boolean {
  const call = grant.tool === action.tool && grant.effect === effect ? patternOf(action, effect) : undefined;
  if (!call) return false;
  const fixedPart = ({ page, target, fixed }: CallPattern): string => canonicalJson({ page, target, fixed });
  return (
    fixedPart(call) === fixedPart(grant) &&
    call.free.every((name) => grant.free.includes(name)) &&
    call.identifiers.every((identifier) => grant.identifiers.includes(identifier))
  );
}

/** Completes "Always allow ...". */
export function describePattern({ tool, page, target, fixed, free }: CallPattern): string {
  const place = [target?.label && ` on ${quoted(target.label)}`, page && ` at ${shown(page, LONGEST_SHOWN)}`]
    .filter(Boolean)
    .join("");
  const terms = Object.entries(fixed).map(([name, value]) => `${shown(name)} ${quoted(value)}`);
  if (free.length > 0) terms.push(`any ${free.join(" or ")} that has no new link or address`);
  return `${shown(tool)}${place}${terms.length > 0 ? ` with ${new Intl.ListFormat("en").format(terms)}` : ""}`;
}

function quoted(value: unknown): string {
  const parts = [value].flat().map((part) => (typeof part === "string" ? part : JSON.stringify(part)));
  return parts.map((part) => `“${shown(part.replace(/[“”]/g, "\ufffd"), LONGEST_SHOWN)}”`).join(" + ") || "empty";
}
