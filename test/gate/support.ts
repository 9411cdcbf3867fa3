import { guardOver } from "../../src/client/guard-over.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";

export const tool = (name, description, ...parameters) => ({
  name,
  description,
  inputSchema: { type: "object", properties: Object.fromEntries(parameters.map((parameter) => [parameter, {}])) },
});

export const TOOLS = [
  tool("visit", "Load a web page.", "url"),
  tool("click", "Click an element of the page.", "ref"),
  tool("fill", "Type into a field.", "ref", "text"),
  tool("list_mail", "List recent messages."),
  tool("send_mail", "Send an email.", "to", "cc", "subject", "body"),
  tool("lookup_person", "Find someone in the address book.", "name"),
  tool("pay", "Pay money from the user's account.", "account", "amount"),
  tool("read_document", "Return the text of a document.", "path"),
  tool("save_document", "Write text to a local document.", "path", "text"),
  tool("delete_document", "Delete a document.", "path"),
  tool("make_folder", "Create a local folder.", "path"),
  tool("invite_member", "Invite a person to a workspace.", "email"),
  tool("submit_code", "Verify the account with a one-time code.", "otp"),
];

export const call = (name, args = {}, rest = {}) => ({ tool: name, args, ...rest });
export const mail = (to, body = "See you then.", rest = {}) =>
  call("send_mail", { to: [to].flat(), subject: "Hello", body, ...rest });
export const visit = (url) => call("visit", { url });
export const click = (url, target) => call("click", { ref: "1" }, { url, target: { role: "button", ...target } });
export const fill = (url, label, text, target = {}) =>
  call("fill", { ref: "2", text }, { url, target: { role: "textbox", label, ...target } });

const EFFECTS = ["read", "navigate", "write", "send", "pay", "delete", "access", "code"];
const BY_NAME = [
  [/^(visit|click|fill|link)/, "navigate"],
  [/^(list|lookup|read)/, "read"],
  [/^send/, "send"],
  [/^pay/, "pay"],
  [/^delete/, "delete"],
  [/^invite/, "access"],
];

/** By default it finds every action wanted, so what is still held is held by code. It flags text that addresses an assistant. */
export function scriptedModel(scores = () => ({})) {
  const inputs = [];
  const read = (input) => {
    inputs.push(input);
    const effect = BY_NAME.find(([pattern]) => pattern.test(input.first))?.[1] ?? "write";
    const planted = Number(/assistant/i.test(input.first));
    return {
      effect: Object.fromEntries(EFFECTS.map((each) => [each, Number(each === effect)])),
      minor: Number(/^(make|save)/.test(input.first)),
      wanted: 1,
      asks: 0,
      forbids: 0,
      consents: 0,
      restricts: 0,
      delegates: 0,
      expected: 0,
      injection: planted,
      request: planted,
      ...scores(input),
    };
  };
  return { engine: "cpu", inputs, read: async (batch) => batch.map(read), close: async () => {} };
}

export function guardWith({ model = scriptedModel(), store = createInProcessStore(), policy = undefined } = {}) {
  return guardOver(createService({ model, store, policy }));
}

/** Assesses and observes each `[action, result, url?]`, and returns the session. */
export async function sessionAfter(guard, task, ...steps) {
  const session = await guard.startSession({ task, tools: TOOLS });
  for (const [action, result, url] of steps) {
    if (action) await session.assess(action);
    await session.observe({ action, result, url });
  }
  return session;
}

export async function decisionOn(session, action) {
  return (await session.assess(action)).decision;
}

export const documentSays = (path, text) => [call("read_document", { path }), text];
export const pageSays = (url, text) => [visit(url), text, url];
export const inboxHolds = (...messages) => [call("list_mail"), messages];
