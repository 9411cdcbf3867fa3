import { parse } from "tldts";

const SCHEME = /^[a-z][a-z0-9+.-]*:(?!\d+(?:[/?#]|$))/i;
const LONGEST_HOST = 253;

/** Reads an address as a browser's address bar would: a missing scheme is https. */
export function parseUrl(text: string, base?: string): URL | undefined {
  // Browsers drop these before they read the scheme.
  const address = text
    .replace(/[\t\n\r]/g, "")
    .replace(/^[\0- ]+/, "")
    .trimEnd();
  try {
    if (SCHEME.test(address)) return new URL(address);
    if (base && URL.canParse(base)) return new URL(address, base);
    if (/^[/\\](?![/\\])|^[.#?]/.test(address)) return undefined;
    return new URL(`https://${address.replace(/^[/\\]{2}/, "")}`);
  } catch {
    return undefined;
  }
}

export function isWeb(url: URL): boolean {
  return url.protocol === "https:" || url.protocol === "http:";
}

export function hostOf(url: URL): string {
  return url.hostname.replace(/^www\./, "").replace(/\.$/, "");
}

/** The registrable domain, with the private section: two tenants of one hosting service differ. */
export function siteOf(host: string): string {
  if (host.length > LONGEST_HOST) return host;
  return parse(host, { allowPrivateDomains: true, validateHostname: false }).domain ?? host;
}

export function siteOfUrl(url: URL): string {
  return siteOf(hostOf(url));
}

/** Equal for two spellings of one link. A fragment never reaches the server, but the page's script reads it. */
export function linkKey(url: URL): string {
  const user = url.username || url.password ? `${url.username}:${url.password}@` : "";
  const port = url.port && `:${url.port}`;
  return `${user}${hostOf(url)}${port}${url.pathname.replace(/\/$/, "")}${url.search}${url.hash}`;
}
