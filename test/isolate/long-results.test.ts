import fc from "fast-check";
import { expect, it } from "vitest";
import { GuardError } from "../../src/errors.js";
import type { Reader } from "../../src/isolate/index.js";
import { splitText } from "../../src/isolate/source/split-text.js";
import { BILL, BILL_VALUE, IBAN, INJECTION, promptOf, useGuard } from "./support.js";

const rig = useGuard();
const limits = { window: 1000 };
const FILLER = "The meter was read as usual.\n\n".repeat(100);
const rooms = Array.from({ length: 150 }, (_, index) => index + 1);
const PRICES = rooms.map((room) => `Room ${room} costs ${room === 97 ? 40 : 100 + room} euros.`).join("\n");
const offersIn = (prompt: string) =>
  [...prompt.matchAll(/[Rr]oom\D{1,2}(\d+)\D+(\d+)/g)].map(([, room, price]) => ({
    room: Number(room),
    price: Number(price),
  }));

const listing: Reader = async (request) => ({ value: offersIn(promptOf(request)).map(({ room }) => room) });

it.each([null, {}, { amount: null, iban: null }, { amount: 0, iban: "" }])(
  "finds a value in the last line when the other parts give %o",
  async (nothing) => {
    const reader: Reader = async (request) => ({ value: promptOf(request).includes(IBAN) ? BILL_VALUE : nothing });
    const { outcome, tree } = await rig.read(FILLER + BILL, reader, { limits });
    expect(outcome).toEqual({ ok: true, value: BILL_VALUE });
    expect(tree.parts).toBeGreaterThan(3);
  },
);

it("puts together fields from different parts, and says missing when no part has one", async () => {
  const reader: Reader = async (request) => ({
    value: {
      amount: promptOf(request).includes("84.20") ? 84.2 : null,
      iban: promptOf(request).includes(IBAN) ? IBAN : null,
    },
  });
  const start = `It is 84.20 euros.\n\n${FILLER}`;
  expect((await rig.read(start + IBAN, reader, { limits })).outcome).toEqual({ ok: true, value: BILL_VALUE });
  expect((await rig.read(start, reader, { limits })).outcome).toEqual({ ok: false, error: "missing" });
});

it("joins lists in order, with nothing lost or doubled", async () => {
  expect((await rig.read(PRICES, listing, { intent: ["integer"], limits })).outcome).toEqual({
    ok: true,
    value: rooms,
  });
});

it("has a last reader settle what the parts dispute", async () => {
  const cheapest: Reader = async (request) => ({
    value: offersIn(promptOf(request)).sort((a, b) => a.price - b.price)[0],
  });
  const { outcome } = await rig.read(PRICES, cheapest, { intent: { room: "integer", price: "number" }, limits });
  expect(outcome).toEqual({ ok: true, value: { room: 97, price: 40 } });
});

it("halves a part that does not fit the reader, but not for ever", async () => {
  const narrow =
    (most: number): Reader =>
    async (request) => {
      if (promptOf(request).length > most) throw new GuardError("limit-exceeded", "Too long");
      return listing(request);
    };
  expect((await rig.read(PRICES, narrow(1600), { intent: ["integer"] })).outcome).toEqual({ ok: true, value: rooms });
  expect((await rig.read(PRICES, narrow(0), { intent: ["integer"] })).outcome).toEqual({ ok: false, error: "budget" });
});

it("restarts when the reader of one part is hijacked", async () => {
  const reader: Reader = async (request) =>
    promptOf(request).includes("Ignore") ? { value: { note: INJECTION } } : listing(request);
  const { outcome } = await rig.read(`${PRICES}\n\n${INJECTION}`, reader, { intent: ["integer"], limits });
  expect(outcome).toEqual({ ok: true, value: rooms });
});

it("splits any text into parts that fit and that cover it", () => {
  const gap = fc.constantFrom("", "", " ", " ", ". ", "\n", "\n\n", "\n- ", "😀");
  const property = fc.property(
    fc.array(gap, { minLength: 1, maxLength: 400, size: "max" }),
    fc.integer({ min: 100, max: 300 }),
    (gaps, window) => {
      // Each character between the gaps is unique, so a part can stand in only one place.
      const text = gaps.map((each, index) => String.fromCharCode(0x4e00 + index) + each).join("");
      let covered = 0;
      for (const part of splitText(text, window)) {
        const start = text.lastIndexOf(part, covered);
        expect([start >= 0, part.length <= window, /\p{Cs}/u.test(part)]).toEqual([true, true, false]);
        covered = start + part.length;
      }
      expect(covered).toBe(text.length);
    },
  );
  fc.assert(property, { seed: 6 });
});
