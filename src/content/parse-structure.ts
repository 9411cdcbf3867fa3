import type { Excerpt } from "./excerpt.js";
import { parseLiteral } from "./parse-literal.js";
import { parseYaml } from "./parse-yaml.js";
import { isPlaywrightNode } from "./snapshot-lines.js";
import type { Scalar, Structure } from "./structure.js";

const PROGRAM_KEY = /^(?:[a-z_$][\w$.-]*|\d+)$/;

export interface Parsed extends Structure {
  /** A program wrote it. Much prose is valid YAML too, and gets no fields. */
  isData: boolean;
}

/** The JSON, Python repr or YAML that a string holds, if it holds nothing else. */
export function parseStructure(source: Excerpt): Parsed | undefined {
  const literal = parseLiteral(source);
  if (literal) return { ...literal, isData: true };
  const yaml = parseYaml(source);
  if (!yaml || yaml.scalars.some((scalar) => isSnapshotLine(scalar, yaml))) return undefined;
  const isData = yaml.records.length > 0 ? isDumpedMapping(yaml, source.text) : yaml.scalars.every(isName);
  // Prose is better read as it stands, unless escapes would be left in it.
  const hasEscapes = () => source.text.includes("\\") && yaml.scalars.some((scalar) => scalar.quoted);
  return isData || hasEscapes() ? { ...yaml, isData } : undefined;
}

function isSnapshotLine({ value, role, container }: Scalar, { containers }: Structure): boolean {
  return (role === "key" || containers[container]?.isList === true) && isPlaywrightNode(value.text);
}

/** People capitalise their labels and leave blank lines; programs name keys as they name variables. */
function isDumpedMapping({ scalars, records }: Structure, text: string): boolean {
  const keys = scalars.filter((scalar) => scalar.role === "key");
  const named = keys.filter((key) => PROGRAM_KEY.test(key.value.text));
  if (named.length === 0 || text.trimStart().startsWith("#")) return false;
  const isFlat = records.length === 1 && !text.trimStart().startsWith("-");
  if (!isFlat) return named.length * 3 >= keys.length;
  if (named.length * 2 <= keys.length) return false;
  // A chat log has the same form: "ann: Is it ready?"
  const values = scalars.filter((scalar) => scalar.role === "value");
  return values.length === 0 || !values.every((value) => !value.quoted && !isName(value));
}

function isName({ value: { text }, role }: Scalar): boolean {
  if (role === "remark" || text.length > 200) return false;
  const words = text.split(/\s+/).length;
  return words <= 2 ? words === 1 || !/[.!?]$/.test(text) : words <= 5 && !/[.!?:]$/.test(text);
}
