import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { BrowserContext, CDPSession, Page } from "playwright-core";
import { afterAll, beforeAll, expect } from "vitest";
import { buildExtension } from "../../demo/extension/package-extension.js";
import { ensureBuilt } from "../support/built-package.js";
import { launchChromium } from "../support/chromium.js";
import { type Site, serve } from "../support/site.js";

export const PATIENCE = { timeout: 90_000, interval: 200 };

/** What the mock endpoint answers, given the prompt. It may hold the answer back. */
export type Reply = (prompt: string) => object | Promise<object>;

/** The extension exactly as it is built, in Chromium, with a site and a mock of an OpenAI-compatible endpoint. */
export class Assistant {
  readonly folder = mkdtempSync(join(tmpdir(), "umbra-extension-"));
  readonly prompts: string[] = [];
  readonly keys = new Set<string | undefined>();
  replies: Reply[] = [];
  site!: Site;
  context!: BrowserContext;
  tab!: Page;
  /** The side panel's page. Playwright can't reach a docked panel, so it is opened in a tab of the same window. */
  panel!: Page;
  id = "";
  #browser!: CDPSession;

  async start(routes: Record<string, string>, alter?: (folder: string) => void, webgpu = false): Promise<void> {
    await ensureBuilt();
    await buildExtension(this.folder);
    alter?.(this.folder);
    this.site = await serve({
      routes,
      headers: { "access-control-allow-origin": "*", "access-control-allow-headers": "authorization, content-type" },
    });
    this.site.routes["/v1/chat/completions"] = async (request, response) => {
      if (request.method === "OPTIONS") return response.end();
      const prompt = JSON.parse(await text(request)).messages.at(-1).content;
      this.prompts.push(prompt);
      this.keys.add(request.headers.authorization);
      const move = await this.replies.shift()?.(prompt);
      response.end(JSON.stringify({ choices: [{ message: { content: JSON.stringify(move) } }] }));
    };

    this.context = await launchChromium({
      webgpu,
      args: [`--load-extension=${this.folder}`, "--enable-unsafe-extension-debugging"],
    });
    this.context.setDefaultTimeout(PATIENCE.timeout);
    this.id = new URL(
      (this.context.serviceWorkers()[0] ?? (await this.context.waitForEvent("serviceworker"))).url(),
    ).host;
    this.#browser = (await this.context.browser()?.newBrowserCDPSession()) as CDPSession;
    this.tab = await this.context.newPage();
    this.panel = await this.context.newPage();
    await this.panel.goto(`chrome-extension://${this.id}/panel.html`);
  }

  async enterEndpoint(): Promise<void> {
    await this.panel.getByRole("tab", { name: "Settings" }).click();
    await this.panel.getByLabel("Base URL").fill(`${this.site.url}/v1`);
    await this.panel.getByLabel("Model name").fill("mock");
    await this.panel.getByLabel("API key").fill("test-key");
    await this.panel.getByRole("button", { name: "Save" }).click();
  }

  /** Grants `activeTab` and opens the docked panel, as it does for a user. */
  async clickToolbarButton(): Promise<void> {
    await this.tab.bringToFront();
    const { targetInfos } = await this.#browser.send("Target.getTargets", { filter: [{ type: "tab" }] });
    const targetId = targetInfos.find(({ url }) => url === this.tab.url())?.targetId ?? "";
    await this.#browser.send("Extensions.triggerAction", { id: this.id, targetId });
  }

  async startTask(url: string, task: string, replies: Reply[]): Promise<void> {
    await this.tab.goto(url);
    await this.tab.bringToFront();
    this.replies = replies;
    this.prompts.length = 0;
    this.site.requests.length = 0;
    await this.panel.getByRole("tab", { name: "Task" }).click();
    await this.panel.getByRole("textbox", { name: "Task" }).fill(task);
    await this.panel.getByRole("button", { name: "Start" }).click();
  }

  async killServiceWorker(): Promise<void> {
    const page = await this.context.newCDPSession(this.panel);
    await page.send("ServiceWorker.enable");
    await page.send("ServiceWorker.stopAllWorkers");
    await page.detach();
  }

  /** Calls the guard's service as the side panel may. */
  callGuard(method: string, ...args: unknown[]): Promise<any> {
    return this.panel.evaluate(
      (call) =>
        new Promise((resolve) => {
          (function attempt() {
            const port = chrome.runtime.connect({ name: "umbra-guard" });
            port.onMessage.addListener(({ outcome }) => outcome && resolve(outcome.value ?? outcome));
            // The offscreen document may not be open yet.
            port.onDisconnect.addListener(() => chrome.runtime.lastError && setTimeout(attempt, 200));
            port.postMessage({ id: 1, ...call });
          })();
        }),
      { method, args },
    );
  }

  /** The kinds of context that the extension has open. */
  contexts(): Promise<string[]> {
    return this.panel.evaluate(async () =>
      (await chrome.runtime.getContexts({})).map(({ contextType }) => contextType),
    );
  }

  /** Runs an expression where the extension's content script runs, as a page that had taken it over could. */
  async asContentScript(expression: string): Promise<unknown> {
    const page = await this.context.newCDPSession(this.tab);
    const worlds: number[] = [];
    page.on(
      "Runtime.executionContextCreated",
      ({ context }) => context.origin.includes(this.id) && worlds.push(context.id),
    );
    await page.send("Runtime.enable");
    expect(worlds).not.toEqual([]);
    const { result, exceptionDetails } = await page.send("Runtime.evaluate", {
      expression,
      contextId: worlds[0],
      awaitPromise: true,
      returnByValue: true,
    });
    await page.detach();
    if (exceptionDetails) throw new Error(exceptionDetails.exception?.description);
    return result.value;
  }
}

export function useAssistant(...setUp: Parameters<Assistant["start"]>): Assistant {
  const assistant = new Assistant();
  beforeAll(() => assistant.start(...setUp));
  afterAll(async () => {
    await assistant.context?.close();
    await assistant.site?.close();
    rmSync(assistant.folder, { recursive: true, force: true });
  });
  return assistant;
}

const refOf = (prompt: string, label: string) => Number(prompt.match(new RegExp(`ref=(\\d+)[^<]*${label}`))?.[1] ?? -1);

export const click =
  (label: string): Reply =>
  (prompt) => ({ move: "click", ref: refOf(prompt, label), text: "" });
export const type =
  (label: string, text: string): Reply =>
  (prompt) => ({ move: "type", ref: refOf(prompt, label), text });
export const say =
  (move: "navigate" | "remember" | "ask" | "finish", text: string): Reply =>
  () => ({ move, ref: -1, text });
