/** The guard's Worker, which also tells the page of its requests. */

import "umbra-guard/worker";
import { watchRequests } from "./requests.js";

const channel = new BroadcastChannel(self.name);
watchRequests((request) => channel.postMessage(request));
