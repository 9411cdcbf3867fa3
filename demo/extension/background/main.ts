import { isOwnPage } from "umbra-guard/extension";
import { type Command, WAKE } from "../state.js";
import { obey } from "./runner.js";

// The click also grants `activeTab`, which a task may be waiting for.
chrome.action.onClicked.addListener(({ windowId }) => {
  chrome.sidePanel.open({ windowId }).catch(console.warn);
  void obey({ type: "resume" });
});

// A command sets a task or approves an action, so it must never come from a content script.
chrome.runtime.onMessage.addListener((command: Command | typeof WAKE, sender, respond) => {
  if (!isOwnPage(sender)) return respond({ error: "Only the side panel may give commands." });
  if (command === WAKE) return respond({});
  obey(command).then(
    () => respond({}),
    (error) => respond({ error: error instanceof Error ? error.message : String(error) }),
  );
  return true;
});

void obey({ type: "resume" });
