const KIB = 1024;
const MIB = 1024 * KIB;

/** Sizes are UTF-8 bytes. All fit a 1 GB heap, where the index of a text full of ids takes fifty times its size. */
export const LIMITS = {
  resultBytes: 8 * MIB,
  argumentBytes: MIB,
  messageBytes: MIB,
  attachmentBytes: 128 * MIB,
  nesting: 128,
  /** Strings, numbers and containers in one result or one action. */
  values: 500_000,
  tools: 2_000,
  idCharacters: 512,
  steps: 20_000,
  /** Of `SessionState.weight`: about 12 MB of text. */
  sessionWeight: 16_000_000,
  memoryItems: 100_000,
  memoryItemBytes: 64 * KIB,
  /** Of all items' texts and keys. */
  memoryCharacters: 32_000_000,
} as const;
