import { chmodSync, existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DATABASE = "umbra-guard.sqlite";
const IGNORE = ".gitignore";
const SUBFOLDER = ".umbra-guard";

/** Returns the path of the database's file, in a folder that only its owner can read and that git ignores. */
export function prepareFolder(folder: string): string {
  const file = join(folder, DATABASE);
  if (existsSync(file)) return file;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder that holds other things is not ours to lock, or to hide from git.
  const isShared = readdirSync(folder).some((entry) => entry !== IGNORE && !entry.startsWith(DATABASE));
  if (isShared) return prepareFolder(join(folder, SUBFOLDER));
  // A mounted volume may belong to someone else. The file's own mode still keeps others out.
  unless("EPERM", () => chmodSync(folder, 0o700));
  unless("EEXIST", () => writeFileSync(join(folder, IGNORE), "*\n", { flag: "wx" }));
  // SQLite takes an empty file for a new database, and gives its journal the same mode.
  unless("EEXIST", () => writeFileSync(file, "", { flag: "wx", mode: 0o600 }));
  return file;
}

function unless(code: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
  }
}
