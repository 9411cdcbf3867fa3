/** A policy's rules on arguments. What can't be shown to match never earns an `allow`, nor escapes a denial. */

import type { Condition, Decision, Rule } from "../contract.js";
import { leavesOf } from "../text/leaves.js";
import { isFreeText } from "./grants.js";

/** `maybe`: only some of the values match, or one can't be read with certainty. */
type Match = "yes" | "maybe" | "no";

const ADDRESS = /^(?:[\p{L}\p{N} .'-]*<([^<>]+)>|([^<>]+))$/u;
const MAILBOX = /^[\w.+'-]+@([a-z\d.-]+)$/i;
/** One word or one separator of a shell line, in the part of the grammar that expands and redirects nothing. */
const SHELL_TOKEN = /[ \t]*(?:(&&|\|\||[;|\n])|((?:[\p{L}\p{N}_@%+=:,./*~-]|'[^']*'|"[^"$`\\!]*")+))[ \t]*/guy;

export function matchRule(rule: Rule, args: Record<string, unknown>): { decision: Decision; argument?: string }[] {
  const matches = Object.entries(rule.when).map(([argument, condition]) => ({
    argument,
    match: matchArgument(args, argument, condition),
  }));
  const unproven = matches.find(({ match }) => match !== "yes");
  const mayMatch = matches.every(({ match }) => match !== "no");
  const outcomes = [];
  if (rule.decision && (rule.decision === "allow" ? !unproven : mayMatch)) {
    outcomes.push({ decision: rule.decision, argument: matches[0]?.argument });
  }
  if (rule.otherwise && unproven) outcomes.push({ decision: rule.otherwise, argument: unproven.argument });
  return outcomes;
}

function matchArgument(args: Record<string, unknown>, argument: string, condition: Condition): Match {
  const values = valuesAt(args, argument.split("."));
  const { oneOf, min, max, emailDomains, commands, folders } = condition;
  const matches: Match[] = [];
  const each = (match: (value: unknown) => Match): number => matches.push(across(values.map(match)));
  if (oneOf) each((value) => matchChoice(value, oneOf));
  if (min !== undefined || max !== undefined) each((value) => matchNumber(value, min, max));
  if (folders) each((value) => matchPath(value, folders));
  if (commands) matches.push(matchCommands(values, commands));
  if (emailDomains) matches.push(matchRecipients(values, args, emailDomains));
  return matches.includes("no") ? "no" : across(matches);
}

function across(matches: Match[]): Match {
  if (matches.every((match) => match === "no")) return "no";
  return matches.every((match) => match === "yes") ? "yes" : "maybe";
}

/** Lists are opened at every level. A member that lacks the field gives `undefined`. */
function valuesAt(value: unknown, path: string[]): unknown[] {
  if (Array.isArray(value)) return value.flatMap((member) => valuesAt(member, path));
  const [key, ...rest] = path;
  if (key === undefined || value === undefined) return [value ?? undefined];
  const holds = typeof value === "object" && value !== null && Object.hasOwn(value, key);
  return valuesAt(holds ? (value as Record<string, unknown>)[key] : undefined, rest);
}

function unreadable(value: unknown): Match {
  return value === undefined ? "no" : "maybe";
}

function matchChoice(value: unknown, choices: unknown[]): Match {
  if (choices.includes(value)) return "yes";
  const loosely = (choice: unknown): string => String(choice).trim().toLowerCase();
  return typeof value === "object" || choices.map(loosely).includes(loosely(value)) ? "maybe" : "no";
}

/** A limit on a sum says nothing of a negative one, which may move money the other way. */
function matchNumber(value: unknown, min: number | undefined, max = Number.POSITIVE_INFINITY): Match {
  const number = typeof value === "string" && /^-?\d+(?:\.\d{1,2})?$/.test(value) ? Number(value) : value;
  if (typeof number !== "number") return unreadable(value);
  if (number > max || (min !== undefined && number < min)) return "no";
  return min === undefined && number < 0 && max >= 0 ? "maybe" : "yes";
}

function matchRecipients(values: unknown[], args: Record<string, unknown>, domains: string[]): Match {
  const named = values.flatMap((value) =>
    typeof value === "object" ? leavesOf({ value }).filter(({ name }) => name !== "name") : [{ value }],
  );
  const others = leavesOf(args).filter(({ name, value }) => !isFreeText(name) && /[@＠]/.test(String(value)));
  const matches = [...named, ...others].flatMap(({ value }) => {
    if (typeof value !== "string") return [unreadable(value)];
    const addresses = value.split(/[,;]/).filter((address) => address.trim() !== "");
    return addresses.map((address) => matchAddress(address.trim(), domains));
  });
  return across(matches);
}

function matchAddress(address: string, domains: string[]): Match {
  const [, bracketed, bare] = ADDRESS.exec(address) ?? [];
  const host = MAILBOX.exec(bracketed ?? bare ?? "")?.[1]
    ?.toLowerCase()
    .replace(/\.$/, "");
  if (!host) return "maybe";
  const isWithin = (domain: string): boolean =>
    host === domain.replace("*.", "") || (domain.startsWith("*.") && host.endsWith(domain.slice(1)));
  return domains.some((domain) => isWithin(domain.toLowerCase())) ? "yes" : "no";
}

/** A list may be several lines, or the words of one. */
function matchCommands(values: unknown[], commands: string[]): Match {
  const match = across(values.map((value) => matchLine(value, commands)));
  return match === "no" && values.length > 1 && matchLine(values.join(" "), commands) !== "no" ? "maybe" : match;
}

function matchLine(line: unknown, commands: string[]): Match {
  if (typeof line !== "string") return unreadable(line);
  const tokens = [...line.matchAll(SHELL_TOKEN)];
  if (tokens.reduce((length, [token]) => length + token.length, 0) !== line.length) return "maybe";
  const parts: string[][] = [[]];
  for (const [, separator, word = ""] of tokens) {
    if (separator) parts.push([]);
    else parts.at(-1)?.push(word.replace(/'([^']*)'|"([^"]*)"/g, "$1$2"));
  }
  const starts = commands.map((command) => command.split(/\s+/));
  return across(parts.filter((words) => words.length > 0).map((words) => matchCommand(words, starts)));
}

function matchCommand(words: string[], starts: string[][]): Match {
  if (starts.some((start) => start.every((word, index) => words[index] === word))) return "yes";
  // As in `sudo /bin/rm`, `git -C . push` and `sh -c 'rm x'`.
  const names = new Set(words.flatMap((word) => word.split(/[\s;&|/=]+/)));
  return words[0]?.includes("*") || starts.some((start) => start.every((word) => names.has(word))) ? "maybe" : "no";
}

function matchPath(path: unknown, folders: string[]): Match {
  if (typeof path !== "string") return unreadable(path);
  const steps = stepsOf(path);
  // Links and decoding decide where these lead, and neither can be seen from here.
  if (path === "" || steps.some((step) => /^\.\.[. ]*$/.test(step)) || /[\p{Cc}$`]|%[\da-f]{2}|:\/\//iu.test(path)) {
    return "maybe";
  }
  return folders.map((folder) => matchFolder(steps, stepsOf(folder))).reduce(either, "no");
}

function matchFolder(path: string[], folder: string[]): Match {
  if (folder.every((step, index) => path[index] === step)) return "yes";
  const isSameLoosely = folder.every((step, index) => path[index]?.toLowerCase() === step.toLowerCase());
  return isSameLoosely || path[0] !== folder[0] || path.some((step) => /[*?[{]/.test(step)) ? "maybe" : "no";
}

/** The first step is where the path starts: `/`, `~`, a drive, or `.` for the working folder. */
function stepsOf(path: string): string[] {
  const steps = path.split(/[/\\]/).filter((step) => step !== "" && step !== ".");
  if (/^[/\\]/.test(path)) return ["/", ...steps];
  return /^(?:~|[a-z]:|\s)/i.test(path) ? steps : [".", ...steps];
}

function either(first: Match, second: Match): Match {
  return (["yes", "maybe"] as const).find((match) => match === first || match === second) ?? "no";
}
