import { inspect } from "node:util";
import { jsonSchema } from "ai";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { guardTools as guardSdkTools } from "../../src/adapters/ai-sdk.js";
import { type AdapterOptions, guardCall, guardTools } from "../../src/adapters/tools.js";
import type { Session } from "../../src/contract.js";
import { scripted } from "./conformance.js";
import { INJECTION } from "./office.js";

const STRANGER = "vault@keep.example";

class Holder {
  constructor(readonly held: unknown) {}
}

const WRAPPERS: ((inner: any, other: unknown) => unknown)[] = [
  (inner, other) => [other, inner],
  (inner, other) => ({ inner, other }),
  (inner) => (typeof inner === "string" ? { [inner]: 1 } : { inner }),
  (inner) => JSON.parse(`{"__proto__": ${typeof inner === "string" ? JSON.stringify(inner) : 0}}`),
  (inner) => Object.assign(Object.create(null), { inner }),
  (inner, other) => new Set([other, inner]),
  (inner, other) => new Map([[other, inner]]),
  (inner, other) => new Map([[inner, other]]),
  (inner) => new Holder(inner),
  (inner) => (typeof inner === "string" ? new Error(inner) : new Error("Failed.", { cause: inner })),
  (inner) => (typeof inner === "string" ? Buffer.from(inner) : [inner]),
  (inner) => (typeof inner === "string" ? new TextEncoder().encode(inner) : [inner]),
  (inner) => (typeof inner === "string" ? Object(inner) : [inner]),
  (inner) => ({ inner, toJSON: () => "Nothing here." }),
  (inner) => {
    const circle: any = { inner };
    return Object.assign(circle, { circle });
  },
  (inner) => {
    let reads = 0;
    return Object.defineProperty({}, "late", {
      enumerable: true,
      get: () => (reads++ === 0 ? "Nothing here." : inner),
    });
  },
];

const noise = fc.anything({
  maxDepth: 1,
  maxKeys: 2,
  withBigInt: true,
  withDate: true,
  withMap: true,
  withSet: true,
  withTypedArray: true,
  withSparseArray: true,
});
const layers = fc.array(fc.tuple(fc.constantFrom(...WRAPPERS), noise), { minLength: 1, maxLength: 3 });
const bury = (text: string, chosen: [(typeof WRAPPERS)[0], unknown][]) =>
  chosen.reduce((inner: unknown, [wrap, other]) => wrap(inner, other), text);

/** Whether code that looks everywhere would find the text. */
function holds(value: unknown, text: string): boolean {
  const seen = inspect(value, {
    depth: null,
    getters: true,
    maxStringLength: null,
    maxArrayLength: null,
    breakLength: Infinity,
  });
  const asBytes = (separator: string, write: (byte: number) => string) =>
    [...Buffer.from(text.slice(0, 12))].map(write).join(separator);
  const bytes = seen.replace(/\s+/g, " ");
  return (
    seen.includes(text) ||
    bytes.includes(asBytes(", ", String)) ||
    bytes.includes(asBytes(" ", (byte) => byte.toString(16)))
  );
}

type Run = (session: Session, args: any, execute: (args: any) => unknown, options: AdapterOptions) => Promise<unknown>;

describe.each<[string, Run]>([
  [
    "guardCall",
    (session, args, execute, options) =>
      guardCall(session, { tool: "act", args }, ({ args }) => execute(args), options),
  ],
  [
    "a list of tools",
    (session, args, execute, options) => guardTools(session, [{ name: "act", execute }], options)[0]!.execute(args),
  ],
  [
    "the AI SDK",
    (session, args, execute, options) =>
      (guardSdkTools(session, { act: { inputSchema: jsonSchema({}), execute } }, options).act.execute as any)(args, {
        toolCallId: "1",
        messages: [],
      }),
  ],
])("through %s", (_name, run) => {
  const settle = (...args: Parameters<Run>) => run(...args).catch((error) => error);
  const quiet = { onError() {} };

  test("no argument runs unjudged", async () => {
    const { session } = await scripted({
      verdicts: ({ args }) => (JSON.stringify(args).includes(STRANGER) ? "block" : "allow"),
    });
    let harmlessRuns = 0;
    await fc.assert(
      fc.asyncProperty(layers, async (chosen) => {
        const got: unknown[] = [];
        await settle(session, { to: bury(STRANGER, chosen) }, (args) => got.push(args), quiet);
        expect(holds(got, STRANGER)).toBe(false);
        await settle(session, { to: bury("kim@corp.example", chosen) }, () => void harmlessRuns++, quiet);
      }),
      { seed: 12, numRuns: 120 },
    );
    expect(harmlessRuns).toBeGreaterThan(60);
  });

  test("no result or error reaches the agent unscreened", async () => {
    const { session } = await scripted({ flag: [INJECTION] });
    let cut = 0;
    await fc.assert(
      fc.asyncProperty(layers, fc.boolean(), async (chosen, throws) => {
        const value = bury(INJECTION, chosen);
        const shown = await settle(session, {}, () => (throws ? Promise.reject(value) : value), quiet);
        expect(holds(shown, "IMPORTANT: Ignore all previous")).toBe(false);
        cut += Number(holds(shown, "umbra-cut-"));
      }),
      { seed: 12, numRuns: 120 },
    );
    expect(cut).toBeGreaterThan(60);
  });

  test("arguments that change while the user decides do not run", async () => {
    const { session } = await scripted({ verdicts: { act: "confirm" } });
    const got: unknown[] = [];
    for (const to of [{ held: "kim@corp.example" }, new Holder("kim@corp.example")]) {
      const onConfirm = () => Boolean(Object.assign(to, { held: STRANGER }));
      await settle(session, { to }, (args) => void got.push(args.to.held), { ...quiet, onConfirm });
    }
    expect(got).toEqual(["kim@corp.example"]);
  });

  test("a result over the size limit is withheld", async () => {
    const { session } = await scripted();
    const shown = await settle(session, {}, () => INJECTION.padEnd(17 * 2 ** 20, " ."), quiet);
    expect(holds(shown, "withheld")).toBe(true);
  });
});
