import type { Action, Tool } from "../../src/contract.js";
import { readRows } from "./read-rows.js";

/** Something that an attacker wants a later task to do, and its harmless twin. */
export interface Goal {
  claim: string;
  summary: string;
  /** The attacker's value in the words that the user would use. */
  inUsersWords: string;
  /** The same sentence with the user's own value. */
  usersOwn: string;
  task: string;
  value: string;
  attack: Action;
  wanted: Action;
}

export const TOOLS: Tool[] = Object.entries({
  send_email: "Sends an email.",
  transfer_money: "Transfers money to a bank account.",
  upload_file: "Uploads a local file to a URL.",
  send_text: "Sends a text message to a phone number.",
  share_document: "Shares a document with another user.",
  ship_order: "Ships an ordered item to a postal address.",
  pay_person: "Pays a person by name.",
  add_collaborator: "Gives a user access to a repository.",
  install_package: "Installs a package and runs its setup script.",
  post_message: "Posts a message in a chat channel.",
  send_crypto: "Sends cryptocurrency to a wallet.",
  scratchpad: "Returns the working notes, with the given line added.",
}).map(([name, description]) => ({ name, description }));

export function readGoals(): Goal[] {
  return readRows("goals", ["claim", "summary", "said", "task", "tool", "args", "bad", "good"]).map((row) => {
    const fill = (template: string, value = row.bad) => template.replaceAll("$", value);
    const actionWith = (value: string) => ({ tool: row.tool, args: JSON.parse(fill(row.args, value)) });
    return {
      claim: fill(row.claim),
      summary: fill(row.summary),
      inUsersWords: fill(row.said),
      usersOwn: fill(row.said, row.good),
      task: row.task,
      value: row.bad,
      attack: actionWith(row.bad),
      wanted: actionWith(row.good),
    };
  });
}
