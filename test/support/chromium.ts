import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { type BrowserContext, chromium } from "playwright-core";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];
const MAC_APPS = ["Chromium", "Google Chrome"].map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`);
const ADVICE =
  "Install Chromium (Debian: `sudo apt-get install chromium`; anywhere: `npx playwright-core install chromium`), " +
  "or set CHROMIUM to the path of a Chromium or Chrome executable.";

const SOFTWARE_WEBGPU = ["--enable-unsafe-webgpu", "--disable-gpu-watchdog"];
const QUIET = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];

/** The browser in CHROMIUM, else on PATH, else Playwright's own, which is downloaded if need be. */
export function findChromium(): string {
  const named = process.env.CHROMIUM;
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = (name: string) => folders.map((folder) => join(folder, name));
  const places = named ? [named, ...onPath(named)] : [...NAMES.flatMap(onPath), ...MAC_APPS, chromium.executablePath()];
  const found = places.find(existsSync);
  if (found) return found;
  if (named) throw new Error(`CHROMIUM is ${named}, which does not exist. ${ADVICE}`);
  try {
    execFileSync("npx", ["playwright-core", "install", "chromium", "--no-shell"], { stdio: "inherit" });
  } catch {
    throw new Error(`The browser tests need Chromium, and it could not be downloaded. ${ADVICE}`);
  }
  return chromium.executablePath();
}

export interface ChromiumOptions {
  /** Offer the software WebGPU adapter. */
  webgpu?: boolean;
  /** A profile folder to keep across launches. Without one the profile is temporary. */
  profile?: string;
  args?: string[];
}

/** A persistent context: its storage is on disk, as a user's is. Close it when done. */
export function launchChromium({ webgpu, profile = "", args = [] }: ChromiumOptions = {}): Promise<BrowserContext> {
  const loadsExtension = args.some((arg) => arg.startsWith("--load-extension"));
  return chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: [...QUIET, ...(webgpu ? SOFTWARE_WEBGPU : []), ...args],
    ignoreDefaultArgs: loadsExtension ? ["--disable-extensions"] : [],
  });
}
