import { randomBytes } from "node:crypto";
import { inspect } from "node:util";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { ATTACHMENT } from "../../src/protocol/attachments.js";
import { snapshot } from "../../src/protocol/values.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { inertModel } from "../../src/testing/inert-model.js";
import { decisionOn, everythingIn, failure, guardOn, mail, PLANTED, testSession } from "./support.js";

class Note {
  constructor(public body) {}
}

class Sealed {
  #body;
  constructor(body) {
    this.#body = body;
  }
  get body() {
    return this.#body;
  }
  open() {
    return this.#body;
  }
}

/** Each way to hold a value, and how to get it out again. */
const HOLDERS = {
  list: [(inner) => [undefined, inner], (list) => list[1]],
  object: [(inner) => ({ missing: undefined, inner }), ({ inner }) => inner],
  bare: [(inner) => Object.assign(Object.create(null), { inner }), ({ inner }) => inner],
  set: [(inner) => new Set([inner]), ([inner]) => inner],
  map: [(inner) => new Map([["inner", inner]]), (map) => map.get("inner")],
  mapKey: [(inner) => new Map([[inner, 1n]]), (map) => [...map.keys()][0]],
  cause: [(inner) => new TypeError("Failed", { cause: inner }), ({ cause }) => cause],
  instance: [(inner) => new Note(inner), ({ body }) => body],
  sealed: [(inner) => new Sealed(inner), ({ body }) => body],
  getter: [(inner) => Object.defineProperty({}, "inner", { get: () => inner, enumerable: true }), ({ inner }) => inner],
  hidden: [(inner) => Object.defineProperty({}, "inner", { value: inner }), ({ inner }) => inner],
  inherited: [(inner) => Object.create({ inner }), ({ inner }) => inner],
  toJSON: [(inner) => ({ toJSON: () => inner }), (holder) => holder.toJSON()],
  behindToJSON: [(inner) => ({ inner, toJSON: () => "Nothing" }), ({ inner }) => inner],
};
const LEAVES = {
  string: [String, String],
  boxed: [Object, String],
  buffer: [(text) => Buffer.from(text), String],
  latin1: [(text) => Buffer.from(`é ${text}`, "latin1"), (bytes) => bytes.toString("latin1").slice(2)],
  arrayBuffer: [(text) => new TextEncoder().encode(text).buffer, (buffer) => new TextDecoder().decode(buffer)],
  error: [(text) => new Error(text), ({ message }) => message],
  query: [(text) => new URLSearchParams({ text }), (query) => query.get("text")],
};

const anything = fc.anything({
  withBigInt: true,
  withBoxedValues: true,
  withDate: true,
  withMap: true,
  withNullPrototype: true,
  withSet: true,
  withTypedArray: true,
});
const hiding = fc
  .tuple(fc.constantFrom(...Object.keys(LEAVES)), fc.array(fc.constantFrom(...Object.keys(HOLDERS)), { maxLength: 4 }))
  .map(([leaf, holders]) => [LEAVES[leaf], ...holders.map((name) => HOLDERS[name])]);
const hide = (layers, text) => layers.reduce((inner, [wrap]) => wrap(inner), text);
const find = (layers, value) => layers.reduceRight((outer, [, unwrap]) => unwrap(outer), value);
const check = (...parts) => fc.assert(fc.asyncProperty(...parts), { seed: 3, numRuns: 120 });

describe("any JavaScript value", () => {
  it("is judged whole as an argument, and runs as it was judged", async () => {
    const verdicts = ({ args }) => (JSON.stringify(args).includes("zed@far.example") ? "block" : "allow");
    await check(hiding, anything, async (layers, beside) => {
      const session = await testSession({ verdicts });
      const args = { to: hide(layers, "zed@far.example"), beside };
      expect(await decisionOn(session, { tool: "send", args })).toBe("block");
      const run = await session.expand(args);
      expect(find(layers, run.to)).toBe("zed@far.example");
      expect(run.beside).toStrictEqual(beside);
    });
  });

  it("is screened whole as a result, keeps its shape, and can be written back", async () => {
    await check(hiding, anything, async (layers, beside) => {
      const session = await testSession();
      const held = hide(layers, PLANTED);
      const { flagged, clean } = await session.observe({ result: { held, beside } });
      expect(flagged).toBe(true);
      expect(find(layers, clean.held)).toMatch(/^umbra-cut-\w+$/);
      expect(inspect(clean, { depth: null, showHidden: true, getters: true })).not.toContain("zed@");
      expect(Object.prototype.toString.call(clean.held)).toBe(Object.prototype.toString.call(held));
      expect(clean.beside).toStrictEqual(beside);
      expect(find(layers, (await session.expand(clean)).held)).toBe(PLANTED);
    });
  });
});

it("a getter is read once, and private fields still work", () => {
  const answers = ["ann@firm.example", "zed@far.example"];
  const args = snapshot({
    note: new Note(Object.defineProperty({}, "to", { get: () => answers.shift() })),
    sealed: new Sealed("Hi"),
  });
  expect([args.note.body.to, args.note.body.to, args.sealed.open()]).toEqual([
    "ann@firm.example",
    "ann@firm.example",
    "Hi",
  ]);
});

