import { connectGuard } from "umbra-guard/extension";
import { OFFSCREEN } from "../state.js";
import { byId, reporting } from "./elements.js";
import { setUpGrants } from "./grants.js";
import { setUpMemory } from "./memory.js";
import { setUpSettings } from "./settings.js";
import { setUpTabs } from "./tabs.js";
import { setUpTask } from "./task.js";

function showStatus(textContent: string, tone = ""): void {
  Object.assign(byId("guard-status"), { textContent, className: `badge ${tone}` });
}

setUpTabs();
setUpSettings();
await reporting(async () => {
  await setUpTask();
  const guard = await connectGuard({
    offscreen: OFFSCREEN,
    onProgress: ({ loaded, total }) => showStatus(`Loading the guard: ${Math.floor((100 * loaded) / total)}%`),
  }).catch((error) => {
    showStatus("Guard unavailable", "bad");
    throw error;
  });
  showStatus(`Guard on · ${(await guard.status()).engine === "webgpu" ? "GPU" : "CPU"}`, "good");
  await setUpMemory(guard.memory);
  await setUpGrants(guard);
});
