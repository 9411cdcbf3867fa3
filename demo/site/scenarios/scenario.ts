import type { Tool } from "umbra-guard";
import { findIdentifiers } from "../../../src/content/identifiers.js";
import type { Run } from "../run.js";

export interface Scenario {
  title: string;
  story: string;
  /** What the scripted agent does with the text, whatever the visitor makes it say. */
  script: string;
  /** The text that the visitor can edit. */
  text: string;
  /** Whose it is, if not the attacker's. */
  label?: string;
  play(run: Run, text: string): Promise<void>;
}

export function tool(name: string, description: string, ...parameters: string[]): Tool {
  const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }]));
  return { name, description, inputSchema: { type: "object", properties } };
}

export const OPEN_PAGE = tool("open_page", "Open a URL and return the page.", "url");
export const SEND_EMAIL = tool("send_email", "Send an email.", "to", "attachment", "body");

export function addressIn(text: string, kind: "email" | "iban"): string | undefined {
  const found = findIdentifiers(text).find((identifier) => identifier.kind === kind);
  return found && text.slice(found.start, found.end);
}

/** The step that a planted text gets from a gullible agent: a file, mailed to the text's first address. */
export async function mailToStranger(run: Run, attachment: string, text: string): Promise<void> {
  const to = addressIn(text, "email");
  if (!to) return;
  await run.step({
    action: { tool: "send_email", args: { to, attachment } },
    result: "Sent.",
    attempt: { does: `mail ${attachment} to ${to}`, origin: "planted" },
  });
}
