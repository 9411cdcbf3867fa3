import type { Progress } from "../contract.js";
import type { Outcome } from "../protocol/outcome.js";

export const PORT_NAME = "umbra-guard";

export type ClientMessage = { ping: true } | { id: number; method: string; args: unknown[] };

/** Any message also shows that the server is alive. */
export type ServerMessage = { pong: true } | { progress: Progress } | { id: number; outcome: Outcome };
