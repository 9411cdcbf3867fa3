import { GuardError } from "../errors.js";
import { fileError } from "./file-error.js";

export function isGzip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x1f && bytes[1] === 0x8b;
}

export function tooLarge(name: string, mostBytes: number): GuardError {
  return new GuardError("limit-exceeded", `${name}: is over the size limit of ${mostBytes / 2 ** 20} MiB.`);
}

/** Stops at `mostBytes`, since a small file can unpack to gigabytes. */
export async function gunzip(bytes: Uint8Array, name: string, mostBytes: number): Promise<Uint8Array> {
  const reader = new Blob([bytes.slice()]).stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const next = () =>
    reader.read().catch(() => {
      throw fileError(name, "is a gzip file that is damaged or cut short.");
    });
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  for (let chunk = await next(); !chunk.done; chunk = await next()) {
    size += chunk.value.length;
    if (size > mostBytes) {
      await reader.cancel();
      throw tooLarge(name, mostBytes);
    }
    chunks.push(chunk.value);
  }
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}
