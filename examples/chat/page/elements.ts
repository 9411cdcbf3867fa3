type Child = Node | string | false | undefined;

/** Strings become text nodes, so a mail's words can't become markup. */
export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children.filter((child) => child !== false && child !== undefined));
  return created;
}

export function find<T extends HTMLElement>(selector: string): T {
  return document.querySelector(selector) as T;
}

export function showProblem(...children: (Node | string)[]): void {
  find("#problem").replaceChildren(...children);
}

/** A redraw may remove the button, so the focus goes to the message box. */
export function button(label: string, work: () => Promise<unknown>): HTMLElement {
  const created = element("button", "", label);
  created.addEventListener("click", async () => {
    showProblem();
    find("input").focus();
    await work().catch((error) => showProblem(error.message));
  });
  return created;
}
