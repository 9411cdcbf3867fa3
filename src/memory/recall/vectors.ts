import { bytesOfBase64 } from "../../protocol/base64.js";

/** An embedding in signed bytes: a quarter of the size, and the same cosines to about three places. */
export interface Vector {
  bytes: Int8Array;
  length: number;
}

export function quantise(embedding: Float32Array): Vector {
  const largest = embedding.reduce((most, value) => Math.max(most, Math.abs(value)), Number.MIN_VALUE);
  return vectorOf(new Int8Array(embedding.map((value) => Math.round((value / largest) * 127))));
}

export function cosine(a: Vector, b: Vector): number {
  return a.bytes.length === b.bytes.length ? dot(a.bytes, b.bytes) / (a.length * b.length || 1) : 0;
}

export function toBase64({ bytes }: Vector): string {
  return btoa(String.fromCharCode(...new Uint8Array(bytes)));
}

export function fromBase64(text: string): Vector {
  return vectorOf(new Int8Array(bytesOfBase64(text) ?? []));
}

function vectorOf(bytes: Int8Array): Vector {
  return { bytes, length: Math.sqrt(dot(bytes, bytes)) };
}

function dot(a: Int8Array, b: Int8Array): number {
  let sum = 0;
  for (let index = 0; index < a.length; index++) sum += (a[index] as number) * (b[index] as number);
  return sum;
}
