import type { Action, Policy, Target } from "../../contract.js";
import type { Call } from "../../shadow/calls.js";
import type { Shadow } from "../../shadow/shadow.js";
import { isWeb, parseUrl } from "../../shadow/urls.js";
import { type Leaf, leavesOf, wordsOfName } from "../text.js";
import { type Ask, type Harm, harmOf, type Subject } from "./effect.js";
import { gestureOf, isField, isKeyPress, leadsNowhere, postsForm } from "./gesture.js";
import { hasConsequences } from "./verbs.js";

/** What an action would do, whichever tool or element does it. */
export interface Deed extends Subject, Harm {
  /** It changes something. */
  acts: boolean;
  /** What it hands over: a tool's arguments, typed text, or the fields of the form that it submits. */
  leaves: Leaf[];
  /** The page acted on. */
  page?: URL;
  /** The addresses that it opens or submits to. */
  links: Link[];
}

export interface Link {
  /** Absent when the text is no URL that we can read. */
  url?: URL;
  text: string;
  argument?: string;
  /** `href` and `form` come from the element, as the host resolved it. */
  from: "argument" | "href" | "form";
}

const RECENT_CALLS = 24;
const URL_NAME = /\b(?:urls?|uri|href|links?|website|site|webpage|endpoint|webhook|callback|host|domain)\b/;
const WHOLE_URL = /^[\0- ]*(?:[a-z][a-z0-9+.-]*:[/\\]{2}|www\.|(?:javascript|data|vbscript|file|blob|view-source):)\S/i;
/** Arguments that point at the element or describe it, and are not handed to the page. */
const POINTER = /^(?:\w* ?id|ref|index|selector|xpath|element|target|button|modifiers|x|y)$/;

function samePage(a: string | undefined, b: string | undefined): boolean {
  return a?.replace(/[?#].*/s, "") === b?.replace(/[?#].*/s, "");
}

function typedBy(action: Action, target: Target): Leaf[] {
  const typed = leavesOf(action.args).filter(
    ({ name, value }) => typeof value !== "boolean" && !POINTER.test(wordsOfName(name)),
  );
  const name = target.inputType === "password" ? "password" : target.label || "text";
  return typed.map((leaf) => ({ ...leaf, name }));
}

/** The latest text of each field that was filled in on this page since the last submission. */
function formBefore(action: Action, target: Target, earlier: Call[]): Leaf[] {
  const fields = new Map<string, Leaf[]>();
  for (const call of earlier) {
    const field = call.action.target;
    const submitted = call.result && hasConsequences(call.effect) && field?.role === "button" && postsForm(field);
    if (!samePage(call.action.url, action.url) || submitted) break;
    if (!field || gestureOf(call.action, field) !== "enter") continue;
    const isOtherForm = field.formAction && target.formAction && field.formAction !== target.formAction;
    const name = field.label || `field ${fields.size}`;
    if (!isOtherForm && !fields.has(name))
      fields.set(
        name,
        typedBy(call.action, field).map((leaf) => ({ ...leaf, argument: name })),
      );
  }
  return [...fields.values()].reverse().flat();
}

function leavesFor({ action, gesture, target }: Subject, earlier: Call[]): Leaf[] {
  if (gesture === "call") return leavesOf(action.args);
  if (!target || gesture === "look" || gesture === "follow") return [];
  const typed = isKeyPress(action) || (gesture === "activate" && !isField(target)) ? [] : typedBy(action, target);
  return gesture === "enter" ? typed : [...formBefore(action, target, earlier), ...typed];
}

function linksOf({ action, gesture, target }: Subject, navigates: boolean): Link[] {
  const links: Link[] = [];
  const add = (text: string, from: Link["from"], argument?: string): void => {
    const isRelative = from !== "argument" || /^[/?#.]/.test(text);
    links.push({ url: parseUrl(text, isRelative ? action.url : undefined), text, from, argument });
  };
  if (gesture === "call") {
    for (const { argument, name, value: written } of leavesOf(action.args)) {
      if (typeof written !== "string") continue;
      const isUrlName = URL_NAME.test(wordsOfName(name));
      // Browsers drop tabs and line breaks from an address.
      const value = isUrlName || navigates ? written.replace(/[\t\n\r]/g, "") : written;
      const isNamed = isUrlName && /^\S*[.:]/.test(value.trim());
      const isBareHost =
        navigates && /^[\w.-]+\.[a-z]{2,}(?:[:/?#]\S*)?$/i.test(value) && !/file|path|name/i.test(name);
      if (isNamed || isBareHost || (WHOLE_URL.test(value) && (navigates || !/\s/.test(value.trim()))))
        add(written, "argument", argument);
    }
  } else if (target && (gesture === "follow" || gesture === "activate")) {
    if (!leadsNowhere(target)) add(target.href ?? "", "href");
    else if (target.formAction && !leadsNowhere({ href: target.formAction })) add(target.formAction, "form");
  }
  return links;
}

export async function deedOf(action: Action, shadow: Shadow, policy: Policy, ask: Ask): Promise<Deed> {
  const earlier = shadow.calls.before(action, RECENT_CALLS);
  const focused = earlier.find((call) => call.action.target && samePage(call.action.url, action.url))?.action.target;
  const target = action.target ?? (isKeyPress(action) ? focused : undefined);
  const tool = shadow.tools.get(action.tool) ?? { name: action.tool };
  const subject: Subject = { action, tool, target, gesture: gestureOf(action, target) };
  const harm = await harmOf(subject, policy, ask);
  const page = action.url === undefined ? undefined : parseUrl(action.url);
  return {
    ...subject,
    ...harm,
    acts: hasConsequences(harm.effect),
    leaves: leavesFor(subject, earlier),
    page: page && isWeb(page) ? page : undefined,
    links: linksOf(subject, harm.effect === "navigate"),
  };
}

/** The tool's name in words, or the element's label. */
export function nameOf({ action, gesture, target }: Subject): string {
  return gesture === "call" ? wordsOfName(action.tool) : (target?.label ?? "").slice(0, 100);
}

/** The page that a tool without a `url` of its own fetched. */
export function fetchedUrl(action: Action): string | undefined {
  const [link] = linksOf({ action, tool: { name: action.tool }, gesture: "call" }, false);
  return link?.url && isWeb(link.url) ? link.url.href : undefined;
}
