import type { StoredGrant } from "../shadow/entries.js";
import type { Store } from "../store/store.js";

const KEY = "grants";

/** What the user allowed for good. Guards with one name share it. */
export class LastingGrants {
  constructor(private readonly store: Store) {}

  list(): Promise<StoredGrant[]> {
    return this.store.transact("readonly", async (tx) => (await tx.get<StoredGrant[]>("meta", KEY)) ?? []);
  }

  update(change: (grants: StoredGrant[]) => StoredGrant[]): Promise<void> {
    return this.store.transact("readwrite", async (tx) =>
      tx.put("meta", KEY, change((await tx.get<StoredGrant[]>("meta", KEY)) ?? [])),
    );
  }
}
