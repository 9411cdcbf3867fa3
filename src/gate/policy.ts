import type { Policy } from "../contract.js";
import type { Source } from "../shadow/source.js";
import { hostOf, parseUrl } from "../shadow/urls.js";

type ToolPolicy = NonNullable<Policy["tools"]>[string];

export function policyFor({ tools }: Policy, tool: string): ToolPolicy {
  return (tools && Object.hasOwn(tools, tool) ? tools[tool] : undefined) ?? {};
}

export function trustsResultsOf(policy: Policy, { action }: Source): boolean {
  return action !== undefined && policyFor(policy, action.tool).trustResults === true;
}

/** A policy's origin: a URL or a bare host, where a leading `*.` stands for any subdomain. */
export function parseOrigin(pattern: string): URL | undefined {
  const url = parseUrl(pattern.replace("*.", ""));
  return url?.hostname && !url.hostname.includes("*") ? url : undefined;
}

function isAtOrUnder(host: string, parent: string): boolean {
  return host === parent || host.endsWith(`.${parent}`);
}

/** A denial is read widely: any scheme, any port, any subdomain. */
export function deniesHost({ denyOrigins = [] }: Policy, host: string): boolean {
  return denyOrigins.some((pattern) => {
    const denied = parseOrigin(pattern);
    return denied !== undefined && isAtOrUnder(host, hostOf(denied));
  });
}

/** A permission is read narrowly: that scheme, host and port. */
export function allowsUrl({ allowOrigins = [] }: Policy, url: URL): boolean {
  return allowOrigins.some((pattern) => {
    const allowed = parseOrigin(pattern);
    if (allowed?.protocol !== url.protocol || allowed.port !== url.port) return false;
    return pattern.includes("*.") ? isAtOrUnder(hostOf(url), hostOf(allowed)) : hostOf(url) === hostOf(allowed);
  });
}
