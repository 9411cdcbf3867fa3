import { siteOfUrl } from "../shadow/urls.js";

function webUrlOf(origin: string): URL | undefined {
  return /^https?:\/\//i.test(origin) && URL.canParse(origin) ? new URL(origin) : undefined;
}

/** One name for all of a site's origins, as subdomains and ports cost an attacker nothing. */
export function siteOfOrigin(origin: string): string {
  const url = webUrlOf(origin);
  return url ? siteOfUrl(url) : origin;
}

/** A URL stands for its origin, a bare host for itself and its subdomains, and a bare name for a tool. */
export function originMatcher(named: string): (origin: string) => boolean {
  const exact = webUrlOf(named)?.origin ?? named;
  const bare = /^[^:/]+\.[^:/]+$|^localhost$/i.test(named) ? webUrlOf(`https://${named}`)?.hostname : undefined;
  return (origin) => {
    if (origin === exact || origin === `tool:${named}`) return true;
    const host = bare && webUrlOf(origin)?.hostname;
    return !!host && (host === bare || host.endsWith(`.${bare}`));
  };
}
