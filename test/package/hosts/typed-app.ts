import { createGuard, GuardError, type Verdict } from "umbra-guard";
import "umbra-guard/worker";

const session = await (await createGuard({ engine: "cpu" })).startSession({ task: "Pay the bill" });
export const verdict: Verdict = await session.assess({ tool: "pay", args: {} });
export const total: number = (await session.observe({ result: { total: 1 } })).clean.total;
export const isClosed = (error: unknown) => error instanceof GuardError && error.code === "closed";

// @ts-expect-error: there is no such engine.
await createGuard({ engine: "tpu" });