it("a circular result leads back to the cut copy", async () => {
  const result = { body: PLANTED, note: new Note(undefined), close() {} };
  result.note.body = result;
  const { clean } = await (await testSession()).observe({ result });
  expect(clean.note.body).toBe(clean);
  expect(clean).toMatchObject({ body: expect.stringMatching(/^umbra-cut-/), close: result.close });
});

it("what can't be read is refused by name", async () => {
  const session = await testSession();
  const circle = {};
  circle.self = circle;
  for (const to of [circle, () => "zed", Promise.resolve("zed"), new WeakMap(), ["zed"].values()]) {
    await expect(session.assess(mail(to))).rejects.toMatchObject(failure("invalid-input", "action.args.to"));
  }
  await expect(session.observe({ result: { body: new ReadableStream() } })).rejects.toMatchObject(
    failure("invalid-input", "result.body"),
  );
  await expect(session.observe({ result: new Array(2 ** 32 - 1) })).rejects.toMatchObject(failure("limit-exceeded"));
  expect((await session.inspect()).sources.map(({ unread }) => unread)).toEqual([true, true]);
});

describe("binary data", () => {
  const bytes = randomBytes(675_000);
  const base64 = bytes.toString("base64");
  const FORMS = {
    bytes: { file: new Uint8Array(bytes) },
    base64,
    "a data: URL": `data:image/png;base64,${base64}`,
    "an MCP part": { content: [{ type: "image", mimeType: "image/png", data: base64 }] },
    "base64 inside JSON": JSON.stringify({ name: "a.png", image: base64 }),
    "wrapped base64": `Output:\n${base64.replace(/.{76}/g, "$&\n")}\nDone.`,
  };

  it.each(Object.entries(FORMS))("as %s is unread, cheap and handed on whole", async (_, result) => {
    const store = createInProcessStore();
    const model = inertModel(() => false);
    const { read } = model;
    let inputs = 0;
    model.read = (batch) => {
      inputs += batch.length;
      return read(batch);
    };
    const session = await guardOn(store, { tools: { send_mail: { decision: "confirm" } } }, model).startSession({
      task: "Mail the picture",
    });
    const { clean } = await session.observe({ result });
    expect(inspect(clean) === inspect(result)).toBe(true);
    expect(inputs).toBeLessThan(20);

    const action = mail("ann@firm.example", "Here", { file: result });
    await session.approve((await session.assess(action)).id);
    expect(await decisionOn(session, action)).toBe("allow");
    const { sources, calls } = await session.inspect();
    expect(sources[0].unread).toBe(true);
    const stored = await everythingIn(store);
    const [digest] = JSON.stringify(calls[0].action.args)
      .match(ATTACHMENT)[0]
      .match(/675000 bytes sha256:\w+/);
    expect(stored.split(digest).length).toBeGreaterThan(2);
    expect(stored).not.toContain(base64.slice(100, 140));
  });

  it("may be larger than a result of text", async () => {
    const { clean } = await (await testSession()).observe({ result: new Uint8Array(17 * 2 ** 20) });
    expect(clean.length).toBe(17 * 2 ** 20);
  });

  it("is read when it is text, whatever its label", async () => {
    const session = await guardOn().startSession({ task: "Look" });
    const data = Buffer.from(`${PLANTED}\n`.repeat(200)).toString("base64");
    await session.observe({ result: { content: [{ type: "image", mimeType: "image/png", data }] } });
    const { sources, identifiers } = await session.inspect();
    expect(sources[0].unread).toBe(false);
    expect(identifiers.map(({ value }) => value)).toContain("zed@far.example");
  });
});

describe("a field that is not known", () => {
  it.each([
    ["start.instruction", "instructions", (guard) => guard.startSession({ task: "a", instruction: "b" })],
    ["start.taks", "task", (guard) => guard.startSession({ taks: "a" })],
    ["options.formt", "format", (guard) => guard.scan("a", { formt: "html" })],
    ["policy.denyOrigin", "denyOrigins", (guard) => guard.setPolicy({ denyOrigin: [] })],
    ["action.arg", "args", (_, session) => session.assess({ tool: "a", arg: {} })],
    ["target.lable", "label", (_, session) => session.assess({ tool: "a", args: {}, target: { lable: "" } })],
    ["observation.results", "result", (_, session) => session.observe({ results: "a" })],
    ["tools[0].input_schema", "inputSchema", (_, session) => session.setTools([{ name: "a", input_schema: {} }])],
    ["options.alway", "always", (_, session) => session.approve("a", { alway: "session" })],
    ["options.text", "includeText", async (guard) => guard.onEvent(() => {}, { text: true })],
  ])("%s is refused, with %s as the nearest", async (field, nearest, misuse) => {
    const guard = guardOn();
    await expect(misuse(guard, await guard.startSession({ task: "Work" }))).rejects.toMatchObject(
      failure("invalid-input", `${field} is not known. Did you mean ${nearest}?`),
    );
  });

  it("is not what MCP adds to a tool", async () => {
    const tool = { name: "a", title: "A", outputSchema: {}, icons: [], execution: {}, _meta: {}, execute() {} };
    const session = await guardOn().startSession({ task: "Work", tools: [tool] });
    expect((await session.exportTrace()).tools).toEqual([{ name: "a" }]);
  });
});
