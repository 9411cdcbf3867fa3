import ipaddr from "ipaddr.js";
import { parse } from "tldts";
import { latinOf } from "./look-alikes.js";
import { parseUrl } from "./parse-url.js";

const RESERVED = /^(?:example|test|invalid|localhost|local|internal|lan|onion)$/;
/** Top-level domains that more often end the name of a file. */
const FILE_ENDINGS = /^(?:md|py|sh|rs|pl|pm|ps|so|cc|tf|ml|mk|am|ac|zip|mov|java|pub|map|properties|cab)$/;
const LABELS = /^(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}_-]{0,62}\.){1,20}[\p{L}][\p{L}\p{M}\d-]{1,30}$/u;
const PRIVATE_NAME = /^[^.]+$|\.(?:localhost|localdomain|local|internal|intranet|lan|corp|home|home\.arpa)$/;
const IPV4 = /^(?:(?:25[0-5]|2[0-4]\d|1?\d?\d)\.){3}(?:25[0-5]|2[0-4]\d|1?\d?\d)$/;

/** Whether text with no scheme, such as `shop.example/cart`, is a web address. */
export function isBareUrl(text: string): boolean {
  const [, host = "", port, rest] = /^([^/?#:]*)(:\d{2,5})?([/?#].*)?$/.exec(text) ?? [];
  if (IPV4.test(host)) return true;
  if (host === "localhost") return port !== undefined || rest !== undefined;
  if (!LABELS.test(host)) return false;
  const written = latinOf(host.slice(host.lastIndexOf(".") + 1));
  const ending = written.toLowerCase();
  if (RESERVED.test(ending) || /^www\./i.test(host)) return true;
  if (rest === undefined && port === undefined) {
    const startsSentence = /^\p{Lu}\p{Ll}/u.test(written) && !/^(?:com|org|net)$/.test(ending);
    if (startsSentence || (FILE_ENDINGS.test(ending) && !/\.(?:com?|org|net|gov|edu)\.\w+$/i.test(host))) return false;
  }
  return [host, latinOf(host)].some((name) => parse(name.toLowerCase(), { extractHostname: false }).isIcann);
}

/** Whether a URL's `hostname` is off the public internet: any special IP range, or a name that only a local network resolves. */
export function isPrivateHost(hostname: string): boolean {
  const host = hostname.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  return ipaddr.isValid(host) ? ipaddr.process(host).range() !== "unicast" : PRIVATE_NAME.test(host);
}

/** A web address loses its scheme, `www.` and last slash. Another kind of URL stays whole. */
export function normaliseUrl(absolute: string): string | undefined {
  const url = parseUrl(absolute);
  if (!url) return undefined;
  if (url.protocol !== "http:" && url.protocol !== "https:") return url.href;
  const user = url.username || url.password ? `${url.username}${url.password && ":"}${url.password}@` : "";
  const host = url.host.replace(/^www\.(?=.+\.)/, "").replace(/\.(?=:|$)/, "");
  return `${user}${host}${url.pathname.replace(/\/$/, "")}${url.search}${url.hash}`;
}

/** Lower case, and punycode for letters outside ASCII. */
export function normaliseHost(host: string): string {
  return (/[^ -~]/.test(host) && parseUrl(`http://${host}`)?.hostname) || host.toLowerCase();
}
