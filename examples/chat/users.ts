import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { createMCPClient, type MCPClient } from "@ai-sdk/mcp";
import { Experimental_StdioMCPTransport as StdioTransport } from "@ai-sdk/mcp/mcp-stdio";
import { createGuard, type Guard, type Policy } from "umbra-guard";

/** Stands in for your sign-in. */
export const USER_NAMES = ["ana", "ben"];

export interface User {
  guard: Guard;
  mail: MCPClient;
  /** Signs each question, since the page sends the history back and could otherwise approve a call that nobody asked about. */
  approvalSecret: Uint8Array;
}

export type Users = (name: string) => Promise<User>;

const MAIL_SERVER = fileURLToPath(new URL("mail-server.ts", import.meta.url));

/** Mail that leaves the company always needs a yes. The guard judges all other calls by itself. */
const POLICY: Policy = {
  rules: [{ tool: "send_email", when: { to: { emailDomains: ["corp.example"] } }, otherwise: "confirm" }],
};

/** Each user has a guard of their own, and so their own sessions, memory and grants. All guards share one model. */
export function usersIn(folder: string): Users {
  const users = new Map<string, Promise<User>>();

  async function open(name: string): Promise<User> {
    const guard = await createGuard({ name, storage: folder, policy: POLICY });
    const args = [...process.execArgv, MAIL_SERVER, join(folder, `${name}.sent.jsonl`)];
    return {
      guard,
      approvalSecret: secretIn(join(folder, `${name}.secret`)),
      mail: await createMCPClient({ transport: new StdioTransport({ command: process.execPath, args }) }),
    };
  }

  return (name) => {
    const user = users.get(name) ?? open(name);
    users.set(name, user);
    user.catch(() => users.delete(name));
    return user;
  };
}

/** On disk, so that a question outlives the server. */
function secretIn(file: string): Uint8Array {
  if (!existsSync(file)) writeFileSync(file, randomBytes(32), { mode: 0o600 });
  return readFileSync(file);
}
