import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../errors.js";
import { decodeFile, LARGEST_FILE } from "../files/decode-file.js";
import { fileError } from "../files/file-error.js";
import { warn } from "./terminal.js";

const CAUSES: Record<string, string> = {
  ENOENT: "no such file.",
  ENOTDIR: "no such file.",
  EACCES: "permission denied.",
  EISDIR: "is a folder. Name the files in it.",
};

/** The text of a file, or of standard input for "-". */
export async function readText(path: string, mostBytes = LARGEST_FILE): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > mostBytes) break;
    }
  } catch (error) {
    throw fileError(path, CAUSES[(error as NodeJS.ErrnoException).code ?? ""] ?? messageOf(error));
  }
  const { text, warning } = await decodeFile(Buffer.concat(chunks), path, mostBytes);
  if (warning) warn(warning);
  return text;
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The JSON files in a folder, or the path itself if it is no folder. */
export async function jsonFilesAt(path: string): Promise<string[]> {
  if (!(await isFolder(path))) return [path];
  const names = (await readdir(path)).filter((name) => /^[^.].*\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(name));
  if (names.length === 0) throw fileError(path, "holds no .json, .jsonl or .jsonl.gz file.");
  return names.sort().map((name) => join(path, name));
}
