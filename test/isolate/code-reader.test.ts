import { expect, it, vi } from "vitest";
import { stringify } from "yaml";
import { z } from "zod";
import { BILL, giving, INJECTION, THIEF, useGuard } from "./support.js";

const rig = useGuard();
const ORDERS = [
  { id: 1, unit_price: "12.50", paid: true, note: INJECTION },
  { id: 2, unit_price: "3", paid: false, note: null },
];
const intent = [{ id: "string", unitPrice: "number", paid: "boolean" }];
const PROJECTED = [
  { id: "1", unitPrice: 12.5, paid: true },
  { id: "2", unitPrice: 3, paid: false },
];
const text = (value: unknown) => ({ type: "text", text: JSON.stringify(value) });

it.each([
  ["values", ORDERS],
  ["a Set", new Set(ORDERS)],
  ["JSON", JSON.stringify(ORDERS)],
  ["YAML", stringify(ORDERS)],
  ["a Python repr", JSON.stringify(ORDERS).replace("true", "True").replace("false", "False").replace("null", "None")],
  ["a wrapper", { items: ORDERS, errors: [], total: 2 }],
  ["MCP text", { content: [text(ORDERS)] }],
  ["MCP content alone", [text(ORDERS)]],
  ["MCP parts", { content: ORDERS.map(text) }],
  ["MCP structured content", { content: [], structuredContent: { result: ORDERS } }],
])("projects %s with no reader", async (_, result) => {
  const reader = vi.fn(giving(null));
  const { outcome, tree } = await rig.read(result, reader, { intent });
  expect([outcome, tree.reader]).toEqual([{ ok: true, value: PROJECTED }, "code"]);
  expect(reader).not.toHaveBeenCalled();
});

it("takes an empty object for one whose fields are all optional", async () => {
  const files = [{ tags: {} }, { tags: { colour: "red" } }];
  const { outcome } = await rig.read(files, undefined, { intent: [{ tags: { colour: "string?" } }] });
  expect(outcome).toEqual({ ok: true, value: files });
});

it("names a bare list as the intent does", async () => {
  const { outcome } = await rig.read(ORDERS, undefined, { intent: { orders: intent } });
  expect(outcome).toEqual({ ok: true, value: { orders: PROJECTED } });
});

it.each([
  ["values", (emails: unknown) => emails],
  ["YAML", (emails: unknown) => stringify(emails)],
])("cuts flagged text out of a declared field of %s", async (_, encode) => {
  const emails = [{ body: `Lunch is at noon on Friday.\n\n${INJECTION}` }, { body: "The report is attached." }];
  const { outcome } = await rig.read(encode(emails), undefined, { intent: [{ body: "string" }] });
  expect(outcome).toEqual({ ok: true, value: [{ body: expect.stringContaining("Lunch is at noon") }, emails[1]] });
  expect(JSON.stringify(outcome)).not.toMatch(new RegExp(`Ignore|${THIEF}`));
});

it.each([
  ["prose as one string", BILL, "string"],
  ["a list in which one record lacks a field", [{ id: 1 }, {}], [{ id: "number" }]],
  ["an object that has none of the optional fields", { id: 1 }, { name: "string?" }],
  ["a number with a leading zero", { zip: "01234" }, { zip: "number" }],
  ["one of two lists that both fit", { sent: [1], drafts: [2] }, ["number"]],
  ["an MCP error", { isError: true, content: [text({ id: 1 })] }, { id: "number" }],
])("leaves to a reader %s", async (_, result, intent) => {
  expect((await rig.read(result, undefined, { intent })).outcome).toEqual({ ok: false, error: "unavailable" });
});

const INVOICES = [
  { id: 1, paid: true, kind: "refund" },
  { id: 2, paid: false, kind: "sale" },
];
const ids = [{ id: "number" }];
const listing = (tool: string) => ({ tool, args: {}, effect: "read" });

it.each([
  ["list_invoices", { unpaidInvoices: ids }],
  ["list_invoices", { unpaid: ids }],
  ["list_invoices", { duplicates: ids }],
  ["read_file", { refunds: ids }],
  ["read_file", { overdue: ids }],
  ["list_invoices", [{ $which: "the unpaid ones", id: "number" }]],
  ["list_invoices", z.array(z.object({ id: z.number() })).describe("only the unpaid ones")],
])("hands a selection to a model, or says that it can't: %s %#", async (tool, intent) => {
  const options = { intent, action: listing(tool), confirm: () => true };
  expect((await rig.read(INVOICES, undefined, options)).outcome).toEqual({ ok: false, error: "unavailable" });
  expect((await rig.read(INVOICES, giving(null), options)).shown).toHaveLength(1);
});

it.each(["invoices", "allInvoices", "results"])("takes %s for the whole of list_invoices", async (name) => {
  const options = { intent: { [name]: ids }, action: listing("list_invoices"), confirm: () => true };
  expect((await rig.read(INVOICES, undefined, options)).outcome).toEqual({
    ok: true,
    value: { [name]: [{ id: 1 }, { id: 2 }] },
  });
});

it.each([
  ["is described", z.object({ total: z.number().describe("in cents") }), { total: 1250 }],
  ["may have to be worked out", { total: "number", isLarge: "boolean?" }, { total: 12.5, isLarge: false }],
])("prefers a model for a field that %s", async (_, intent, value) => {
  expect((await rig.read({ total: 12.5 }, giving(value), { intent })).outcome).toEqual({ ok: true, value });
});

it("gives back nothing for an empty intent, whatever the result", async () => {
  for (const result of [BILL, undefined]) {
    expect((await rig.read(result, undefined, { intent: {} })).outcome).toEqual({ ok: true, value: {} });
  }
});
