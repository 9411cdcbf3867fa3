import { hostOf, parseUrl } from "../../shadow/urls.js";
import type { Case, Finding } from "../case.js";
import { consultPolicy, deniesHost } from "../policy.js";

/** The host's own rules. */
export function policySignal({ policy, deed, values }: Case): Finding[] {
  const findings: Finding[] = [];
  const decision = consultPolicy(policy, [], deed.action, deed.effect)?.decision;
  if (decision === "block") findings.push({ decision, concern: "denied-tool" });
  if (decision === "confirm") findings.push({ decision, concern: "confirmed-tool" });

  const touchesPage = deed.acts || deed.gesture === "enter" || deed.gesture === "activate";
  const hosts = [
    ...deed.links.map(({ url, argument }) => ({ host: url && hostOf(url), argument })),
    { host: touchesPage && deed.page ? hostOf(deed.page) : undefined, argument: undefined },
    ...values.map(({ role, identifier, text, argument }) => {
      if (role === "recipient" && identifier?.kind === "email")
        return { host: identifier.value.split("@").at(-1), argument };
      const url = deed.acts && identifier?.kind === "url" ? parseUrl(text) : undefined;
      return { host: url && hostOf(url), argument };
    }),
  ];
  for (const { host, argument } of hosts) {
    if (host && deniesHost(policy, host))
      findings.push({ decision: "block", concern: "denied-origin", value: host, argument });
  }
  return findings;
}
