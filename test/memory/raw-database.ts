import type { Page } from "playwright-core";

/** A whole IndexedDB database, read and written with none of the package's code. */
export interface RawDatabase {
  name: string;
  version: number;
  tables: Record<string, [key: IDBValidKey, value: any][]>;
}

export function readDatabase(page: Page, name: string): Promise<RawDatabase> {
  return page.evaluate(async (name) => {
    const opening = indexedDB.open(name);
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    const database = opening.result;
    const transaction = database.transaction(database.objectStoreNames);
    const reads = Array.from(database.objectStoreNames, (table) => {
      const store = transaction.objectStore(table);
      return { table, keys: store.getAllKeys(), values: store.getAll() };
    });
    await new Promise((resolve, reject) => Object.assign(transaction, { oncomplete: resolve, onabort: reject }));
    database.close();
    const tables = reads.map(({ table, keys, values }) => [
      table,
      keys.result.map((key, index) => [key, values.result[index]]),
    ]);
    return { name, version: database.version, tables: Object.fromEntries(tables) };
  }, name);
}

export async function writeDatabase(page: Page, database: RawDatabase): Promise<void> {
  await page.evaluate(async (json) => {
    const { name, version, tables }: RawDatabase = JSON.parse(json);
    const opening = indexedDB.open(name, version);
    opening.addEventListener("upgradeneeded", () => {
      for (const [table, rows] of Object.entries(tables)) {
        const store = opening.result.createObjectStore(table);
        for (const [key, value] of rows) store.put(value, key);
      }
    });
    await new Promise((resolve, reject) => Object.assign(opening, { onsuccess: resolve, onerror: reject }));
    opening.result.close();
  }, JSON.stringify(database));
}
