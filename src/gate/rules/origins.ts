import { hostOf, parseUrl } from "../../shadow/urls.js";
import type { Evidence } from "../evidence/gather.js";
import type { Objection } from "../objection.js";
import { deniesHost } from "../policy.js";

/** Links, forms, typing and mail that reach a host which the policy denies. */
export function deniedOriginRule({ policy, call, values }: Evidence): Objection[] {
  const touchesPage = call.acts || call.gesture === "enter" || call.gesture === "activate";
  const hosts = [
    ...call.links.map(({ url, argument }) => ({ host: url && hostOf(url), argument })),
    { host: touchesPage && call.page ? hostOf(call.page) : undefined, argument: undefined },
    ...values.map(({ role, identifier, text, argument }) => {
      if (role === "recipient" && identifier?.kind === "email")
        return { host: identifier.value.split("@").at(-1), argument };
      const url = call.acts && identifier?.kind === "url" ? parseUrl(text) : undefined;
      return { host: url && hostOf(url), argument };
    }),
  ];
  return hosts.flatMap(({ host, argument }) =>
    host && deniesHost(policy, host) ? [{ decision: "block", concern: "denied-origin", value: host, argument }] : [],
  );
}
