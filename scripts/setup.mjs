// Readies a fresh clone: installs the dependencies if they are missing or old, and builds the package.
import { execFileSync, execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);
// `npm pack` runs this, and its standard output must hold only the tarball's name.
const options = { cwd: root, stdio: ["ignore", process.stderr, process.stderr] };

function read(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : undefined;
}

function isInstalled(name, locked) {
  const version = read(`node_modules/${name}/package.json`)?.version;
  return version !== undefined && (!locked || version === locked.packages[`node_modules/${name}`]?.version);
}

const { dependencies, devDependencies } = read("package.json");
const locked = read("package-lock.json");
if (!Object.keys({ ...dependencies, ...devDependencies }).every((name) => isInstalled(name, locked))) {
  // The outer npm command's flags are inherited unless they are turned off.
  execSync("npm ci --include=dev --ignore-scripts --no-audit --no-fund --no-dry-run --no-global", options);
}
execFileSync(process.execPath, ["node_modules/vite/bin/vite.js", "build"], options);
