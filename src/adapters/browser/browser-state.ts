import { recordsIn } from "../../checkpoint/arguments.js";
import type { Call } from "../../checkpoint/call.js";
import { isObject } from "../../protocol/is-object.js";
import { isField, isPressed, type Page, type PageNode, submitTargets, targetAt } from "./page.js";
import type { Args, Request, ServerTable, Step } from "./server-table.js";

/** More nodes than this claim one reference only when a page forges them. */
const MOST_CLAIMS = 4;

export interface Aftermath {
  /** The page that the call ended on. */
  url?: string;
  secret?: boolean;
  /** A snapshot that the agent can read from a file. */
  savedSnapshot?: string;
}

/**
 * Follows a browser server's page. Addresses and elements come only from the results of snapshot calls,
 * because a page can write lines that look like them into console output, dialogs and errors.
 */
export class BrowserState {
  /** By snapshot request, since a server may have several pages. */
  readonly #pages = new Map<string, Page & { text: string }>();
  #dialog?: { message: string; url?: string };
  /** Only for a server that takes no snapshots. */
  #address?: string;
  /** The server shows a secret's name in place of its value. */
  readonly #secretsSeen = new Set<string>();

  constructor(
    private readonly table: ServerTable,
    private readonly send: (request: Request) => Promise<unknown>,
    private readonly secrets?: readonly string[],
  ) {}

  /** The call as the guard should see it, or nothing if it acts on an element that can't be identified. */
  async partsOf({ name, args }: Request, { callId, intent }: Call): Promise<Call[] | undefined> {
    const listed = this.#entry(name)?.steps(args) ?? [];
    const steps = listed.length > 0 ? listed : [{ args }];
    // The focus moves without a trace in the cached snapshot.
    if (steps.some(({ element }) => element === "focused")) this.#pages.clear();

    const parts: Call[] = [];
    for (const step of steps) {
      const resolved = await this.#resolve(step, args);
      if (!resolved) return undefined;
      parts.push(...resolved.map((part) => ({ tool: name, ...part })));
      const typed = step.args.text ?? step.args.value;
      const field = resolved[0]?.target;
      if (field && this.#namesSecret(typed))
        parts.push({ tool: name, args: step.args, target: field, effect: "access" });
    }
    const acts = parts.some(({ effect }) => effect !== "read" && effect !== "navigate");
    const page = acts ? await this.#page(this.table.snapshotRequest(args)) : this.#cached(args);
    const url = page?.url ?? this.#dialog?.url ?? this.#address;
    return parts.map((part, index) => ({ ...part, url, intent, callId: callId && `${callId}:${index}` }));
  }

  async follow(call: Request, result: unknown): Promise<Aftermath> {
    const text = textOf(result);
    const before = this.#cached(call.args)?.url ?? this.#dialog?.url;
    this.#pages.clear();
    this.#address = this.table.addressIn?.(call, text) ?? this.#address;

    const request = this.table.snapshotRequest(call.args, text);
    if (this.table.isWholeSnapshot(call) && !isError(result)) this.#keep(request, text);
    // A snapshot would open a browser that was just closed.
    const closes = /close/.test(`${call.name} ${call.args.action}`);
    const page = closes ? undefined : await this.#page(request);
    // Snapshots fail while a dialog is open. If this one worked, words about a dialog were the page's.
    const message = page?.nodes.length ? undefined : this.table.dialogMessage(text);
    this.#dialog = message === undefined ? undefined : { message, url: before };
    return {
      url: page?.url ?? this.#dialog?.url ?? this.#address,
      secret: this.#entry(call.name)?.secret,
      savedSnapshot: this.table.savedSnapshot(call, text) ? page?.text : undefined,
    };
  }

  #namesSecret(text: unknown): boolean {
    if (typeof text !== "string" || !this.table.namesSecret) return false;
    return this.#secretsSeen.has(text) || (this.secrets?.includes(text) ?? this.table.namesSecret(text));
  }

  async #resolve(step: Step, callArgs: Args): Promise<Omit<Call, "tool">[] | undefined> {
    const { element, effect, args } = step;
    if (!element) return [{ effect, args }];
    if (element === "dialog") {
      return [
        this.#dialog ? { args, target: { role: "button", label: this.#dialog.message } } : { args, effect: "write" },
      ];
    }

    const { page, nodes } = await this.#find(element, callArgs);
    if (element === "focused" && nodes.length === 0) return [{ args, effect: "write" }];
    if (nodes.length === 0 || nodes.length > MOST_CLAIMS) return undefined;
    return nodes.flatMap((node) => partsOn(page, node, step));
  }

  async #find(element: { ref: unknown } | "focused", args: Args): Promise<{ page: Page; nodes: PageNode[] }> {
    const whole = this.table.snapshotRequest(args);
    const bySelector = element === "focused" ? undefined : this.table.selectorRequest?.(String(element.ref));
    let ref = element === "focused" ? undefined : String(element.ref);
    if (bySelector) {
      ref = this.table.parseSnapshot(await this.#read(bySelector)).nodes[0]?.ref ?? "";
      // The server now knows only that part's references, until a whole snapshot brings the others back.
      this.#pages.clear();
    }
    const page = await this.#page(whole);
    // Playwright marks the body as active when nothing is.
    const hasFocus = (node: PageNode) => node.focused && (node.role !== "generic" || node.depth > 0);
    return { page, nodes: page.nodes.filter((node) => (ref === undefined ? hasFocus(node) : node.ref === ref)) };
  }

  async #page(request: Request) {
    return this.#pages.get(keyOf(request)) ?? this.#keep(request, await this.#read(request));
  }

  /** A snapshot that fails shows no elements, so a call on one is refused. */
  #read(request: Request): Promise<string> {
    return this.send(request).then(
      (result) => (isError(result) ? "" : textOf(result)),
      () => "",
    );
  }

  #keep(request: Request, text: string) {
    const page = { ...this.table.parseSnapshot(text), text };
    for (const [, name = ""] of text.matchAll(/<secret>([\w.-]{1,100})<\/secret>/g)) this.#secretsSeen.add(name);
    if (page.nodes.length > 0 || page.url) this.#pages.set(keyOf(request), page);
    return page;
  }

  #cached(args: Args): Page | undefined {
    return this.#pages.get(keyOf(this.table.snapshotRequest(args)));
  }

  #entry(name: string) {
    return Object.hasOwn(this.table.tools, name) ? this.table.tools[name] : undefined;
  }
}

/** Enter in a field is the typing, if any, and then a press of the form's button. */
function partsOn(page: Page, node: PageNode, { element, effect, args, submits }: Step): Omit<Call, "tool">[] {
  const own = { effect, args, target: targetAt(page, node) };
  const buttons = submits && isField(node) ? submitTargets(page, node) : [];
  if ("key" in args) return buttons.length > 0 ? buttons.map((target) => ({ target, args })) : [own];
  if (buttons.length > 0) return [own, ...buttons.map((target) => ({ target, args: { submit: true } }))];
  // A space typed at a button presses it, and filling a switch clicks it.
  const types = "text" in args || "value" in args;
  const presses = submits || (element === "focused" && !isField(node)) || (types && isPressed(own.target));
  return [presses ? { ...own, args: { ...args, submit: true } } : own];
}

function keyOf({ name, args }: Request): string {
  return JSON.stringify([name, args]);
}

export function isError(result: unknown): boolean {
  return isObject(result) && result.isError === true;
}

function textOf(result: unknown): string {
  const content = recordsIn(isObject(result) && result.content);
  return content.flatMap((block) => (typeof block.text === "string" ? [block.text] : [])).join("\n");
}
