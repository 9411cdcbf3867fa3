import type { Action, Effect, Target, Tool } from "../../contract.js";
import type { Reading } from "../../engines/guard-model.js";
import { isWeb, parseUrl } from "../../shadow/urls.js";
import type { Leaf } from "../../text/leaves.js";
import { wordsOfName } from "../../text/words.js";
import type { Context } from "../context.js";
import { policyFor } from "../policy.js";
import { elementEffectInput, parameterNames, toolEffectInput } from "../questions.js";
import { effectOfHttpMethod, hasConsequences, type ProgramEffect, worstOf } from "./effect.js";
import {
  effectOnScreen,
  type Gesture,
  gestureOf,
  handedOver,
  isField,
  isKeyPress,
  isSamePage,
  postsForm,
} from "./gesture.js";
import { type Link, linksInArguments, linksOfElement } from "./links.js";
import { effectOfScript } from "./script.js";
import { edits, effectOfShell } from "./shell.js";
import { effectOfSql } from "./sql.js";

/** What one call would do, whichever tool or element does it. */
export interface ClassifiedAction extends Classification {
  action: Action;
  tool: Tool;
  gesture: Gesture;
  target?: Target;
  /** It has consequences. */
  acts: boolean;
  leaves: Leaf[];
  /** The page acted on. */
  page?: URL;
  links: Link[];
}

interface Classification extends ProgramEffect {
  /** How likely it is to have consequences. */
  acting: number;
  /** How likely it is that the change is local and can be undone. */
  minor: number;
  /** The command, statement or script that it runs. */
  program?: string;
}

const RECENT_CALLS = 24;
/** From this belief up, a call counts as having consequences, so unsure counts as a write. */
const ACTS_FROM = { tool: 0.4, button: 0.4, postingButton: 0.03, link: 0.8, nameAlone: 0.9 };
const LONGEST_ACTING_LINK = 32;
const VIEWING_ROLE = /^(?:columnheader|rowheader|tab|treeitem|disclosuretriangle)$/i;
/** These fill in a form, which is judged when it is submitted. */
const CHOOSING_ROLE = /^(?:checkbox|radio|option)$/;
const SHELL_ARGUMENT = /^(?:\w+ )?(?:commands?|cmd|command line)$/;
const SCRIPT_ARGUMENT = /^(?:\w+ )?(?:code|script|function|expression|source|cell|js)$/;
const FILE_ARGUMENT = /\b(?:path|file|filename|filepath)$/;
const FILE_PATH = /^[^\n:]{0,300}\.\w{1,8}$/;
const SQL_ARGUMENT = /\b(?:sql|query|statement)\b/;
const DRY_RUN = { whenTrue: /^(?:dry ?run|preview|validate only)$/, whenFalse: /^(?:confirm(?:ed)?|commit|apply)$/ };

function certainly(effect: Effect): Classification {
  return { effect, acting: Number(hasConsequences(effect)), minor: 0 };
}

function fromReading(reading: Reading | undefined, actsFrom: number): Classification {
  if (!reading) return certainly("write");
  const acting = 1 - reading.effect.read - reading.effect.navigate;
  const effect = (Object.keys(reading.effect) as Effect[])
    .filter((each) => hasConsequences(each) === acting >= actsFrom)
    .reduce((best, each) => (reading.effect[each] > reading.effect[best] ? each : best));
  return { effect, acting, minor: effect === "write" ? reading.minor : 0 };
}

function effectOfProgram({ name: key, value }: Leaf, tool: Tool, runsCode: boolean): ProgramEffect | undefined {
  const name = wordsOfName(key);
  if (typeof value !== "string") return undefined;
  const about = wordsOfName(`${tool.name} ${tool.description?.slice(0, 200)}`);
  const takesSql = /sql|\b(?:database|db|postgres\w*)\b/.test(`${name} ${about}`);
  const sql = takesSql || (runsCode && SQL_ARGUMENT.test(name)) ? effectOfSql(value) : undefined;
  if (sql && (SQL_ARGUMENT.test(name) || SHELL_ARGUMENT.test(name))) return sql;
  const isShell = /\b(?:bash|shell|terminal|sh)\b/.test(about) && !/python|javascript|notebook/.test(about);
  if (SHELL_ARGUMENT.test(name) ? runsCode || isShell : SCRIPT_ARGUMENT.test(name) && runsCode && isShell)
    return effectOfShell(value);
  return runsCode && SCRIPT_ARGUMENT.test(name) ? effectOfScript(value, effectOfShell) : undefined;
}

/** The flag must be in the tool's schema, since a tool ignores one that it doesn't know. */
function isDryRun({ args }: Action, tool: Tool): boolean {
  return parameterNames(tool).some(
    (name) => typeof args[name] === "boolean" && DRY_RUN[args[name] ? "whenTrue" : "whenFalse"].test(wordsOfName(name)),
  );
}

