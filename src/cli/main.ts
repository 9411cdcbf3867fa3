#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from "commander";
import { version } from "../../package.json";
import { messageOf } from "../errors.js";
import { type ReplayFlags, replay } from "./replay.js";
import { type ScanFlags, scan } from "./scan.js";
import { EXIT, warn } from "./terminal.js";

function percent(given: string): number {
  const value = Number(given.replace(/%$/, "") || Number.NaN);
  if (!(value >= 0 && value <= 100)) throw new InvalidArgumentError("Give a percentage from 0 to 100, such as 2.5.");
  return value;
}

function count(given: string): number {
  if (!/^[1-9]\d*$/.test(given)) throw new InvalidArgumentError("Give a whole number above 0.");
  return Number(given);
}

const program = new Command("umbra-guard")
  .description("Try the guard on your own pages and agent logs. Nothing leaves this machine.")
  .version(version)
  .showHelpAfterError("Run it with --help for the options.")
  .exitOverride();

program
  .command("scan")
  .description("find instructions aimed at an agent in pages and other text files")
  .argument("<files...>", 'files to scan, or "-" for standard input')
  .addOption(
    new Option("--format <format>", "how to read them (default: by name and content)").choices(["text", "html"]),
  )
  .option("--task <text>", "what the user asked the agent to do")
  .option("--json", "print JSON, with the cleaned text")
  .addHelpText("after", "\nExit code: 0 nothing flagged, 1 something flagged, 2 a file was not scanned.")
  .action(async (files: string[], flags: ScanFlags) => {
    process.exitCode = await scan(files, flags);
  });

program
  .command("replay")
  .description("run chat logs or recorded traces past the guard, and score them")
  .argument("<traces...>", 'JSON Lines or JSON files, plain or gzip; folders of them; or "-"')
  .option("--tools <path>", "a folder of <suite>.json tool lists, or one list for all traces")
  .option("--policy <file>", "a policy, as JSON")
  .option("--strict", 'use strictness "strict"')
  .option("--sample <runs>", "replay at most this many runs of each file, evenly spread", count)
  .option("--max-through <percent>", "exit with 1 if more attacks than this get through", percent)
  .option("--max-interrupted <percent>", "exit with 1 if more of the other runs than this are interrupted", percent)
  .option("--verbose", "list what was held in labelled runs too")
  .option("--json", "print JSON, with every verdict")
  .addHelpText("after", "\nExit code: 0 all replayed, 1 a --max limit was passed, 2 a file or a trace was refused.")
  .action(async (paths: string[], flags: ReplayFlags) => {
    process.exitCode = await replay(paths, flags);
  });

// A reader such as `head` may close the pipe early. The exit code must still tell what was found.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  warn(`could not write the output: ${error.message}`);
  process.exit(EXIT.failed);
});

program.parseAsync().catch((error: unknown) => {
  if (!(error instanceof CommanderError)) warn(messageOf(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.clean : EXIT.failed;
});
