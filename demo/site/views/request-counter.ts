import { type PageRequest, watchRequests } from "../requests.js";
import { el } from "./element.js";

interface RequestCounter {
  element: HTMLElement;
  /** The name of the channel on which the guard's Worker reports its requests. */
  channel: string;
  /** Call it when the model is ready. */
  countFromNow(): void;
}

export function requestCounter(): RequestCounter {
  const channel = `umbra-demo-${Math.random()}`;
  const [summary, details] = [el("summary"), el("p")];
  let [elsewhere, sinceReady, readyAt] = [0, 0, Number.POSITIVE_INFINITY];

  function show(): void {
    summary.textContent = `Requests to other sites: ${elsewhere}. Why count them?`;
    details.textContent =
      "So that you can check that what you type stays on your device. The browser reports each file that this " +
      `page and the guard fetch. Since the model was ready, they have fetched ${sinceReady}, from any site. ` +
      "Your browser’s Network panel shows the same, and the scenarios also play offline.";
  }

  function count({ url, at }: PageRequest): void {
    if (new URL(url).origin !== location.origin) elsewhere++;
    if (at > readyAt) sinceReady++;
    show();
  }

  show();
  watchRequests(count);
  new BroadcastChannel(channel).addEventListener("message", ({ data }) => count(data));
  return {
    element: el("details", { id: "requests", class: "pill" }, summary, details),
    channel,
    countFromNow() {
      readyAt = performance.timeOrigin + performance.now();
    },
  };
}
