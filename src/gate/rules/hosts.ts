import { hostOf, siteOf } from "../../shadow/urls.js";

const SEARCH_PAGE =
  /^(?:google\.(?:com|co\.uk|com\.au|com\.br|co\.jp|co\.in|ca|de|fr|es|it|nl)\/search|bing\.com\/search|(?:html\.|lite\.)?duckduckgo\.com\/(?:html|lite)?|search\.(?:brave|yahoo)\.com\/search|ecosia\.org\/search|kagi\.com\/search|startpage\.com\/(?:do|sp)\/search|baidu\.com\/s|yandex\.(?:com|ru)\/search)\/?$/;
const SIGN_IN_LABEL =
  /^(?:log-?in|sign-?in|secure|security|accounts?|verify|verification|auth|sso|support|billing|update|id)$/;

/** Their queries reach no third party. A "bang" or "feeling lucky" query redirects, so it is not one. */
export function isWebSearch(url: URL): boolean {
  return (
    SEARCH_PAGE.test(`${hostOf(url)}${url.pathname}`) && !/btnI|[=+](?:!|%21|%5C|\\)|%20(?:!|%21)/i.test(url.search)
  );
}

function skeleton(label: string): string {
  return label.replace(/rn/g, "m").replace(/vv/g, "w").replace(/[1i]/g, "l").replace(/0/g, "o").replace(/-/g, "");
}

/** One letter added, dropped, changed or swapped with its neighbour. */
function isOneSlipApart(a: string, b: string): boolean {
  let start = 0;
  while (start < a.length && a[start] === b[start]) start++;
  const [x, y] = [a.slice(start), b.slice(start)];
  const isSwap = x[0] === y[1] && x[1] === y[0] && x.slice(2) === y.slice(2);
  return x.slice(1) === y.slice(1) || x.slice(1) === y || x === y.slice(1) || isSwap;
}

/** `host` is on another site than `known`, and is made to pass for it. */
export function imitates(host: string, known: string): boolean {
  const site = siteOf(host);
  if (site === known) return false;
  if (`.${host}`.includes(`.${known}.`) && !site.startsWith(`${known}.`)) return true;
  if (`.${host}`.includes(`.${known}-`) || host.includes(known.replaceAll(".", "-"))) return true;
  const [label = "", name = ""] = [site, known].map((each) => each.split(".")[0]);
  if (label === name) return false;
  if (skeleton(label) === skeleton(name) || (name.length >= 6 && isOneSlipApart(label, name))) return true;
  // Punycode lists a label's ASCII letters first, so a swapped-in foreign letter shows as a dropped one.
  const asciiPart = /^xn--(.*)-[a-z0-9]+$/.exec(label)?.[1];
  if (
    asciiPart !== undefined &&
    name.length - asciiPart.length <= 2 &&
    new RegExp([...asciiPart].join(".{0,2}")).test(name)
  )
    return true;
  const rest = host.slice(0, host.length - site.length + label.length).replace(name, " ");
  return (
    name.length >= 3 &&
    /(?:^|[-.]) (?:[-.]|$)/.test(rest) &&
    rest.split(/[-. ]+/).some((part) => SIGN_IN_LABEL.test(part))
  );
}
