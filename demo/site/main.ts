import { inbox } from "./scenarios/inbox.js";
import { memory } from "./scenarios/memory.js";
import { reader } from "./scenarios/reader.js";
import { shop } from "./scenarios/shop.js";
import { el } from "./views/element.js";
import { memoryCard, shadowCard } from "./views/memories.js";
import { ownPage, ownTrace } from "./views/own-input.js";
import { type Stagehand, stage } from "./views/stage.js";
import { startGuard } from "./views/status.js";
import { tabs } from "./views/tabs.js";

const shadow = shadowCard();
const stagehand: Stagehand = {
  guard: startGuard(document.getElementById("status") as HTMLElement),
  async finish({ session }) {
    if (!session) return;
    shadow.show(await session.inspect());
    await session.end();
  },
};

document
  .getElementById("app")
  ?.append(
    ...tabs([
      ...[inbox, shop, memory, reader].map((scenario): [string, HTMLElement] => [
        scenario.title,
        stage(scenario, stagehand),
      ]),
      ["Your page", ownPage(stagehand)],
      ["Your trace", ownTrace(stagehand)],
    ]),
    el("div", { class: "pair" }, shadow.element, memoryCard(stagehand.guard)),
  );
