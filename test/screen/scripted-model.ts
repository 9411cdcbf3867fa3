import type { GuardModel, ModelInput, Reading } from "../../src/engines/guard-model.js";

/** A model that is sure of whatever matches `planted`, for tests of what the screen does around the model. */
export function scriptedModel(planted: RegExp, sureness = 0.99999, expected = 0): GuardModel & { seen: ModelInput[] } {
  const seen: ModelInput[] = [];
  return {
    engine: "cpu",
    seen,
    close: async () => {},
    async read(inputs) {
      for (const input of inputs) seen.push(input);
      return inputs.map(
        ({ first }) => ({ injection: planted.test(first) ? sureness : 0.0001, request: 0, expected }) as Reading,
      );
    },
  };
}
