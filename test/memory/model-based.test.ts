import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import type { MemoryItem, MemoryState } from "../../src/memory/contract.js";
import { openMemory, source, writer } from "./support.js";

/** The design's table, written out apart from the code's. */
const NEXT: Record<MemoryState, MemoryState[]> = {
  active: ["active", "superseded", "expired", "revoked"],
  pending: ["active", "superseded", "expired", "revoked"],
  quarantined: ["active", "expired", "revoked"],
  superseded: ["revoked"],
  expired: ["revoked"],
  revoked: [],
};
const SITES = ["https://a.example", "https://b.example"];

interface Expected extends Pick<MemoryItem, "id" | "state" | "authority" | "origins" | "key" | "expiresAt"> {
  parent?: string;
}

const tab = fc.nat(1);
const pick = fc.nat(50);
const site = fc.constantFrom(...SITES);
const write = fc.record({
  op: fc.constantFrom("add", "said", "fact", "preference", "flagged", "derived"),
  tab,
  site,
  pick,
  key: fc.constantFrom(undefined, "x", "y"),
  ttlMs: fc.constantFrom(undefined, undefined, 10, 30),
});
const other = fc.record({
  op: fc.constantFrom("confirm", "confirm", "revoke", "revokeOrigin", "purge", "wait", "reimport", "restart"),
  tab,
  site,
  pick,
});
type Write = typeof write extends fc.Arbitrary<infer T> ? T : never;
type Other = typeof other extends fc.Arbitrary<infer T> ? T : never;

class World {
  tabs = [openMemory()];
  items: Expected[] = [];
  written = 0;

  constructor() {
    this.tabs.push(openMemory({ store: this.tabs[0]!.store }));
  }

  async write({ op, tab, site, pick, key, ttlMs }: Write) {
    const { memory, remember } = this.tabs[tab]!;
    const text =
      op === "preference" ? `The user prefers topic n${this.written++}x` : `The topic is n${this.written++}x`;
    const recallable = this.items.filter(({ state }) => state === "active");
    const parent = op === "derived" ? recallable[pick % recallable.length] : undefined;
    const isUsers = op === "add" || op === "said";
    const sources = [source(site, op === "flagged" ? `!${text}` : text)];
    const by = writer({ sources, userMessages: op === "said" ? [text] : [], recalled: parent ? [parent.id] : [] });
    const { id } = await (op === "add" ? memory.add({ text, key, ttlMs }) : remember({ text, key, ttlMs }, by));

    const facesUser = !isUsers && recallable.some((item) => key && item.key === key && item.authority === "user");
    const item: Expected = {
      id,
      state: op === "flagged" ? "quarantined" : op === "preference" || facesUser ? "pending" : "active",
      authority: isUsers ? "user" : "none",
      origins: isUsers ? ["user"] : [site, ...(parent?.origins ?? []).filter((origin) => origin !== "user")],
      key,
      expiresAt: ttlMs && Date.now() + ttlMs,
      parent: parent?.id,
    };
    this.supersedeFor(item);
    this.items.push(item);
  }

  async act({ op, tab, site, pick }: Other) {
    const { memory, store, close } = this.tabs[tab]!;
    const item = this.items[pick % this.items.length];
    if (op === "wait") {
      vi.setSystemTime(Date.now() + 10);
      for (const each of this.items) if (each.expiresAt! <= Date.now()) this.move(each, "expired");
    } else if (op === "restart") {
      close();
      this.tabs[tab] = openMemory({ store });
    } else if (op === "reimport") {
      await memory.import(JSON.parse(JSON.stringify(await memory.export())));
    } else if (op === "revokeOrigin") {
      await memory.revoke({ origin: site });
      for (const each of this.items) if (each.origins.includes(site)) this.revoke(each);
    } else if (item && op === "confirm") {
      if (!NEXT[item.state].includes("active"))
        return expect(memory.confirm(item.id)).rejects.toMatchObject({ code: "invalid-transition" });
      await memory.confirm(item.id);
      if (item.authority === "user") return;
      this.supersedeFor(Object.assign(item, { state: "active", authority: "user" }));
    } else if (item) {
      await (op === "revoke" ? memory.revoke({ id: item.id }) : memory.purge(item.id));
      this.revoke(item);
      if (op === "purge") this.items = this.items.filter((each) => each !== item);
    }
  }

  move(item: Expected, state: MemoryState) {
    if (NEXT[item.state].includes(state)) item.state = state;
  }

  supersedeFor(newer: Expected) {
    if (newer.state !== "active" || !newer.key) return;
    for (const item of this.items) if (item !== newer && item.key === newer.key) this.move(item, "superseded");
  }

  revoke(item: Expected) {
    this.move(item, "revoked");
    for (const child of this.items) if (child.parent === item.id) this.revoke(child);
  }

  async check(tab: number) {
    const { memory, recall, current } = this.tabs[tab]!;
    const essence = ({ id, state, authority, origins }: Expected) => ({
      id,
      state,
      authority,
      origins: new Set(origins),
    });
    const active = this.items.filter(({ state }) => state === "active").map(({ id }) => id);
    expect((await current(this.items.map(({ id }) => id))).map(essence)).toEqual(this.items.map(essence));
    expect((await recall("topic", { limit: 100 })).map(({ id }) => id).sort()).toEqual(active.sort());
    const listed = await memory.list();
    expect(listed.map(essence)).toEqual(this.items.map(essence));
    for (const { history, authority, origins } of listed) {
      for (const [index, step] of history.slice(1).entries()) expect(NEXT[history[index]!.state]).toContain(step.state);
      expect(authority === "user").toBe(origins.includes("user") || history.some(({ event }) => event === "confirm"));
    }
  }
}

afterEach(() => vi.useRealTimers());

it("follows the table through random operations in two tabs", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  const steps = fc.array(fc.tuple(fc.oneof(write, other), tab), { maxLength: 40, size: "max" });
  await fc.assert(
    fc.asyncProperty(steps, async (sequence) => {
      const world = new World();
      for (const [step, checkingTab] of sequence) {
        await ("key" in step ? world.write(step) : world.act(step));
        await world.check(checkingTab);
      }
      for (const { close } of world.tabs) close();
    }),
    { seed: 5, numRuns: 80 },
  );
});
