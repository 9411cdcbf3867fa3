import type { IsolationHost, Reply } from "../../checkpoint/isolation.js";
import { nodeFor, startExtraction } from "../extraction.js";
import type { Intent } from "../intent/compile-intent.js";
import type { JsonObject } from "../json.js";
import { readResult } from "../read-result.js";
import { NO_ACCESS } from "../reader-access.js";
import { notRun, replyOf } from "../replies.js";
import { Source } from "../source/source.js";
import type { ReaderOptions } from "../types.js";
import { presenter } from "./present.js";
import { detached, serviceOf } from "./service.js";
import { ASK_TOOL, markIn, NO_MARK } from "./tools.js";

/** A reader with no tools answers a typed question about a reference's text. */
export async function ask(
  args: JsonObject,
  declared: Intent,
  host: IsolationHost,
  options: ReaderOptions,
): Promise<Reply> {
  const { session, signal } = host;
  const mark = markIn(args);
  const { question = "" } = args;
  if (!mark) return notRun(NO_MARK);
  if (typeof question !== "string") return notRun("question must be text.");
  const reference = await serviceOf(session).readReference(session.id, mark);
  const { text, kind } = reference;
  const provenance = kind === "cut" ? detached(reference, "flagged") : reference;

  const description = [question, declared.shape.description].filter(Boolean).join(" ");
  const intent = { ...declared, shape: { ...declared.shape, ...(description && { description }) } };
  const node = nodeFor({ tool: ASK_TOOL, args: {} }, intent);
  const extraction = startExtraction({ session, signal, access: NO_ACCESS, run: host.run }, options, node);
  // Whoever wrote the text may have made it look like a tool's record.
  const present = presenter(extraction, intent, provenance, { hasRecords: false });
  const outcome = await readResult({ extraction, node, intent, trace: [node.action], present }, async () => {
    const spans = await extraction.screen(text);
    extraction.update(node, { flagged: spans.length > 0 });
    return new Source(text, { format: "text" }, spans);
  });
  return replyOf(outcome);
}
