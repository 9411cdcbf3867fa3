import type { Call } from "../../checkpoint/call.js";
import type { IsolationHost, Reply } from "../../checkpoint/isolation.js";
import type { Span } from "../../contract.js";
import { MARK, REVEAL_TOOL } from "../../protocol/marks.js";
import { failure, notRun } from "../replies.js";
import { createReferences, detached, serviceOf } from "./service.js";
import { markIn, NO_MARK } from "./tools.js";

export function revealCall({ args, callId }: Call): Call | undefined {
  const reference = markIn(args);
  return reference ? { tool: REVEAL_TOOL, args: { reference }, callId } : undefined;
}

/** Gives the agent a reference's text, if the gate or the user agrees. Flagged passages stay references. */
export async function reveal(call: Call, host: IsolationHost): Promise<Reply> {
  const { session, options } = host;
  const [mark, gated] = [markIn(call.args), revealCall(call)];
  if (!mark || !gated) return notRun(NO_MARK);
  const service = serviceOf(session);
  const reference = await service.readReference(session.id, mark);
  // The session has seen this text already. Observing it again would give it a second source.
  const outcome = await host.run(gated, () => "");
  if (!outcome.ran) return failure("denied", outcome.message);

  const { text } = reference;
  const [task] = (await session.inspect()).userMessages;
  const keepsFlagged = options.reportOnly || options.keepFlagged;
  const flagged = keepsFlagged ? [] : (await service.scan(text, { format: "text", task })).spans;
  const hidden = merged([...flagged, ...marksIn(text)]);
  const passages = hidden.map(({ start, end }) => text.slice(start, end));
  const marks = await createReferences(session, passages, detached(reference, "flagged"));
  const pieces = hidden.map(({ start }, index) => text.slice(hidden[index - 1]?.end ?? 0, start) + marks[index]);
  return { failed: false, value: { text: pieces.join("") + text.slice(hidden.at(-1)?.end ?? 0) } };
}

type Range = Pick<Span, "start" | "end">;

/** A mark inside the text is only text, so the agent must not get it as a mark. */
function marksIn(text: string): Range[] {
  return Array.from(text.matchAll(new RegExp(MARK, "g")), ({ index, 0: mark }) => ({
    start: index,
    end: index + mark.length,
  }));
}

function merged(ranges: Range[]): Range[] {
  const apart: Range[] = [];
  for (const { start, end } of ranges.toSorted((one, other) => one.start - other.start)) {
    const last = apart.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else if (start < end) apart.push({ start, end });
  }
  return apart;
}
