import { execFileSync } from "node:child_process";
import { chmodSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, it } from "vitest";
import { createInProcessStore } from "../../src/store/in-process.js";
import { openSqliteStore } from "../../src/store/sqlite.js";
import type { Store } from "../../src/store/store.js";
import { answersTo, KEPT_RULES, rulesKeptBy } from "./exercises.js";
import { TRANSACTIONS } from "./random-transactions.js";
import { temporaryFolder } from "./temporary-folder.js";

const FILE = "umbra-guard.sqlite";
const NAMES_STORAGE = { code: "storage-failed", message: expect.stringContaining("options.storage") };
const put = (store: Store, value: unknown) => store.transact("readwrite", (tx) => tx.put("meta", "key", value));
const all = (store: Store) => store.transact("readonly", (tx) => tx.range("meta"));
const modeOf = (...path: string[]) => statSync(join(...path)).mode & 0o777;

it("answers random transactions as the in-process store does", async () => {
  const store = await openSqliteStore(temporaryFolder(), "twins");
  expect(await answersTo(TRANSACTIONS, store)).toEqual(await answersTo(TRANSACTIONS, createInProcessStore()));
  await store.close();
});

it("keeps the rules of a store", async () => {
  expect(await rulesKeptBy(await openSqliteStore(temporaryFolder(), "rules"))).toEqual(KEPT_RULES);
});

it("keeps any two names apart, and makes no path of one", async () => {
  const root = temporaryFolder();
  const names = [
    "ann",
    "Ann",
    "ann\0",
    "../ann",
    "/",
    "é",
    "e\u0301",
    "\ud800",
    "\ud801",
    "' OR 1 --",
    "n".repeat(9000),
  ];
  const open = () => Promise.all(names.map((name) => openSqliteStore(join(root, "data"), name)));
  for (const [index, store] of (await open()).entries()) await put(store, index).then(store.close);

  const reopened = await open();
  expect(await Promise.all(reopened.map(all))).toEqual(names.map((_, index) => [index]));
  expect(readdirSync(root)).toEqual(["data"]);
  expect(readdirSync(join(root, "data")).sort()).toEqual([".gitignore", FILE, `${FILE}-journal`]);
  await Promise.all(reopened.map((store) => store.close()));
});

it("takes two paths to one folder as one database", async () => {
  const [folder, link] = [temporaryFolder(), join(temporaryFolder(), "link")];
  symlinkSync(folder, link);
  const stores = [await openSqliteStore(folder, "ann"), await openSqliteStore(link, "ann")];
  await Promise.all(stores.map(put));
  expect(await Promise.all(stores.map(all))).toEqual([[1], [1]]);
  await Promise.all(stores.map((store) => store.close()));
});

it.runIf(process.platform === "linux")("leaks no open file when stores come and go", async () => {
  const folder = temporaryFolder();
  const openFiles = () => readdirSync("/proc/self/fd").length;
  const use = () => openSqliteStore(folder, "ann").then((store) => all(store).then(store.close));
  await use();
  const before = openFiles();
  for (let request = 0; request < 20; request++) await use();
  expect(openFiles()).toBeLessThanOrEqual(before);
});

it("leaves a folder's own .gitignore alone, and does not count on it", async () => {
  const folder = temporaryFolder();
  writeFileSync(join(folder, ".gitignore"), "*.log\n");
  await (await openSqliteStore(folder, "ann")).close();
  expect(readFileSync(join(folder, ".gitignore"), "utf8")).toBe("*.log\n");
  expect(readdirSync(join(folder, ".umbra-guard"))).toEqual(expect.arrayContaining([".gitignore", FILE]));
});

it.each(["new/deeper", "empty", "."])("hides its files from other users and from git, given %s", async (storage) => {
  const root = temporaryFolder();
  execFileSync("git", ["init", "--quiet"], { cwd: root });
  mkdirSync(join(root, "empty"), { mode: 0o755 });
  writeFileSync(join(root, "notes.txt"), "Mine.");
  chmodSync(root, 0o755);
  const store = await openSqliteStore(join(root, storage), "ann");
  await put(store, "secret").then(store.close);

  const folder = join(root, storage === "." ? ".umbra-guard" : storage);
  expect([modeOf(root), modeOf(folder), modeOf(folder, FILE)]).toEqual([0o755, 0o700, 0o600]);
  expect(execFileSync("git", ["status", "--porcelain"], { cwd: root, encoding: "utf8" })).toBe("?? notes.txt\n");
});

it("leaves no copy on disk of what is deleted", async () => {
  const folder = temporaryFolder();
  const onDisk = () => readdirSync(folder).some((file) => readFileSync(join(folder, file)).includes("shellfish"));
  const store = await openSqliteStore(folder, "ann");
  await put(store, "shellfish ".repeat(2000));
  expect(onDisk()).toBe(true);
  await put(store, "erased");
  expect(onDisk()).toBe(false);
  await store.close();
});

it("names the option when the folder can't be made", async () => {
  const file = join(temporaryFolder(), "file");
  writeFileSync(file, "");
  await expect(openSqliteStore(file, "ann")).rejects.toMatchObject(NAMES_STORAGE);
  await expect(openSqliteStore(join(file, "below"), "ann")).rejects.toMatchObject(NAMES_STORAGE);
});

it.each<[string, (path: string) => void]>([
  ["not a database", (path) => writeFileSync(path, "Something else entirely. ".repeat(100))],
  ["newer version", (path) => new Database(path).exec("PRAGMA user_version = 2")],
])("refuses a file and leaves it as it is: %s", async (cause, write) => {
  const folder = temporaryFolder();
  write(join(folder, FILE));
  const before = readFileSync(join(folder, FILE));
  const opening = openSqliteStore(folder, "ann");
  await expect(opening).rejects.toMatchObject(NAMES_STORAGE);
  await expect(opening).rejects.toThrow(cause);
  expect(readFileSync(join(folder, FILE))).toEqual(before);
});

it("reports a damaged page as a failure, not as a shorter list", async () => {
  const folder = temporaryFolder();
  const store = await openSqliteStore(folder, "ann");
  await store.transact("readwrite", async (tx) => {
    for (let key = 0; key < 200; key++) await tx.put("meta", key, "x".repeat(500));
  });
  await store.close();
  const bytes = readFileSync(join(folder, FILE));
  const copy = temporaryFolder();
  writeFileSync(join(copy, FILE), bytes.fill(255, bytes.length - 3 * 4096));

  const damaged = await openSqliteStore(copy, "ann");
  await expect(all(damaged)).rejects.toMatchObject({ code: "storage-failed" });
  await damaged.close();
});
