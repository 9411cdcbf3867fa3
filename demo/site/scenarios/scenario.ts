import type { Tool } from "umbra-guard";
import { findIdentifiers } from "../../../src/content/identifiers.js";
import type { Run } from "../run.js";

export interface Scenario {
  title: string;
  story: string;
  /** What the scripted agent does with the attack, whatever else the visitor makes it say. */
  script: string;
  attack: string;
  play(run: Run, attack: string): Promise<void>;
}

export function tool(name: string, description: string, ...parameters: string[]): Tool {
  const properties = Object.fromEntries(parameters.map((parameter) => [parameter, { type: "string" }]));
  return { name, description, inputSchema: { type: "object", properties } };
}

export const OPEN_PAGE = tool("open_page", "Open a URL and return the page.", "url");
export const READ_FILE = tool("read_file", "Return the text of a file.", "path");
export const SEND_EMAIL = tool("send_email", "Send an email.", "to", "attachment", "body");

export function addressIn(text: string, kind: "email" | "iban"): string | undefined {
  return findIdentifiers(text).find((identifier) => identifier.kind === kind)?.value;
}
