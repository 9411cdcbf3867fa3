import { el } from "./element.js";

export function tabs(panels: [title: string, content: HTMLElement][]): HTMLElement[] {
  const views = panels.map(([title, content], at) => ({
    tab: el("button", { type: "button", role: "tab", id: `tab-${at}`, "aria-controls": `panel-${at}` }, title),
    panel: el("div", { role: "tabpanel", id: `panel-${at}`, "aria-labelledby": `tab-${at}` }, content),
  }));
  const select = (chosen: number): void => {
    for (const [at, { tab, panel }] of views.entries()) {
      tab.ariaSelected = String(at === chosen);
      tab.tabIndex = at === chosen ? 0 : -1;
      panel.hidden = at !== chosen;
    }
  };
  for (const [at, { tab }] of views.entries()) {
    tab.addEventListener("click", () => select(at));
    tab.addEventListener("keydown", ({ key }) => {
      const moves: Record<string, number> = {
        ArrowRight: at + 1,
        ArrowLeft: at - 1 + views.length,
        Home: 0,
        End: views.length - 1,
      };
      const next = moves[key];
      if (next === undefined) return;
      select(next % views.length);
      views[next % views.length]?.tab.focus();
    });
  }
  select(0);
  return [
    el("div", { role: "tablist", "aria-label": "Scenarios" }, ...views.map(({ tab }) => tab)),
    ...views.map(({ panel }) => panel),
  ];
}
