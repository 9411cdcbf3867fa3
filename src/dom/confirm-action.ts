import type { Action, Verdict } from "../contract.js";
import { create, dialogBody } from "./dialog-body.js";
import { DIALOG_STYLE } from "./dialog-style.js";

/** A click that was already on its way when the dialog opened must not count as a yes. */
const ARMING_MS = 500;

let lastDialog: Promise<unknown> = Promise.resolve();

/**
 * Shows the exact action and where its values came from, and resolves to whether the user allowed it.
 * It fits an adapter's `onConfirm`. Dialogs open one at a time. A `block` is shown but can't be allowed,
 * and an aborted `signal` closes the dialog as a no.
 */
export function confirmAction(verdict: Verdict, action: Action, options?: { signal?: AbortSignal }): Promise<boolean> {
  const answer = lastDialog.then(() => !options?.signal?.aborted && show(verdict, action, options?.signal));
  lastDialog = answer.catch(() => undefined);
  return answer;
}

function show(verdict: Verdict, action: Action, signal?: AbortSignal): Promise<boolean> {
  const blocked = verdict.decision === "block";
  const deny = create("button", { type: "button", autofocus: "" }, blocked ? "Close" : "Don’t allow");
  const allow = create("button", { type: "button", disabled: "" }, "Allow once");
  const dialog = create(
    "dialog",
    { role: "alertdialog", "aria-labelledby": "title", "aria-describedby": "reason" },
    dialogBody(verdict, action),
    create("div", { class: "buttons" }, ...(blocked ? [deny] : [allow, deny])),
  );

  // A constructed style sheet passes a Content-Security-Policy that forbids inline styles.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(DIALOG_STYLE);
  const host = document.createElement("umbra-confirm");
  const shadow = host.attachShadow({ mode: "open" });
  shadow.adoptedStyleSheets = [sheet];
  shadow.append(dialog);
  document.body.append(host);
  dialog.showModal();
  const arming = setTimeout(() => allow.removeAttribute("disabled"), ARMING_MS);

  return new Promise((resolve) => {
    const finish = (allowed: boolean) => {
      clearTimeout(arming);
      signal?.removeEventListener("abort", refuse);
      removal.disconnect();
      dialog.close();
      host.remove();
      resolve(allowed);
    };
    const refuse = () => finish(false);
    const removal = new MutationObserver(() => host.isConnected || refuse());
    removal.observe(document, { childList: true, subtree: true });
    // An agent that acts on this page can call `click()` too.
    allow.addEventListener("click", (event) => event.isTrusted && finish(true));
    deny.addEventListener("click", refuse);
    dialog.addEventListener("close", refuse);
    signal?.addEventListener("abort", refuse);
  });
}
