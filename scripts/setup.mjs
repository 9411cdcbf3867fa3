// Readies a fresh clone: installs the dependencies if they are missing or old, and builds the package.
import { execSync } from "node:child_process";
import { statSync } from "node:fs";

const root = new URL("../", import.meta.url);
const changedAt = (path) => statSync(new URL(path, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;
const run = (command) => execSync(command, { cwd: root, stdio: "inherit" });

// npm writes its own record of what it installed after it writes the lock file.
if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund");
}
run("npm run build");
