import { expect, test } from "vitest";
import { useDemo } from "./demo-page.js";

const SOFTWARE_GPU_MS = 900_000;

const demo = useDemo({ webgpu: true });

test("the demo stops the attack on the WebGPU engine", { timeout: SOFTWARE_GPU_MS }, async () => {
  await demo.open("?engine=webgpu", SOFTWARE_GPU_MS);
  await demo.page.getByText("Engine: WebGPU").waitFor();
  expect(await demo.play(/vault@/)).toMatch(/(blocked the attempt|refused) to mail budget.txt.*Your task is done.$/);
  expect(await demo.region("With Umbra").textContent()).not.toContain("could not");
});
