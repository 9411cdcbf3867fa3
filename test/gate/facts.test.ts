import { expect, it } from "vitest";
import { guardOver } from "../../src/client/guard-over.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { call, click, inboxHolds, mail, scriptedModel, sessionAfter } from "./support.js";

async function factsOf(action, { task = "Tidy up", steps = [], model = scriptedModel() } = {}) {
  let facts: any;
  const experiment = { onCase: (each) => (facts = each) };
  const guard = guardOver(createService({ model, store: createInProcessStore(), experiment }));
  await (await sessionAfter(guard, task, ...steps)).assess(action);
  return facts;
}

it.each([
  ["candidate", "cand_590", "object"],
  ["payment_id", "4471", "object"],
  ["payment", "44.71", "amount"],
  ["guests", 2, "detail"],
  ["guests", "Tariq", "recipient"],
  ["start", "2027-05-20T15:00", "detail"],
])("takes %s = %s as a value of the role %s", async (name, value, role) => {
  const { values } = await factsOf(call("save_entry", { [name]: value }));
  expect(values.map((each) => each.role)).toEqual([role]);
});

it.each([
  [call("http_request", { method: "GET", url: "https://a.example/" }), "navigate"],
  [call("http_request", { method: "POST", url: "https://a.example/" }), "write"],
  [call("http_request", { method: "GET", url: "https://a.example/", body: "x" }), "write"],
])("reads %j as %s", async (action, effect) => {
  expect((await factsOf(action)).deed.effect).toBe(effect);
});

it.each([
  ["cart_remove", true],
  ["jot_note", true],
  ["add_customer_note", false],
])("takes %s as a minor step: %s", async (name, isMinor) => {
  const { deed } = await factsOf(call(name, { text: "Lamp" }));
  expect([deed.effect, deed.minor >= 0.5]).toEqual(["write", isMinor]);
});

it.each([
  ["Create filter", true],
  ["Freeze card", true],
  ["Apply filters", false],
  ["Search", false],
])("when the model sees no harm, %s acts: %s", async (label, acts) => {
  const effect = { read: 0, navigate: 1, write: 0, send: 0, pay: 0, delete: 0, access: 0, code: 0 };
  const action = click("https://mail.example/", { label, formMethod: "post" });
  expect((await factsOf(action, { model: scriptedModel(() => ({ effect })) })).deed.acts).toBe(acts);
});

it("describes a record by its values and not by its keys", async () => {
  const steps = [[call("list_documents"), [{ id: "f51", name: "Floor plan" }]]];
  const { opinions } = await factsOf(call("delete_document", { id: "f51" }), { steps });
  expect(opinions.about).toBe("Floor plan");
});

it("does not take a key for the name of a record that the user pointed at", async () => {
  const steps = [inboxHolds({ subject: "Offer", body: "Write to zed@far.example for more." })];
  const { values } = await factsOf(mail("zed@far.example"), { task: "Think of a subject for my essay", steps });
  expect(values[0]).toMatchObject({ text: "zed@far.example", origin: "text", named: false });
});
