import type { Answer } from "../checkpoint/options.js";
import type { Action, Verdict } from "../contract.js";
import { createQueue } from "../protocol/queue.js";
import { create, dialogBody } from "./dialog-body.js";
import { DIALOG_STYLE } from "./dialog-style.js";

export interface DialogOptions {
  /** Closes the dialog as a no. */
  signal?: AbortSignal;
}

/** A click that was already on its way when the dialog opened must not count as a yes. */
const ARMING_MS = 500;

const inTurn = createQueue();

/**
 * Shows the exact action and where its values came from, and resolves to the user's answer: a no, a yes for
 * this call, or `{ always }` if the verdict offers a grant. It fits an adapter's `onConfirm`.
 * Dialogs open one at a time. A `block` is shown but can't be allowed.
 */
export function askUser(verdict: Verdict, action: Action, options?: DialogOptions): Promise<Answer> {
  return inTurn(() => !options?.signal?.aborted && show(verdict, action, options?.signal));
}

/** `askUser` without "always allow", for a host that has no place to list and withdraw grants. */
export async function confirmAction(verdict: Verdict, action: Action, options?: DialogOptions): Promise<boolean> {
  return (await askUser({ ...verdict, grant: undefined }, action, options)) === true;
}

function show(verdict: Verdict, action: Action, signal?: AbortSignal): Promise<Answer> {
  const yeses = new Map<HTMLButtonElement, Answer>();
  const yes = (label: string, answer: Answer): HTMLButtonElement => {
    const button = create("button", { type: "button", disabled: "" }, label);
    yeses.set(button, answer);
    return button;
  };
  const blocked = verdict.decision === "block";
  const deny = create("button", { type: "button", autofocus: "" }, blocked ? "Close" : "Don’t allow");
  const body = dialogBody(verdict, action);
  if (verdict.grant && !blocked) {
    const always = [yes("Allow for this task", { always: "session" }), yes("Always allow", { always: "forever" })];
    body.append(
      create("h3", {}, "To stop being asked"),
      create("p", {}, "This would cover ", create("bdi", {}, verdict.grant), "."),
      create("div", { class: "always" }, ...always),
    );
  }
  const dialog = create(
    "dialog",
    { role: "alertdialog", "aria-labelledby": "title", "aria-describedby": "reason" },
    body,
    create("div", { class: "buttons" }, ...(blocked ? [deny] : [yes("Allow once", true), deny])),
  );

  const host = mount(dialog);
  const arming = setTimeout(() => {
    for (const button of yeses.keys()) button.disabled = false;
  }, ARMING_MS);

  return new Promise((resolve) => {
    const finish = (answer: Answer) => {
      clearTimeout(arming);
      signal?.removeEventListener("abort", refuse);
      removal.disconnect();
      dialog.close();
      host.remove();
      resolve(answer);
    };
    const refuse = () => finish(false);
    const removal = new MutationObserver(() => host.isConnected || refuse());
    removal.observe(document, { childList: true, subtree: true });
    // An agent that acts on this page can call `click()` too.
    for (const [button, answer] of yeses)
      button.addEventListener("click", (event) => event.isTrusted && finish(answer));
    deny.addEventListener("click", refuse);
    dialog.addEventListener("close", refuse);
    signal?.addEventListener("abort", refuse);
  });
}

/** Opens the dialog in a shadow root, where the page's styles don't reach it. Returns the root's host. */
function mount(dialog: HTMLDialogElement): HTMLElement {
  // A constructed style sheet passes a Content-Security-Policy that forbids inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(DIALOG_STYLE);
  const host = document.createElement("umbra-confirm");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(dialog);
  document.body.append(host);
  dialog.showModal();
  return host;
}
