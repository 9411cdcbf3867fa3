import { byId } from "./elements.js";

const tabs = [...document.querySelectorAll<HTMLElement>("[role=tab]")];

export function showView(name: "task" | "memory" | "settings"): void {
  select(byId(`${name}-tab`));
}

export function setUpTabs(): void {
  for (const [index, tab] of tabs.entries()) {
    tab.addEventListener("click", () => select(tab));
    tab.addEventListener("keydown", ({ key }) => {
      if (key !== "ArrowLeft" && key !== "ArrowRight") return;
      const next = tabs.at((index + (key === "ArrowLeft" ? -1 : 1)) % tabs.length) ?? tab;
      select(next);
      next.focus();
    });
  }
}

function select(chosen: HTMLElement): void {
  for (const tab of tabs) {
    tab.ariaSelected = String(tab === chosen);
    tab.tabIndex = tab === chosen ? 0 : -1;
    byId(tab.getAttribute("aria-controls") ?? "").hidden = tab !== chosen;
  }
}
