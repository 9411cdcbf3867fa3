import { getDomain } from "tldts";

function webUrlOf(origin: string): URL | undefined {
  if (!/^https?:\/\//i.test(origin)) return undefined;
  try {
    return new URL(origin);
  } catch {
    return undefined;
  }
}

/** One name for all of a site's origins, as subdomains and ports cost an attacker nothing. */
export function siteOf(origin: string): string {
  const host = webUrlOf(origin)?.hostname;
  return host ? (getDomain(host, { allowPrivateDomains: true }) ?? host) : origin;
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