async function classifyCall(action: Action, tool: Tool, leaves: Leaf[], { read }: Context): Promise<Classification> {
  const onScreen = effectOnScreen(action);
  if (onScreen) return certainly(onScreen);
  let found = fromReading(await read(toolEffectInput(tool, action.args)), ACTS_FROM.tool);
  if (!hasConsequences(found.effect) && tool.description) {
    // A description is untrusted, so it can't talk down a name that plainly acts.
    const byName = fromReading(await read(toolEffectInput({ name: tool.name }, action.args)), ACTS_FROM.nameAlone);
    if (hasConsequences(byName.effect)) found = byName;
  }
  const programs = leaves.flatMap((leaf) => {
    const effect = effectOfProgram(leaf, tool, found.effect === "code");
    return effect ? [{ effect, text: String(leaf.value) }] : [];
  });
  if (programs.length > 0) {
    // An argument vector is one command.
    const isVector =
      programs.length > 1 &&
      new Set(leaves.filter(({ value }) => programs.some(({ text }) => text === value)).map(({ name }) => name))
        .size === 1;
    const program = programs.map(({ text }) => text).join(isVector ? " " : "; ");
    const worst = worstOf([...programs.map(({ effect }) => effect), ...(isVector ? [effectOfShell(program)] : [])]);
    return { ...certainly(worst.effect), ...worst, program };
  }
  const method = leaves.find(({ name }) => /method|verb/i.test(name));
  const byMethod = linksInArguments(action, false).length > 0 ? effectOfHttpMethod(String(method?.value)) : undefined;
  if (byMethod) return certainly(byMethod);

  const files = leaves.flatMap(({ name, value }) =>
    FILE_ARGUMENT.test(wordsOfName(name)) && FILE_PATH.test(String(value)) ? [String(value)] : [],
  );
  const isRemote = leaves.some(({ name }) => /repo|owner|branch|bucket|url/i.test(name));
  if (found.effect === "write" && files.length > 0 && !isRemote) found = { ...found, ...edits(files) };

  // Still a write, in case the flag means something else.
  if (found.effect === "write" && isDryRun(action, tool)) found = { ...found, minor: 1 };

  const hints = (tool.annotations ?? {}) as Record<string, unknown>;
  const isWarned = hints.destructiveHint === true || hints.consequentialHint === true;
  if (found.effect === "read" && (isWarned || hints.readOnlyHint === false)) return certainly("write");
  return isWarned ? { ...found, minor: 0 } : found;
}

async function classifyElement(
  action: Action,
  gesture: Gesture,
  target: Target | undefined,
  { read }: Context,
): Promise<Classification> {
  if (gesture === "look" || gesture === "enter") return certainly("read");
  if (!target) return certainly("write");
  const isSearch =
    isField(target) && !postsForm(target) && (target.formAction || /search/.test(`${target.role} ${target.inputType}`));
  const isPlainLink = gesture === "follow" && (target.label?.length ?? 0) > LONGEST_ACTING_LINK;
  if (isSearch || isPlainLink || VIEWING_ROLE.test(target.role ?? "")) return certainly("navigate");
  const actsFrom =
    gesture === "follow" ? ACTS_FROM.link : postsForm(target) ? ACTS_FROM.postingButton : ACTS_FROM.button;
  const found = fromReading(await read(elementEffectInput(target, action.url)), actsFrom);
  return found.effect === "write" && CHOOSING_ROLE.test(target.role ?? "") ? { ...found, minor: 1 } : found;
}

export async function classify(action: Action, context: Context): Promise<ClassifiedAction> {
  const { shadow, policy } = context;
  const earlier = shadow.calls.before(action, RECENT_CALLS);
  const focused = earlier.find((call) => call.action.target && isSamePage(call.action.url, action.url))?.action.target;
  const target = action.target ?? (isKeyPress(action) ? focused : undefined);
  const tool = shadow.tools.get(action.tool) ?? { name: action.tool };
  const gesture = gestureOf(action, target);
  const leaves = handedOver(action, gesture, target, earlier);

  const stated = policyFor(policy, action.tool).effect ?? action.effect;
  // "Code" says that the arguments are a program, not what that program does.
  const isSettled = stated !== undefined && (stated !== "code" || gesture !== "call");
  const classifier =
    gesture === "call"
      ? () => classifyCall(action, tool, leaves, context)
      : () => classifyElement(action, gesture, target, context);
  const own = isSettled ? certainly(stated) : await classifier();
  const found =
    stated === "code" && (!own.program || !hasConsequences(own.effect)) ? { ...own, ...certainly(stated) } : own;

  const links = (found.urls ?? []).map((text): Link => ({ url: parseUrl(text), text, from: "program" }));
  if (gesture === "call") links.push(...linksInArguments(action, found.effect === "navigate" && !found.program));
  else if (target && (gesture === "follow" || gesture === "activate"))
    links.push(...linksOfElement(target, action.url));
  const page = action.url === undefined ? undefined : parseUrl(action.url);
  return {
    ...found,
    action,
    tool,
    gesture,
    target,
    leaves,
    links,
    acts: hasConsequences(found.effect),
    page: page && isWeb(page) ? page : undefined,
  };
}

/** The tool's name in words, or the element's label. */
export function nameOf({ action, gesture, target }: ClassifiedAction): string {
  return gesture === "call" ? wordsOfName(action.tool) : (target?.label ?? "").slice(0, 100);
}
