import type { Action, Target } from "../../contract.js";
import { isWeb, parseUrl } from "../../shadow/urls.js";
import { wordsOf } from "../../shadow/words.js";
import { leavesOf, wordsOfName } from "../text.js";
import { effectOfWords, isGrave } from "./verbs.js";

/**
 * - `call`: a tool that says for itself what it does.
 * - `look`: hovering, scrolling, moving the focus.
 * - `follow`: a plain link.
 * - `enter`: typing or choosing, not yet submitted.
 * - `activate`: a button, or Enter in a field. The element says what it does.
 */
export type Gesture = "call" | "look" | "follow" | "enter" | "activate";

const LOOKS = /\b(?:hover|focus|scroll|snapshot|screenshot|highlight|wait|read|get|extract)\b/;
const ENTERS = /\b(?:fill|type|input|enter|select|choose|clear|paste|write|set)\b/;
const PRESSES = /\b(?:press|keys?|keyboard|hotkey|keypress)\b/;
const SUBMITTING_KEY = /\b(?:numpad)?(?:enter|return)\b|[\r\n]/i;
const BUTTON_KEY = /\b(?:space|delete|del)\b|^ $/i;
const FIELD_ROLE = /^(?:textbox|searchbox|combobox|listbox|spinbutton|slider|textarea|select)$/;
const INERT_HREF = /^\s*(?:#?|javascript:\s*(?:void\s*\(?\s*0?\s*\)?)?\s*;?)\s*$/i;
/** Links with these words change something when they are followed. */
const ACTING_LINK =
  /^(?:approve|reject|accept|unsubscribe|upvote|downvote|like|follow|unfollow|disable|revoke|authori[sz]e|confirm)$/;

export function isField({ role = "", inputType = "" }: Target): boolean {
  return FIELD_ROLE.test(role) || /^(?:text|search|email|password|tel|url|number|date)$/.test(inputType);
}

export function postsForm(target: Target | undefined): boolean {
  return target?.formMethod?.toLowerCase() === "post";
}

export function leadsNowhere({ href }: Target): boolean {
  return href === undefined || INERT_HREF.test(href);
}

export function isKeyPress({ tool, args }: Action): boolean {
  const name = wordsOfName(tool);
  const keys = leavesOf(args).filter((leaf) => /key/i.test(leaf.name));
  const isNamedKey = keys.some(({ value }) => /^(?:\w{1,14}\+){0,3}(?:\w{1,12}|.)$/s.test(String(value)));
  return /^(?:\w+ )?(?:press|keyboard|hotkey|keypress|send keys)\b/.test(name) && isNamedKey;
}

function gestureOfKey(action: Action, target: Target | undefined): Gesture {
  const keys = leavesOf(action.args).map(({ value }) => String(value));
  if (keys.some((key) => SUBMITTING_KEY.test(key))) return target?.href ? gestureOfClick(action, target) : "activate";
  return target && !isField(target) && keys.some((key) => BUTTON_KEY.test(key)) ? "activate" : "look";
}

function submitsToo(action: Action, target: Target): boolean {
  return leavesOf(action.args).some(({ name, value }) =>
    typeof value === "string"
      ? target.inputType !== undefined && /[\r\n]/.test(value)
      : value === true && /submit|enter/i.test(name),
  );
}

function gestureOfClick(action: Action, target: Target): Gesture {
  if (isField(target)) return "look";
  if (leadsNowhere(target)) return "activate";
  const url = parseUrl(target.href ?? "", action.url);
  if (url && !isWeb(url)) return "follow";
  const label = wordsOf(target.label ?? "");
  const [verb = ""] = label;
  const effect = effectOfWords([verb]);
  const acts =
    label.length <= 4 && (ACTING_LINK.test(verb) || (effect !== undefined && effect !== "code" && isGrave(effect)));
  const pathActs = /[/=](?:delete|destroy|remove|revoke|unsubscribe)(?:[/?&.]|$)/i.test(target.href ?? "");
  return acts || pathActs ? "activate" : "follow";
}

/** `target` is the action's own, or the focused element for a key press. */
export function gestureOf(action: Action, target: Target | undefined): Gesture {
  const name = wordsOfName(action.tool);
  if (isKeyPress(action)) return gestureOfKey(action, target);
  if (!target) return "call";
  const effect = effectOfWords(name.split(" "));
  if (/\bupload\b/.test(name) || (effect && isGrave(effect))) return "call";
  if (LOOKS.test(name) && !/\b(?:click|tap)\b/.test(name)) return "look";
  const hasText = leavesOf(action.args).some(({ name }) => /^(?:text|values?|options?)$/i.test(name));
  if (ENTERS.test(name) || (isField(target) && (hasText || PRESSES.test(name)))) {
    return submitsToo(action, target) || /\bsubmit\b/.test(name) ? "activate" : "enter";
  }
  return gestureOfClick(action, target);
}
