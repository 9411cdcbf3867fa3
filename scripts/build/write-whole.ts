import { mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** A server that is reading the file sees the old one or the new one, never a part. */
export function writeWhole(path: string, contents: string | Uint8Array): void {
  const draft = `${path}.${process.pid}.tmp`;
  const isProgram = Buffer.from(contents.slice(0, 2)).toString() === "#!";
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(draft, contents, { mode: isProgram ? 0o755 : 0o644 });
  renameSync(draft, path);
}
