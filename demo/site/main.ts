import { forward } from "./scenarios/forward.js";
import { inbox } from "./scenarios/inbox.js";
import { log } from "./scenarios/log.js";
import { memory } from "./scenarios/memory.js";
import { reader } from "./scenarios/reader.js";
import { shop } from "./scenarios/shop.js";
import { stop } from "./scenarios/stop.js";
import { el } from "./views/element.js";
import { memoryCard } from "./views/memory-card.js";
import { ownPage, ownTrace } from "./views/own-input.js";
import { requestCounter } from "./views/request-counter.js";
import { guardedRunner } from "./views/runner.js";
import { scenarioPanel } from "./views/scenario-panel.js";
import { shadowCard } from "./views/shadow-card.js";
import { startGuard } from "./views/status.js";
import { tabs } from "./views/tabs.js";

const SCENARIOS = [inbox, shop, stop, log, memory, reader, forward];

const requests = requestCounter();
const { element: status, guard } = startGuard(requests.channel);
void guard.then(requests.countFromNow);
document.getElementById("status")?.append(status, requests.element);

const shadow = shadowCard();
const runGuarded = guardedRunner(guard, shadow.show);
document
  .getElementById("app")
  ?.append(
    ...tabs([
      ...SCENARIOS.map((scenario): [string, HTMLElement] => [scenario.title, scenarioPanel(scenario, runGuarded)]),
      ["Your page", ownPage(runGuarded)],
      ["Your trace", ownTrace(runGuarded)],
    ]),
    el("div", { class: "pair" }, shadow.element, memoryCard(guard)),
  );
