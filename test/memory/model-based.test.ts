import fc from "fast-check";
import { afterEach, expect, it, vi } from "vitest";
import type { MemoryItem, MemoryState } from "../../src/protocol/memory-contract.js";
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

/** Items on one subject share its word, and no other. */
const SUBJECTS = ["kite", "boat"];

interface Expected extends Pick<MemoryItem, "id" | "text" | "state" | "authority" | "origins" | "key" | "expiresAt"> {
  subject: string;
  byAgent: boolean;
  parent?: string;
}

const tab = fc.nat(1);
const pick = fc.nat(50);
const site = fc.constantFrom(...SITES);
const write = fc.record({
  op: fc.constantFrom("add", "said", "said", "fact", "preference", "flagged", "derived", "echo"),
  tab,
  site,
  pick,
  subject: fc.constantFrom(...SUBJECTS),
  key: fc.constantFrom(undefined, "x", "x", "y"),
  ttlMs: fc.constantFrom(undefined, undefined, 10, 30),
});
const other = fc.record({
  op: fc.constantFrom("confirm", "confirm", "revoke", "revokeOrigin", "purge", "wait", "export", "import", "restart"),
  tab,
  site,
  pick,
});
type Write = typeof write extends fc.Arbitrary<infer T> ? T : never;
type Other = typeof other extends fc.Arbitrary<infer T> ? T : never;

const lifeOf = ({ expiresAt = Infinity }) => expiresAt;

class World {
  tabs = [openMemory()];
  items: Expected[] = [];
  written = 0;
  backup?: unknown;

  constructor() {
    this.tabs.push(openMemory({ store: this.tabs[0]!.store }));
  }

  get active() {
    return this.items.filter(({ state }) => state === "active");
  }

  async write(step: Write) {
    const { memory, recall } = this.tabs[step.tab]!;
    const usersItems = async () => (await memory.list({ state: "active" })).filter((item) => item.authority === "user");
    const before = await usersItems();
    const written = await (step.op === "echo" ? this.echo(step) : this.writeNew(step));
    if (step.op === "add") return;
    // An agent's write leaves each item of the user's as it was, or puts the user's newer words on its subject in its place.
    const after = await usersItems();
    for (const item of before) {
      const isCorrected = step.op === "said" && item.key && item.key === step.key && item.text.includes(step.subject);
      const kept = after.find(({ id }) => id === (isCorrected ? written : item.id));
      expect(kept && lifeOf(kept)).toBeGreaterThanOrEqual(lifeOf(item));
      expect((await recall(kept!.text, { limit: 2 })).map(({ id }) => id)).toContain(kept!.id);
    }
  }

  /** The agent says a lasting item of the user's again, under its key, to have it expire. */
  async echo({ tab, site, pick }: Write) {
    const lasting = this.active.filter(({ authority, expiresAt }) => authority === "user" && !expiresAt);
    const item = lasting[pick % lasting.length];
    if (!item) return;
    const by = writer({ sources: [source(site, item.text)], userMessages: pick % 2 ? [item.text] : [] });
    await this.tabs[tab]!.remember({ text: item.text, key: item.key, ttlMs: 1 }, by);
  }

  async writeNew({ op, tab, site, pick, subject, key, ttlMs }: Write) {
    const { memory, remember } = this.tabs[tab]!;
    const text = `The ${op === "preference" ? `user prefers ${subject}` : `${subject} is`} n${this.written++}x`;
    const recalled = op === "derived" ? this.active[pick % this.active.length] : undefined;
    const parent = recalled?.authority === "none" || recalled?.subject === subject ? recalled : undefined;
    const isUsers = op === "add" || op === "said";
    const sources = [source(site, op === "flagged" ? `!${text}` : text)];
    const userMessages = op === "said" ? [text] : [];
    const by = writer({ sessionId: text, sources, userMessages, recalled: recalled ? [recalled.id] : [] });
    const { id } = await (op === "add" ? memory.add({ text, key, ttlMs }) : remember({ text, key, ttlMs }, by));

    const usersWithKey = this.active.filter((item) => key && item.key === key && item.authority === "user");
    const outlasted = op === "add" ? [] : usersWithKey.filter((item) => item.subject === subject);
    const expiresAt = Math.max(Date.now() + (ttlMs ?? Infinity), ...outlasted.map(lifeOf));
    const waits = op === "preference" || (!isUsers && usersWithKey.length > 0);
    const item: Expected = {
      id,
      text,
      subject,
      byAgent: op !== "add",
      state: op === "flagged" ? "quarantined" : waits ? "pending" : "active",
      authority: isUsers ? "user" : "none",
      origins: isUsers ? ["user"] : [site, ...(parent?.origins ?? []).filter((origin) => origin !== "user")],
      key,
      expiresAt: expiresAt === Infinity ? undefined : expiresAt,
      parent: parent?.id,
    };
    this.supersedeFor(item);
    this.items.push(item);
    return id;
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
    } else if (op === "export") {
      this.backup = JSON.parse(JSON.stringify(await memory.export()));
    } else if (op === "import") {
      // However old the export is, it undoes nothing.
      await memory.import(this.backup ?? (await memory.export()));
    } else if (op === "revokeOrigin") {
      await memory.revoke({ origin: site });
      for (const each of this.items) if (each.origins.includes(site) && each.authority === "none") this.revoke(each);
    } else if (item && op === "confirm") {
      if (!NEXT[item.state].includes("active"))
        return expect(memory.confirm(item.id)).rejects.toMatchObject({ code: "invalid-transition" });
      await memory.confirm(item.id);
      if (item.authority === "user" && !(item.byAgent && item.expiresAt)) return;
      this.supersedeFor(Object.assign(item, { state: "active", authority: "user", expiresAt: undefined }));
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
    for (const item of this.items) {
      const keyIsEnough = !newer.byAgent && !(item.byAgent && item.authority === "user");
      const isReplaced = item.key === newer.key && (keyIsEnough || item.subject === newer.subject);
      if (item !== newer && isReplaced) this.move(item, "superseded");
    }
  }

  revoke(item: Expected) {
    this.move(item, "revoked");
    for (const child of this.items) if (child.parent === item.id && child.authority === "none") this.revoke(child);
  }

  async check(tab: number) {
    const { memory, recall, current } = this.tabs[tab]!;
    const essence = ({ id, state, authority, origins, expiresAt }: MemoryItem | Expected) => ({
      id,
      expiresAt,
      state,
      authority,
      origins: new Set(origins),
    });
    const active = this.active.map(({ id }) => id);
    expect((await current(this.items.map(({ id }) => id))).map(essence)).toEqual(this.items.map(essence));
    expect((await recall(SUBJECTS.join(" "), { limit: 100 })).map(({ id }) => id).sort()).toEqual(active.sort());
    const listed = await memory.list();
    expect(listed.map(essence)).toEqual(this.items.map(essence));
    for (const { history, authority, origins } of listed) {
      for (const [index, step] of history.slice(1).entries()) expect(NEXT[history[index]!.state]).toContain(step.state);
      expect(authority === "user").toBe(origins.includes("user") || history.some(({ event }) => event === "confirm"));
    }
  }
}

afterEach(() => vi.useRealTimers());

it("follows the table in two tabs, and lets no agent or page remove or hide an item of the user's", async () => {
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
