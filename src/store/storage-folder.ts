import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const DATABASE = "umbra-guard.sqlite";
const IGNORE = ".gitignore";
const IGNORE_ALL = "*\n";
const SUBFOLDER = ".umbra-guard";

/** Returns the path of the database's file, in a folder that only its owner can read and that git ignores. */
export function prepareFolder(folder: string): string {
  const file = join(folder, DATABASE);
  if (existsSync(file)) return file;
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // A folder that holds other things is not ours to lock, or to hide from git.
  if (!readdirSync(folder).every((entry) => isOurs(folder, entry))) return prepareFolder(join(folder, SUBFOLDER));
  // A mounted volume may belong to someone else. The file's own mode still keeps others out.
  unless("EPERM", () => chmodSync(folder, 0o700));
  writeFileSync(join(folder, IGNORE), IGNORE_ALL);
  // SQLite takes an empty file for a new database, and gives its journal the same mode.
  unless("EEXIST", () => writeFileSync(file, "", { flag: "wx", mode: 0o600 }));
  return file;
}

/** Another process may be halfway through `prepareFolder`. */
function isOurs(folder: string, entry: string): boolean {
  if (entry !== IGNORE) return entry.startsWith(DATABASE);
  return IGNORE_ALL.startsWith(readFileSync(join(folder, entry), "utf8"));
}

function unless(code: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== code) throw error;
  }
}
