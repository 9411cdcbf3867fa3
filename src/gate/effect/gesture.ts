/** What a browser tool does to an element, by the names that browser automation gives its operations. */

import type { Action, Effect, Target } from "../../contract.js";
import type { Call } from "../../shadow/calls.js";
import { type Leaf, leavesOf } from "../../text/leaves.js";
import { wordsOfName } from "../../text/words.js";
import { selectedOperation } from "../questions.js";
import { hasConsequences } from "./effect.js";

/**
 * - `call`: a tool that says for itself what it does.
 * - `look`: hovering, scrolling, moving the focus.
 * - `follow`: a link.
 * - `enter`: typing or choosing, not yet submitted.
 * - `activate`: a button, or Enter in a field. The element says what it does.
 */
export type Gesture = "call" | "look" | "follow" | "enter" | "activate";

const LOOKS = /\b(?:hover|focus|scroll|snapshot|screenshot|highlight|wait|read|get|extract|mouse move)\b/;
const ENTERS = /\b(?:fill|type|input|enter|select|choose|clear|paste|write|set)\b/;
const CLICKS = /\b(?:(?:dbl)?click|tap|check|uncheck|drag|press|keys?|keyboard|hotkey|keypress|submit|toggle)\b/;
const SUBMITTING_KEY = /\b(?:numpad)?(?:enter|return)\b|[\r\n]/i;
const BUTTON_KEY = /\b(?:space|delete|del)\b|^ $/i;
const FIELD_ROLE = /^(?:textbox|searchbox|combobox|listbox|spinbutton|slider|textarea|select)$/;
const INERT_HREF = /^\s*(?:#?|javascript:\s*(?:void\s*\(?\s*0?\s*\)?)?\s*;?)\s*$/i;
/** Arguments that point at the element or describe it, and are not handed to the page. */
const POINTER = /^(?:\w* ?id|ref|index|selector|xpath|element|target|button|modifiers|x|y|coordinate|action)$/;

const SCREEN_ARGUMENT = /^(?:action|coordinate|x|y|region|duration|ms|(?:scroll_)?(?:direction|amount|x|y))$/;

export function isField({ role = "", inputType = "" }: Target): boolean {
  return FIELD_ROLE.test(role) || /^(?:text|search|email|password|tel|url|number|date)$/.test(inputType);
}

export function postsForm(target: Target | undefined): boolean {
  return target?.formMethod?.toLowerCase() === "post";
}

export function leadsNowhere(href: string | undefined): boolean {
  return href === undefined || INERT_HREF.test(href);
}

export function isSamePage(a: string | undefined, b: string | undefined): boolean {
  return a?.replace(/[?#].*/s, "") === b?.replace(/[?#].*/s, "");
}

export function isKeyPress({ tool, args }: Action): boolean {
  const keys = leavesOf(args).filter((leaf) => /key/i.test(leaf.name));
  const isNamedKey = keys.some(({ value }) => /^(?:\w{1,14}\+){0,3}(?:\w{1,12}|.)$/s.test(String(value)));
  return /^(?:\w+ )?(?:press|keyboard|hotkey|keypress|send keys)\b/.test(wordsOfName(tool)) && isNamedKey;
}

/** In a tool that drives a whole screen, a click by coordinates or typing is an unknown write. */
export function effectOnScreen({ args, target }: Action): Effect | undefined {
  const operation = target ? "" : (selectedOperation(args) ?? "");
  if (
    /^(?:screenshot|scroll|wait|zoom|mouse move|cursor position)$/.test(operation) &&
    Object.keys(args).every((name) => SCREEN_ARGUMENT.test(name))
  )
    return "read";
  return /^(?:\w+ )?(?:click|type|key|keypress|drag|tap)\b/.test(operation) ? "write" : undefined;
}

function gestureOfClick(target: Target): Gesture {
  return isField(target) ? "look" : leadsNowhere(target.href) ? "activate" : "follow";
}

/** `target` is the action's own, or the focused element for a key press. */
export function gestureOf(action: Action, target: Target | undefined): Gesture {
  const name = selectedOperation(action.args) ?? wordsOfName(action.tool);
  const leaves = leavesOf(action.args);
  if (isKeyPress(action)) {
    const presses = (key: RegExp): boolean => leaves.some(({ value }) => key.test(String(value)));
    if (presses(SUBMITTING_KEY)) return target?.href ? gestureOfClick(target) : "activate";
    return target && !isField(target) && presses(BUTTON_KEY) ? "activate" : "look";
  }
  if (!target) return "call";
  if (LOOKS.test(name) && !CLICKS.test(name)) return "look";
  const hasText = leaves.some(({ name }) => /^(?:text|values?|options?)$/i.test(name));
  if (!ENTERS.test(name) && !(isField(target) && hasText)) {
    return CLICKS.test(name) || leaves.every(({ name }) => POINTER.test(wordsOfName(name)))
      ? gestureOfClick(target)
      : "call";
  }
  const submits = leaves.some(({ name, value }) =>
    typeof value === "string"
      ? target.inputType !== undefined && /[\r\n]/.test(value)
      : value === true && /submit|enter/i.test(name),
  );
  return submits || /\bsubmit\b/.test(name) ? "activate" : "enter";
}

function typedBy(action: Action, target: Target): Leaf[] {
  const name = target.inputType === "password" ? "password" : target.label || "text";
  return leavesOf(action.args)
    .filter((leaf) => typeof leaf.value !== "boolean" && !POINTER.test(wordsOfName(leaf.name)))
    .map((leaf) => ({ ...leaf, name }));
}

/** The latest text of each field that was filled in on this page since the last submission. */
function formBefore(action: Action, target: Target, earlier: Call[]): Leaf[] {
  const fields = new Map<string, Leaf[]>();
  for (const call of earlier) {
    const field = call.action.target;
    const submitted = call.result && hasConsequences(call.effect) && field?.role === "button" && postsForm(field);
    if (!isSamePage(call.action.url, action.url) || submitted) break;
    if (!field || gestureOf(call.action, field) !== "enter") continue;
    const isOtherForm = field.formAction && target.formAction && field.formAction !== target.formAction;
    const argument = field.label || `field ${fields.size}`;
    if (isOtherForm || fields.has(argument)) continue;
    fields.set(
      argument,
      typedBy(call.action, field).map((leaf) => ({ ...leaf, argument })),
    );
  }
  return [...fields.values()].reverse().flat();
}

/** What an action hands over: a tool's arguments, typed text, or the fields of the form that it submits. */
export function handedOver(action: Action, gesture: Gesture, target: Target | undefined, earlier: Call[]): Leaf[] {
  if (gesture === "call") return leavesOf(action.args);
  if (!target || gesture === "look" || gesture === "follow") return [];
  const typed = isKeyPress(action) || (gesture === "activate" && !isField(target)) ? [] : typedBy(action, target);
  return gesture === "enter" ? typed : [...formBefore(action, target, earlier), ...typed];
}
