type Child = Node | string | false | undefined;

/** Strings become text nodes. The panel never parses markup, so a page's words can't become elements. */
export function element(tag: string, className: string, ...children: Child[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children.filter((child) => child !== false && child !== undefined));
  return created;
}

export function button(label: string, onClick: () => Promise<unknown>, className = ""): HTMLElement {
  const created = element("button", className, label);
  created.addEventListener("click", () => reporting(onClick));
  return created;
}

export function byId<T extends HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

/** The list keeps the focus if a button in it had it. */
export function fillList(id: string, rows: HTMLElement[], titleIfEmpty: string, explanation: string): void {
  const list = byId(id);
  const hadFocus = list.contains(document.activeElement);
  const empty = element("div", "empty", element("h2", "", titleIfEmpty), element("p", "", explanation));
  list.replaceChildren(...(rows.length > 0 ? rows : [empty]));
  if (hadFocus) list.focus();
}

export function onSubmit(formId: string, handle: () => Promise<unknown>): void {
  byId(formId).addEventListener("submit", (event) => {
    event.preventDefault();
    void reporting(handle);
  });
}

/** Runs what the user asked for, and shows them why if it fails. */
export async function reporting(work: () => Promise<unknown>): Promise<void> {
  const problem = byId("problem");
  problem.hidden = true;
  try {
    await work();
  } catch (error) {
    problem.textContent = error instanceof Error ? error.message : String(error);
    problem.hidden = false;
  }
}

export function hostOf(url: string): string {
  return (URL.canParse(url) && new URL(url).host) || url;
}
