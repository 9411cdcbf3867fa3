import { createGuard } from "umbra-guard";
import { play } from "./scenario.js";

globalThis.host = {
  async play({ ownWorker } = {}) {
    const worker = ownWorker ? new Worker(new URL("./own-worker.js", import.meta.url), { type: "module" }) : undefined;
    return play(await createGuard({ worker }));
  },
  startOnWebGpu: async () => (await createGuard({ engine: "webgpu" })).status(),
};
