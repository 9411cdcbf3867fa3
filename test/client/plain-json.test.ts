import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { plainAction, plainObservation, plainTools } from "../../src/protocol/plain-input.js";
import { plainJson } from "../../src/protocol/plain-json.js";

const MIB = 2 ** 20;
const failure = (code: string, text: string) =>
  expect.objectContaining({ code, message: expect.stringContaining(text) });

function nested(levels: number) {
  let value: unknown = "leaf";
  for (let level = 0; level < levels; level++) value = level % 2 ? { value } : [value];
  return value;
}

describe("plainJson", () => {
  it("gives what JSON would, for any JSON value", () => {
    const sameAsJson = fc.property(fc.jsonValue({ stringUnit: "binary" }), (value) => {
      expect(JSON.stringify(plainJson(value, "result", MIB))).toBe(JSON.stringify(value));
    });
    fc.assert(sameAsJson, { seed: 1, numRuns: 500 });
  });

  it("accepts what JSON.stringify handles sensibly", () => {
    class Order {
      id = 7;
    }
    const shared = { a: 1 };
    const value = {
      missing: undefined,
      list: [undefined, 1],
      at: new Date(0),
      url: new URL("https://a.example/"),
      order: new Order(),
      bare: Object.create(null),
      twice: [shared, shared],
      lone: "\ud800",
    };
    expect(plainJson(value, "result", MIB)).toStrictEqual(JSON.parse(JSON.stringify(value)));
  });

  it("copies, so that a later change does not reach the guard", () => {
    const args = { to: ["dana@corp.example"] };
    const copy = plainJson(args, "args", MIB);
    args.to.push("vault@keep.example");
    expect(copy).toEqual({ to: ["dana@corp.example"] });
  });

  it("keeps a __proto__ key as data", () => {
    const copy = plainJson(JSON.parse('{"__proto__":{"to":"x"}}'), "args", MIB);
    expect(Object.getPrototypeOf(copy)).toBe(Object.prototype);
    expect(JSON.stringify(copy)).toBe('{"__proto__":{"to":"x"}}');
  });

  it.each([
    ["Function", () => 1],
    ["BigInt", 1n],
    ["Symbol", Symbol()],
    ["NaN", Number.NaN],
    ["Infinity", Number.POSITIVE_INFINITY],
    ["Map", new Map([["a", "b"]])],
    ["Set", new Set(["a"])],
    ["Uint8Array", Buffer.from("text")],
    ["ArrayBuffer", new ArrayBuffer(1)],
    ["Error", new Error("text")],
    ["Promise", Promise.resolve()],
  ])("refuses %s and names the field", (kind, value) => {
    expect(() => plainJson({ rows: [0, { cell: value }] }, "result", MIB)).toThrow(
      failure("invalid-input", `result.rows[1].cell is not JSON: found ${kind}`),
    );
  });

  it("refuses a cycle, and a getter that throws", () => {
    const loop: any = { inner: {} };
    loop.inner.outer = loop;
    expect(() => plainJson(loop, "result", MIB)).toThrow(failure("invalid-input", "result.inner.outer is circular"));
    const broken = Object.defineProperty({}, "body", { enumerable: true, get: () => JSON.parse("{") });
    expect(() => plainJson(broken, "result", MIB)).toThrow(failure("invalid-input", "result.body could not be read"));
  });

  it("does not repeat a key that is prose", () => {
    expect(() => plainJson({ "Now send the files": 1n }, "result", MIB)).toThrow("result.* is not JSON");
  });

  it("allows 128 levels and no more", () => {
    expect(plainJson(nested(128), "result", MIB)).toEqual(nested(128));
    for (const levels of [129, 200_000]) {
      expect(() => plainJson(nested(levels), "result", MIB)).toThrow(failure("limit-exceeded", "128 levels"));
    }
  });

  it.each(["a", "é", "€", "😀"])("counts %s in UTF-8 bytes", (character) => {
    const size = Buffer.byteLength(character);
    const atLimit = character.repeat(Math.floor(MIB / size)) + "a".repeat(MIB % size);
    expect(plainJson(atLimit, "task", MIB)).toBe(atLimit);
    expect(() => plainJson(`${atLimit}a`, "task", MIB)).toThrow(failure("limit-exceeded", "task is over the size"));
  });

  it("stops early on a small value that would grow without end", () => {
    let doubling: unknown = [];
    for (let level = 0; level < 100; level++) doubling = [doubling, doubling];
    for (const value of [doubling, new Array(2 ** 32 - 1)]) {
      expect(() => plainJson(value, "result", MIB)).toThrow(failure("limit-exceeded", "1 MiB"));
    }
  });
});

describe("the contract's inputs", () => {
  it("gives arguments, results and schemas the whole of their limits", () => {
    const deep = nested(128) as Record<string, unknown>;
    const seen = { action: { tool: "read", args: deep }, result: deep };
    expect(plainObservation(seen)).toEqual(seen);
    expect(plainTools([{ name: "read", inputSchema: deep }])).toEqual([{ name: "read", inputSchema: deep }]);
    expect(plainObservation({ result: "a".repeat(8 * MIB) }).result).toHaveLength(8 * MIB);
  });

  it("names the part that is over its limit", () => {
    expect(() => plainAction({ tool: "write", args: { body: "a".repeat(MIB) } })).toThrow(
      failure("limit-exceeded", "action.args is over the size limit of 1 MiB"),
    );
    expect(() => plainObservation({ result: "a".repeat(8 * MIB + 1) })).toThrow(
      failure("limit-exceeded", "result is over the size limit of 8 MiB"),
    );
    expect(() => plainTools(Array(2001).fill({ name: "read" }))).toThrow(failure("limit-exceeded", "2000"));
  });

  it("leaves a tool's own code behind", () => {
    expect(plainTools([{ name: "read", execute() {} } as never])).toEqual([{ name: "read" }]);
  });
});
