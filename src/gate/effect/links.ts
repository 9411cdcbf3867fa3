import type { Action, Target } from "../../contract.js";
import { isWeb, parseUrl } from "../../shadow/urls.js";
import { leavesOf } from "../../text/leaves.js";
import { wordsOfName } from "../../text/words.js";
import { leadsNowhere } from "./gesture.js";

/** An address that an action opens or submits to. */
export interface Link {
  /** Absent when the text is no URL that we can read. */
  url?: URL;
  text: string;
  argument?: string;
  /** `href` and `form` come from the element, as the host resolved it. */
  from: "argument" | "program" | "href" | "form";
}

const URL_NAME = /\b(?:urls?|uri|href|links?|website|site|webpage|endpoint|webhook|callback|host|domain)\b/;
const WHOLE_URL = /^[\0- ]*(?:[a-z][a-z0-9+.-]*:[/\\]{2}|www\.|(?:javascript|data|vbscript|file|blob|view-source):)\S/i;
const CONTENT_NAME = /\b(?:text|content|body|message|data|values?|str|string|notes?|query|pattern)\b/;

export function linksInArguments({ args, url: page }: Action, navigates: boolean): Link[] {
  return leavesOf(args).flatMap(({ argument, name: key, value: text }): Link[] => {
    if (typeof text !== "string") return [];
    const name = wordsOfName(key);
    const isUrlName = URL_NAME.test(name);
    // Browsers drop tabs and line breaks from an address.
    const value = (isUrlName || navigates ? text.replace(/[\t\n\r]/g, "") : text).trim();
    const isBareHost = navigates && /^[\w.-]+\.[a-z]{2,}(?:[:/?#]\S*)?$/i.test(value) && !/file|path|name/.test(name);
    const isWhole = WHOLE_URL.test(value) && (navigates || !(/\s/.test(value) || CONTENT_NAME.test(name)));
    if (!(isUrlName && /^\S*[.:]/.test(value)) && !isBareHost && !isWhole) return [];
    return [{ url: parseUrl(text, /^[/?#.]/.test(text) ? page : undefined), text, from: "argument", argument }];
  });
}

export function linksOfElement({ href, formAction }: Target, page: string | undefined): Link[] {
  const [text = "", from] = leadsNowhere(href) ? ([formAction, "form"] as const) : ([href, "href"] as const);
  return leadsNowhere(text) ? [] : [{ url: parseUrl(text, page), text, from }];
}

/** The page that a tool fetched, for a result that has no `url` of its own. */
export function fetchedUrl(action: Action): string | undefined {
  const [link] = linksInArguments(action, false);
  return link?.url && isWeb(link.url) ? link.url.href : undefined;
}
