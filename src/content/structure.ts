import type { Excerpt, Range } from "./excerpt.js";

/** JSON, YAML or a Python repr, flattened so that nothing downstream recurses. */
export interface Structure {
  scalars: Scalar[];
  /** As `Content.records`. */
  records: number[];
  containers: Container[];
}

/** A list or a mapping. */
export interface Container {
  /** The container that holds it, or -1. */
  parent: number;
  key: string | undefined;
  isList: boolean;
  /** How many scalars come before it. */
  position: number;
}

export interface Scalar {
  value: Excerpt;
  /** `remark` is text beside the data: a comment, a class name. */
  role: "value" | "key" | "remark";
  key: string | undefined;
  /** The innermost mapping that holds it, or -1. */
  record: number;
  container: number;
  quoted: boolean;
  /** Where an unquoted YAML scalar is written, since part of one can't be cut without quoting the rest. */
  written?: Range;
}

const MOST_PARTS = 400_000;
const FEW_PARTS = 10_000;
const DENSEST = 5;

/** A structure of too many or too tiny parts is read as prose, which needs far less time and memory. */
export function isCrowded(parts: number, offset: number): boolean {
  return parts > MOST_PARTS || (parts > FEW_PARTS && parts * DENSEST > offset);
}
