import fc from "fast-check";
import { test } from "vitest";
import { PROPERTIES } from "./properties.js";

test.each(Object.entries(PROPERTIES))("%s", async (_, property) => {
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
