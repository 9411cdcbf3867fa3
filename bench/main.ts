import { spawnSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";

/** Each benchmark is a folder with a `main.ts`. They run one after another, so that none slows another. */
const all = readdirSync("bench").filter((name) => existsSync(`bench/${name}/main.ts`));
const [only, ...options] = process.argv.slice(2);
if (only !== undefined && !all.includes(only)) {
  console.error(`No benchmark is called "${only}". Choose from: ${all.join(", ")}.`);
  process.exit(2);
}

for (const name of only === undefined ? all : [only]) {
  console.log(`\n# ${name}\n`);
  const { status } = spawnSync(process.execPath, ["--import", "tsx", `bench/${name}/main.ts`, ...options], {
    stdio: "inherit",
  });
  if (status !== 0) process.exitCode = 1;
}
