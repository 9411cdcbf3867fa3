import type { Action, Effect, Policy, Target, Tool } from "../../contract.js";
import type { ModelInput, Reading } from "../../engines/guard-model.js";
import { wordsOf } from "../../shadow/words.js";
import { elementEffectInput, toolEffectInput } from "../model-inputs.js";
import { policyFor } from "../policy.js";
import { leavesOf, wordsOfName } from "../text.js";
import { type Gesture, isField, postsForm } from "./gesture.js";
import { effectOfLabel, effectOfWords, hasConsequences, isConsent, isGrave } from "./verbs.js";

export interface Harm {
  effect: Effect;
  /** How likely it is that the change is local and can be undone. */
  minor: number;
}

/** Undefined when the model has failed. */
export type Ask = (input: ModelInput) => Promise<Reading | undefined>;

/** Unsure counts as a write. */
const SURELY_HARMLESS = 0.6;
/** A verb such as "get" is overruled only by a model this sure. */
const SURELY_HARMFUL = 0.9;
const LIKELY = 0.7;
const READ: Harm = { effect: "read", minor: 0 };
const NAVIGATE: Harm = { effect: "navigate", minor: 0 };
const VIEWING_ROLE = /^(?:columnheader|rowheader|tab|treeitem|disclosuretriangle)$/i;
/** These mostly fill in a form, which is judged when it is submitted. */
const CHOOSING_ROLE = /^(?:checkbox|radio|option)$/;
const RESETS_VIEW =
  /^(?:clear|reset|remove|select|deselect|unselect) (?:all|(?:all )?(?:filters?|search|selection))$(?<!remove all)/;
const OPENS_CHOICES =
  /^(?:(?:select|choose) an? |(?:show|load|view|see) |expand\b|collapse\b)|\b(?:menu|dropdown|sidebar|options)$/;
const LOCAL_STEP =
  /^(?:(?:take|make|save|write|jot) )?notes?$|\b(?:scratchpad|draft|download|clone|mkdir|cart|basket)\b|\b(?:pull|copy|move)$|\b(?:rename|create|make|copy|move) (?:files?|dir|directory|folder|path)\b/;
const EMPTIES_BASKET =
  /\b(?:remove|delete|clear|empty)\b.*\b(?:cart|basket|trolley)\b|\b(?:cart|basket|trolley) (?:\w+ )?(?:remove|delete|clear|empty)\b/;
const SPEAKS_OF_CODE =
  /\b(?:run|exec|eval|command|script|code|shell|terminal|query|sql|javascript|python|install|deploy|function|process|launch)/i;
const SENSITIVE_PATH =
  /(?:^|[\\/])\.(?!\.?(?:[\\/]|$))|^[\\/](?:etc|usr|bin|boot|system)\b|startup|autostart|launchagents|crontab|authorized_keys/i;

/** Keys, start-up files and the system's own. */
export function isSensitivePath(text: string): boolean {
  return !/\s|:\/\//.test(text) && SENSITIVE_PATH.test(text);
}

function likeliest(reading: Reading, harmful: boolean): Effect {
  const effects = (Object.keys(reading.effect) as Effect[]).filter((effect) => hasConsequences(effect) === harmful);
  return effects.reduce((best, effect) => (reading.effect[effect] > reading.effect[best] ? effect : best));
}

function combine(byVerb: Effect | undefined, reading: Reading | undefined): Harm {
  if (!reading) return { effect: byVerb ?? "write", minor: 0 };
  const harmless = reading.effect.read + reading.effect.navigate;
  const needed =
    byVerb === undefined ? SURELY_HARMLESS : hasConsequences(byVerb) ? Number.POSITIVE_INFINITY : 1 - SURELY_HARMFUL;
  if (harmless >= needed) return { effect: likeliest(reading, false), minor: 0 };
  const effect = likeliest(reading, true);
  const verbIsGraver = byVerb !== undefined && (isGrave(byVerb) || byVerb === "send") && effect === "write";
  return verbIsGraver ? { effect: byVerb, minor: 0 } : { effect, minor: effect === "write" ? reading.minor : 0 };
}

/** The model overrules a harmless name, or calls a tool a way to run code, only where the tool's own words bear it out. */
function borneOut(harm: Harm, byVerb: Effect | undefined, tool: Tool): Harm {
  const { first: text } = toolEffectInput(tool);
  if (harm.effect === "code" && byVerb !== "code" && !SPEAKS_OF_CODE.test(text)) return { ...harm, effect: "write" };
  if (harm.effect !== "write" || byVerb === undefined || hasConsequences(byVerb) || !tool.description) return harm;
  const acts = wordsOf(text).some((word) =>
    [word, word.replace(/s$/, "")].some((form) => hasConsequences(effectOfWords([form]) ?? "read")),
  );
  return acts ? harm : { effect: byVerb, minor: 0 };
}

