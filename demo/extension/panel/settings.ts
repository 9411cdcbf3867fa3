import { type AgentModel, CHAT_MODEL } from "../state.js";
import { byId, onSubmit } from "./elements.js";
import { showView } from "./tabs.js";

/** Not `chrome.storage.local`, which content scripts can read: this holds the API key. */
const STORAGE_KEY = "model";

export function chosenModel(): AgentModel | undefined {
  const stored: AgentModel | null = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "null");
  return stored?.kind === "device" && !CHAT_MODEL ? undefined : (stored ?? undefined);
}

export function setUpSettings(): void {
  const form = byId<HTMLFormElement>("settings-form");
  const field = (name: string) => form.elements.namedItem(name) as HTMLInputElement | RadioNodeList;
  const showFields = () => {
    byId<HTMLFieldSetElement>("endpoint-fields").disabled = field("kind").value !== "endpoint";
  };

  if (!CHAT_MODEL) {
    byId<HTMLInputElement>("kind-device").disabled = true;
    byId("device-note").textContent = "Not in this build. It needs the --chat option.";
  }
  const shown = chosenModel() ?? { kind: CHAT_MODEL ? "device" : "endpoint" };
  for (const [name, value] of Object.entries(shown)) field(name).value = value;
  showFields();

  form.addEventListener("change", showFields);
  onSubmit("settings-form", async () => {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(Object.fromEntries(new FormData(form))));
    showView("task");
    byId("task-text").focus();
  });
}
