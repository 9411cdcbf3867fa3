import type { Call, RawOutcome } from "../checkpoint/call.js";
import { linkOf } from "../client/link.js";
import type { Action, Session, Span } from "../contract.js";
import { GuardError, type GuardErrorCode } from "../errors.js";
import type { Intent } from "./intent/compile-intent.js";
import { limitsOf } from "./options.js";
import type { ReaderAccess } from "./reader-access.js";
import { type ChosenReader, deviceReader, hostReader } from "./readers/choose-reader.js";
import type { CallNode, ExtractError, IsolationLimits, ReaderOptions } from "./types.js";

/** How calls are made. */
interface Host {
  session: Session;
  access: ReaderAccess;
  signal?: AbortSignal;
  /** The checkpoint's path: assess, ask, run, observe. */
  run(call: Call): Promise<RawOutcome>;
}

/** What all the readers under one call share. */
export interface Extraction extends Required<Host> {
  limits: IsolationLimits;
  left: { calls: number; restarts: number };
  /** Calls that were denied, so that the user is not asked about one twice. */
  denied: Set<string>;
  reader(): Promise<ChosenReader | undefined>;
  screen(text: string): Promise<Span[]>;
  update(node: CallNode, change: Partial<CallNode>): void;
}

/** Ends the reading of one result. Only the code goes to the caller. */
export class Failure extends Error {
  readonly code: ExtractError;

  constructor(code: ExtractError, detail: string) {
    super(detail);
    this.code = code;
  }
}

const FAILURES: Partial<Record<GuardErrorCode, ExtractError>> = {
  "invalid-input": "invalid",
  "limit-exceeded": "budget",
  "engine-unavailable": "unavailable",
  "storage-failed": "unavailable",
};

/** Text that the guard could not screen or record does not cross. Other errors stay as they are. */
export function asFailure(error: unknown): unknown {
  const code = error instanceof GuardError && FAILURES[error.code];
  return code ? new Failure(code, error.message) : error;
}

export function startExtraction(host: Host, options: ReaderOptions, root: CallNode): Extraction {
  const { session, signal = new AbortController().signal } = host;
  const limits = limitsOf(options);
  const link = linkOf(session);
  return {
    ...host,
    signal,
    limits,
    left: { calls: limits.calls, restarts: limits.restarts },
    denied: new Set(),
    reader: async () => (options.reader ? hostReader(options.reader, limits) : deviceReader(link?.service)),
    async screen(text) {
      // A session that the host has wrapped has no link, and can screen only by observing.
      const scan = link
        ? link.service.scan(text, { format: "text" })
        : session.observe({ result: text, format: "text" });
      return (await scan).spans;
    },
    update(node, change) {
      Object.assign(node, change);
      options.onTree?.(structuredClone(root));
    },
  };
}

export function nodeFor(action: Action, { text: intent }: Intent): CallNode {
  return { action, intent, state: "running", ran: false, flagged: false, restarts: 0, parts: 0, calls: [] };
}