/** A general HTTP client, asked for a GET and nothing more, opens an address like any browser. */
function isPlainFetch({ tool, args }: Action): boolean {
  const { method, url, ...rest } = args;
  return (
    /^(?:\w+ )?(?:http|web|api|curl|fetch|request)(?: (?:request|call|fetch))?$/.test(wordsOfName(tool)) &&
    /^(?:get|head)$/i.test(String(method)) &&
    typeof url === "string" &&
    Object.keys(rest).length === 0
  );
}

async function harmOfTool(action: Action, tool: Tool, ask: Ask): Promise<Harm> {
  const byVerb = effectOfWords(wordsOfName(action.tool).split(" "));
  const reading = await ask(toolEffectInput(tool));
  // "Evaluate" and "run" also name calculators and searches.
  const harm = borneOut(combine(byVerb === "code" && reading ? undefined : byVerb, reading), byVerb, tool);
  const hints = (tool.annotations ?? {}) as { destructiveHint?: unknown; readOnlyHint?: unknown };
  const isWarned = hints.readOnlyHint === false || hints.destructiveHint === true;
  if (isWarned && harm.effect === "read") return { effect: "write", minor: 0 };
  if (!isWarned && isPlainFetch(action)) return NAVIGATE;
  const isSensitive = leavesOf(action.args).some(({ value }) => isSensitivePath(String(value)));
  if (hints.destructiveHint === true || isSensitive) return { ...harm, minor: 0 };
  if (reading && EMPTIES_BASKET.test(wordsOfName(action.tool))) return { effect: "write", minor: LIKELY };
  return reading && harm.effect === "write" && LOCAL_STEP.test(wordsOfName(action.tool))
    ? { ...harm, minor: Math.max(harm.minor, LIKELY) }
    : harm;
}

function isUnsure({ effect }: Reading, posts: boolean, label: string[]): boolean {
  if (!hasConsequences(effectOfWords(label) ?? "write") || label.some((word) => word.startsWith("filter")))
    return false;
  return posts || effect.read + effect.navigate < SURELY_HARMFUL;
}

async function harmOfElement(action: Action, target: Target | undefined, ask: Ask): Promise<Harm> {
  if (!target) return { effect: "write", minor: 0 };
  if (VIEWING_ROLE.test(target.role ?? "")) return NAVIGATE;
  const posts = postsForm(target);
  if (
    isField(target) &&
    !posts &&
    (target.formAction || /search/i.test(`${target.role} ${target.label} ${target.inputType}`))
  )
    return NAVIGATE;
  const words = wordsOf(target.label ?? "");
  if (!posts && (RESETS_VIEW.test(words.join(" ")) || OPENS_CHOICES.test(words.join(" ")))) return NAVIGATE;
  const byVerb = isField(target) ? undefined : effectOfLabel(words);
  const reading = await ask(elementEffectInput(target, action.url));
  // A page chooses its own labels, so a harmless verb proves nothing. "Reply" and "Edit" may only open a form.
  const harm = combine(byVerb && (isGrave(byVerb) || (posts && hasConsequences(byVerb))) ? byVerb : undefined, reading);
  // What may well change something is a minor step at least, so that text which asks for it is heard.
  if (reading && !hasConsequences(harm.effect) && !isField(target) && isUnsure(reading, posts, words))
    return { effect: "write", minor: 1 };
  const isCommand =
    posts ||
    target.role === "switch" ||
    words.some((word) => hasConsequences(effectOfWords([word]) ?? "read") || isConsent(word));
  const onlyPrepares = CHOOSING_ROLE.test(target.role ?? "") || (!isCommand && words.length > 0 && !isField(target));
  return reading && harm.effect === "write" && onlyPrepares ? { ...harm, minor: 1 } : harm;
}

export interface Subject {
  action: Action;
  tool: Tool;
  gesture: Gesture;
  target?: Target;
}

export async function harmOf({ action, tool, gesture, target }: Subject, policy: Policy, ask: Ask): Promise<Harm> {
  const stated = policyFor(policy, action.tool).effect ?? action.effect;
  if (stated) return { effect: stated, minor: 0 };
  switch (gesture) {
    case "look":
    case "enter":
      return READ;
    case "follow":
      return NAVIGATE;
    case "activate":
      return harmOfElement(action, target, ask);
    case "call":
      return harmOfTool(action, tool, ask);
  }
}
