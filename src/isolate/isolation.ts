import type { Call, RawResult } from "../checkpoint/call.js";
import type { Isolation, IsolationHost, Reply } from "../checkpoint/isolation.js";
import { WITHHELD } from "../checkpoint/messages.js";
import { reportFailure } from "../checkpoint/options.js";
import { GuardError, messageOf } from "../errors.js";
import { isObject } from "../protocol/is-object.js";
import { REVEAL_TOOL } from "../protocol/marks.js";
import { nodeFor, startExtraction } from "./extraction.js";
import { compileIntent, type Intent } from "./intent/compile-intent.js";
import type { JsonObject } from "./json.js";
import { checkOptions } from "./options.js";
import { readResult } from "./read-result.js";
import { namedAccess, readOnlyAccess } from "./reader-access.js";
import { ask } from "./references/ask.js";
import { presenter } from "./references/present.js";
import { reveal, revealCall } from "./references/reveal.js";
import { createReferences, type Provenance } from "./references/service.js";
import { ASK_TOOL, ISOLATION_INSTRUCTIONS, REFERENCE_TOOLS } from "./references/tools.js";
import { failure, notRun, replyOf } from "./replies.js";
import { hasFailed, resultOf, runCall, sourceOf } from "./run-call.js";
import { Source } from "./source/source.js";
import { withIntent } from "./tool-schema.js";
import type { IsolationOptions } from "./types.js";

const WAS_RUN = "The tool was run, so don't repeat a call that changes anything.";

/** The value of an adapter's `isolate` option: results go to readers, and the agent gets checked values and references. */
export function isolation(options: IsolationOptions = {}): Isolation {
  checkOptions(options, ["readerTools"]);
  return isolationWith(options);
}

export function isolationWith(options: IsolationOptions): Isolation {
  return {
    instructions: ISOLATION_INSTRUCTIONS,
    tools: REFERENCE_TOOLS,
    withIntent: (schema) => withIntent(schema),
    async gatedCall(call) {
      if (call.tool === REVEAL_TOOL) return revealCall(call);
      const parsed = call.tool === ASK_TOOL ? undefined : takeIntent(call);
      return parsed && "intent" in parsed ? { ...call, args: parsed.args, intent: parsed.intent.text } : undefined;
    },
    async call(call, host) {
      if (call.tool === REVEAL_TOOL) return unlessGuardFails(host, reveal(call, host));
      const parsed = takeIntent(call);
      if (!("intent" in parsed)) return parsed;
      if (call.tool === ASK_TOOL) return unlessGuardFails(host, ask(parsed.args, parsed.intent, host, options));
      return callTool(call, parsed, host, options);
    },
  };
}

interface Parsed {
  args: JsonObject;
  intent: Intent;
}

function takeIntent({ args: input }: Call): Parsed | Reply {
  const { intent, ...args } = isObject(input) ? input : ({} as JsonObject);
  try {
    return { args, intent: compileIntent(intent, "model") };
  } catch (error) {
    return notRun(messageOf(error));
  }
}

async function callTool(
  call: Call,
  { args, intent }: Parsed,
  host: IsolationHost,
  options: IsolationOptions,
): Promise<Reply> {
  const { session, signal, tools } = host;
  const { readerTools } = options;
  const { resolve } = host.options;
  const access = readerTools
    ? namedAccess(
        tools.filter(({ name }) => readerTools.includes(name)),
        resolve,
      )
    : readOnlyAccess(session, tools, resolve);
  const root = nodeFor({ ...call, args }, intent);
  const extraction = startExtraction({ session, signal, access, run: (each) => host.run(each) }, options, root);

  const first = await runCall(extraction, root);
  if (!first.ran) {
    extraction.update(root, { state: "denied", detail: first.verdict?.reason ?? first.message });
    return failure("denied", first.message);
  }
  const provenance = { source: first.url ?? call.tool, callId: first.action.callId };
  const present = presenter(extraction, intent, provenance);
  const read = async (): Promise<Reply> => {
    const job = { extraction, node: root, intent, trace: [root.action], present };
    const outcome = await readResult(job, async () => sourceOf(first));
    if (outcome.ok) return replyOf(outcome);
    if (!first.scan) return failure(outcome.error, WITHHELD);
    const whole = `Its text is ${await referenceToWhole(first, host, provenance)}`;
    if (hasFailed(first)) return failure("unavailable", "The tool was run, and reported an error.", whole);
    return replyOf(outcome, WAS_RUN, whole);
  };
  return unlessGuardFails(host, read(), WAS_RUN);
}

/** So that the agent can ask again without running the tool again. */
async function referenceToWhole(ran: RawResult, { session }: IsolationHost, provenance: Provenance): Promise<string> {
  const text = new Source(resultOf(ran), ran, []).text("raw");
  const [mark = ""] = await createReferences(session, [text], provenance);
  return mark;
}

async function unlessGuardFails({ options }: IsolationHost, reply: Promise<Reply>, note?: string): Promise<Reply> {
  try {
    return await reply;
  } catch (error) {
    if (!(error instanceof GuardError)) throw error;
    if (error.code === "unknown-reference") return failure("invalid", error.message);
    reportFailure(error, options);
    return failure("unavailable", "The safety check failed, so nothing can be shown.", note);
  }
}
