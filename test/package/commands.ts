/** Folders and commands for using the package as a stranger would. */

import { execFile, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { onTestFinished } from "vitest";
import { ROOT } from "../support/built-package.js";

export const INSTALL = ["install", "--no-audit", "--no-fund", "--prefer-offline"];

/** Without what `npm test` and Vitest add, so that neither this project's tools nor its settings reach a host. */
const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env.PATH?.replaceAll(join(ROOT, "node_modules", ".bin"), ""),
  NEXT_TELEMETRY_DISABLED: "1",
};

/** Resolves with standard output. */
export function run(cwd: string, program: string, ...args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    execFile(program, args, { cwd, env: ENVIRONMENT, maxBuffer: 2 ** 26 }, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
  });
}

/** Runs a Node script for the rest of the test, and resolves with the address that it prints. */
export function startServer(cwd: string, ...args: string[]): Promise<string> {
  const server = spawn(process.execPath, args, { cwd, env: ENVIRONMENT });
  onTestFinished(() => void server.kill("SIGKILL"));
  return new Promise((resolve, reject) => {
    let output = "";
    const read = (chunk: Buffer) => {
      output += stripVTControlCharacters(String(chunk));
      const address = output.match(/(http:\/\/127\.0\.0\.1:\d+\S*)\s/)?.[1];
      if (address) resolve(address);
    };
    server.stdout.on("data", read);
    server.stderr.on("data", read);
    server.on("exit", () => reject(new Error(`The server stopped:\n${output}`)));
  });
}

/** A repository of the working tree as it is now, with nothing that git ignores. */
export async function commitWorkingTree(folder: string): Promise<void> {
  const files = await run(ROOT, "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((file) => file && existsSync(join(ROOT, file)))) {
    cpSync(join(ROOT, file), join(folder, file));
  }
  const git = (...args: string[]) =>
    run(
      folder,
      "git",
      "-c",
      "user.name=Test",
      "-c",
      "user.email=test@example.com",
      "-c",
      "core.compression=0",
      ...args,
    );
  await git("init");
  await git("add", "--all");
  await git("commit", "--no-verify", "--no-gpg-sign", "--message", "Working tree");
}

export function hashesOfFiles(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
  const hashOf = (file: string) => createHash("sha256").update(readFileSync(file)).digest("hex");
  return Object.fromEntries(files.map((file) => [relative(folder, file), hashOf(file)]));
}
