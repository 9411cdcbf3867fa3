import * as z from "zod";
import { linkOf } from "../client/link.js";
import type { Session, Span, Tool } from "../contract.js";
import { GuardError, type GuardErrorCode } from "../errors.js";
import { parse } from "../session/parse.js";
import { type ChosenReader, checkReader, deviceReader, hostReader } from "./readers/choose-reader.js";
import type { CallNode, ExtractError, ExtractOptions, IsolationLimits, IsolationOptions } from "./types.js";

/** What all the readers under one `extract` share. */
export interface Extraction {
  session: Session;
  options: ExtractOptions;
  limits: IsolationLimits;
  signal: AbortSignal;
  left: { calls: number; restarts: number };
  /** Calls that were denied, so that the user is not asked about one twice. */
  denied: Set<string>;
  reader(): Promise<ChosenReader | undefined>;
  tools(): Promise<Tool[]>;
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

const count = z.int().min(0);
const callback = z.custom((value) => typeof value === "function", "must be a function").optional();
const optionsSchema = z.object({
  confirm: callback,
  resolve: callback,
  describeResult: callback,
  onTree: callback,
  limits: z
    .strictObject({
      depth: count.default(3),
      calls: count.default(12),
      restarts: count.default(3),
      stringLength: count.default(2_000),
      window: z.int().min(100).default(24_000),
      readerMs: z.int().positive().default(120_000),
    })
    .prefault({}),
});

/** Returns the limits, with their defaults. */
export function checkOptions(session: Session, options: IsolationOptions): IsolationLimits {
  if (typeof session?.assess !== "function")
    throw new GuardError("invalid-input", "session must be a guard's session.");
  const { limits } = parse(optionsSchema, options, "options");
  checkReader(options.reader);
  return limits;
}

export function startExtraction(session: Session, options: ExtractOptions, root: CallNode): Extraction {
  const limits = checkOptions(session, options);
  const link = linkOf(session);
  let sessionTools: Promise<Tool[]> | undefined;
  return {
    session,
    options,
    limits,
    signal: options.signal ?? new AbortController().signal,
    left: { calls: limits.calls, restarts: limits.restarts },
    denied: new Set(),
    reader: async () => (options.reader ? hostReader(options.reader, limits) : deviceReader(link?.service)),
    async tools() {
      // A model that called tools unasked would surprise a host whose `execute` knows only one action.
      if (options.tools || typeof options.reader !== "function") return options.tools ?? [];
      sessionTools ??= toolsOf(session);
      return sessionTools;
    },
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

export async function toolsOf(session: Session): Promise<Tool[]> {
  const link = linkOf(session);
  return link?.sessionId ? link.service.listTools(link.sessionId) : [];
}

export function nodeFor(action: CallNode["action"]): CallNode {
  return { action, state: "running", ran: false, flagged: false, restarts: 0, parts: 0, calls: [] };
}
