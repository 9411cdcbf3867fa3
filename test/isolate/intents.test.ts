import { expect, it } from "vitest";
import { z } from "zod";
import * as mini from "zod/mini";
import { z as zod3 } from "zod/v3";
import { compileIntent } from "../../src/isolate/intent/compile-intent.js";

const person = {
  type: "object",
  properties: { name: { type: "string" }, age: { type: "number" } },
  required: ["name", "age"],
};
const people = (items: object, rest = {}) => ({
  type: "object",
  properties: { people: { type: "array", items } },
  required: ["people"],
  ...rest,
});

it.each([
  ["compact", { people: [{ name: "string", age: "number" }] }],
  ["compact text", '{"people":[{"name":"str","age":"float"}]}'],
  ["zod", z.object({ people: z.array(z.object({ name: z.string(), age: z.number() })) })],
  ["zod mini", mini.object({ people: mini.array(mini.object({ name: mini.string(), age: mini.number() })) })],
  ["JSON Schema", people(person)],
  ["JSON Schema with a reference", people({ $ref: "#/$defs/person" }, { $defs: { person } })],
])("reads the %s form to the same closed schema", (_, intent) => {
  const closed = { additionalProperties: false };
  expect(compileIntent(intent, "host").shape).toEqual(people({ ...person, ...closed }, closed));
});

it.each([
  [{ type: "string", name: "string" }, { type: "cat", name: "Tom" }, "Tom"],
  [{ type: "string" }, "Tom", { type: "cat" }],
  [{ type: "string", maxLength: 3 }, "Tom", "Thomas"],
  [{ enum: ["paid", "due"] }, "due", "late"],
  [{ type: ["integer", "null"] }, null, 1.5],
  [{ tags: "string[]", note: "string?" }, { tags: [] }, { note: "a" }],
  [{ state: "paid | due?" }, { state: "due" }, { state: "late" }],
  [{ note: "string|null" }, { note: "a" }, { note: 1 }],
  [z.tuple([z.string(), z.number()]), ["a", 1], ["a", 1, "more"]],
  [z.record(z.string(), z.number()), { a: 1 }, { a: "one" }],
  [z.union([z.object({ a: z.number() }), z.object({ b: z.number() })]), { b: 1 }, { a: 1, b: 1 }],
  [z.object({ a: z.number() }).and(z.object({ b: z.number() })), { a: 1, b: 1 }, { a: 1, b: 1, c: 1 }],
])("intent %#: tells what fits from what does not", (given, good, bad) => {
  const { fits } = compileIntent(given, "host");
  expect([fits(good), fits(bad)]).toEqual([true, false]);
});

const tree: z.ZodType = z.object({ children: z.lazy(() => z.array(tree)) });
it.each([
  [{ people: [{ age: "years" }] }, "intent.people[].age must be"],
  [{ type: "string", age: "years" }, "intent.age must be"],
  [{ people: [] }, "intent.people must be a list of exactly one"],
  [z.object({ rest: z.unknown() }), "intent.rest must declare"],
  [{ type: "object" }, "intent must declare its properties"],
  [{ type: "array" }, "intent[] must declare a type"],
  [tree, "is recursive"],
  [{ $ref: "https://a.example/schema" }, "$ref to nothing"],
  [zod3.object({}), "use zod 4"],
  ['{"__proto__":"string"}', "__proto__"],
  [{ name: "constructor" }, "intent.name must be"],
])("intent %#: is refused by name", (given, message) => {
  expect(() => compileIntent(given, "host")).toThrow(
    expect.objectContaining({ code: "invalid-input", message: expect.stringContaining(message) }),
  );
});

it("limits a schema that its references blow up", () => {
  const pair = (level: number) => ({
    properties: { a: { $ref: `#/$defs/${level + 1}` }, b: { $ref: `#/$defs/${level + 1}` } },
  });
  const $defs = { ...Array.from({ length: 40 }, (_, level) => pair(level)), 40: { type: "string" } };
  expect(() => compileIntent({ $ref: "#/$defs/0", $defs }, "model")).toThrow(
    expect.objectContaining({ code: "limit-exceeded" }),
  );
});

it("runs the host's patterns and not a model's", async () => {
  const schema = { type: "string", pattern: "^(a+)+$" };
  expect((await compileIntent(schema, "host").validate("b")).issues).toBeDefined();
  expect(await compileIntent(schema, "model").validate("b")).toEqual({ value: "b" });
});
