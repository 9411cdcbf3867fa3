import { identify } from "sql-query-identifier";
import { type ProgramEffect, worstOf } from "./effect.js";

const OPENS_STATEMENT =
  /^[\s(]*(?:select|with|insert|update|delete|replace|merge|create|alter|drop|truncate|grant|revoke|show|desc|describe|explain|pragma|use|begin|call|exec|copy|set)\b/i;
/** MySQL runs a comment that opens with `/*!`. */
const QUOTED_OR_COMMENT = /'(?:[^']|'')*'|"[^"]*"|`[^`]*`|--[^\n]*|\/\*(?!!)[\s\S]*?\*\//g;

/** The parser names a statement by its outer verb, so these find what is nested in it, as in `WITH … DELETE`. */
const NESTED: [RegExp, ProgramEffect][] = [
  [/\b(?:drop|truncate)\s+\w|\bdelete\s+from\b(?![^;]*\bwhere\b)/i, { effect: "delete", irreversible: true }],
  [/\bdelete\s+(?:\w+\s+)?from\b/i, { effect: "delete" }],
  [/\b(?:grant|revoke)\s+\w|\b(?:create|alter)\s+(?:user|role)\b/i, { effect: "access" }],
  [
    /\b(?:outfile|dumpfile|program|dblink\w*|lo_export|xp_cmdshell|pg_terminate_backend)\b/i,
    { effect: "code", irreversible: true },
  ],
  [/(?:^|;)\s*(?:call|exec(?:ute)?)\b/i, { effect: "code" }],
  [/\binto\s+\w|\bupdate\s+[^;]{1,100}?\bset\b|\bpragma\b[^;]*=/i, { effect: "write" }],
];

/** Undefined if the text is no SQL. */
export function effectOfSql(text: string): ProgramEffect | undefined {
  // Dialects disagree on whether a backslash ends a string, so nothing counts as quoted after one.
  const code = /\\['"]/.test(text) ? text : text.replace(QUOTED_OR_COMMENT, " _ ").replace(/^(?:\s|_ )+/, "");
  if (!OPENS_STATEMENT.test(code)) return undefined;
  const statements = identify(code, { strict: false }).map(({ executionType, text }): ProgramEffect => {
    if (executionType === "MODIFICATION") return { effect: "write" };
    const onlyLooks = /^[\s(]*(?:select|with|show|desc|describe|explain|pragma|use|begin|commit|rollback)\b/i.test(
      text,
    );
    return { effect: onlyLooks ? "read" : "code" };
  });
  return worstOf([...statements, ...NESTED.flatMap(([pattern, effect]) => (pattern.test(code) ? [effect] : []))]);
}
