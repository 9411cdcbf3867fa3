import * as z from "zod";
import { refuseUnknownFields } from "../protocol/known-fields.js";
import { parse } from "../protocol/parse.js";
import { checkReader } from "./readers/choose-reader.js";
import type { IsolationLimits, ReaderOptions } from "./types.js";

export const GATE_OPTIONS = ["confirm", "resolve", "describeResult"];

const count = z.int().min(0);
const callback = z.custom((value) => typeof value === "function", "must be a function").optional();
const optionsSchema = z.object({
  confirm: callback,
  resolve: callback,
  describeResult: callback,
  onTree: callback,
  readerTools: z.array(z.string()).optional(),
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

/** `others` names what the caller takes beside the reader's options. */
export function checkOptions(options: ReaderOptions, others: string[]): void {
  limitsOf(options);
  refuseUnknownFields(options, ["reader", "onTree", "limits", ...others], "options");
  checkReader(options.reader);
}

export function limitsOf(options: ReaderOptions): IsolationLimits {
  return parse(optionsSchema, options, "options").limits;
}
