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

/** Past this many scalars a string is read as prose, which needs far less memory. */
export const MOST_SCALARS = 400_000;
