import { createGuard } from "umbra-guard";
import { play } from "./scenario.js";

// The guard is never closed, and has a subscriber: the process must end all the same.
const guard = await createGuard();
guard.memory.subscribe(() => {});
console.log(JSON.stringify(await play(guard)));
