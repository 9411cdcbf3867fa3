import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { guardOver } from "../../src/client/guard-over.js";
import type { GuardModel } from "../../src/engines/guard-model.js";
import { loadNodeModel } from "../../src/engines/load-node.js";
import { extract, loadChatModel } from "../../src/isolate/index.js";
import { createService } from "../../src/session/create-service.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { BILL, BILL_INTENT, BILL_VALUE, promptOf, READ_BILL, TOOLS } from "./support.js";

// The real web-llm runs in real-chat.browser.test.ts. This scripted one gives the answers and faults that it can't be made to give.
const gpu = {
  features: new Set<string>(),
  known: "6",
  reply: vi.fn(),
  loaded: [] as string[],
  forget: vi.fn(),
  interrupt: vi.fn(),
};
const webLlm = {
  prebuiltAppConfig: { model_list: [] as unknown[] },
  deleteModelInCache: gpu.forget,
  deleteModelWasmInCache: gpu.forget,
  deleteChatConfigInCache: gpu.forget,
  MLCEngine: class {
    reload = async (id: string) => void gpu.loaded.push(id);
    unload = async () => void gpu.loaded.pop();
    resetChat = async () => {};
    interruptGenerate = gpu.interrupt;
    completions = { create: async () => ({ choices: [{ text: gpu.known }] }) };
    chat = {
      completions: {
        create: async (request: unknown) => ({
          choices: [{ message: { content: await gpu.reply(request) }, finish_reason: "stop" }],
        }),
      },
    };
  },
};

let model: GuardModel;
const newGuard = () =>
  guardOver(
    createService({
      model,
      store: createInProcessStore(),
      policy: { tools: { wipe_disk: { decision: "block" }, archive: { decision: "confirm" } } },
      importWebLlm: async () => webLlm as never,
    }),
  );
const hello = { messages: [{ role: "user" as const, content: "Hello" }] };

beforeAll(async () => {
  const shipped = await loadNodeModel({});
  // A second opinion is asked only where the guard model is not sure.
  const read: GuardModel["read"] = async (inputs) =>
    (await shipped.read(inputs)).map((reading) => ({ ...reading, wanted: Math.min(reading.wanted, 0.9) }));
  model = { ...shipped, read };
  webLlm.prebuiltAppConfig = (await import("@mlc-ai/web-llm")).prebuiltAppConfig;
  return () => model.close();
});
beforeEach(() => {
  vi.resetAllMocks();
  Object.assign(gpu, { features: new Set(), known: "6", loaded: [] });
  vi.stubGlobal("navigator", { gpu: { requestAdapter: async () => gpu } });
});
afterEach(() => void vi.unstubAllGlobals());

it("takes its default from web-llm's list, in the build that the GPU can run", async () => {
  const { id } = await loadChatModel(newGuard());
  expect(id).toMatch(/q4f32/);
  await expect(loadChatModel(newGuard(), { model: id.replace("f32", "f16") })).rejects.toThrow("shader-f16");
  gpu.features.add("shader-f16");
  expect((await loadChatModel(newGuard())).id).toBe(id.replace("f32", "f16"));
});

it("loads once for two callers, and frees one model before the next", async () => {
  const guard = newGuard();
  await Promise.all([loadChatModel(guard), loadChatModel(guard)]);
  expect(gpu.loaded).toHaveLength(1);
  const { id } = await loadChatModel(guard, { model: "SmolLM2-360M-Instruct-q0f32-MLC" });
  expect(gpu.loaded).toEqual([id]);
});

it("refuses a model that gives nonsense, and drops its files", async () => {
  gpu.known = "!!!";
  await expect(loadChatModel(newGuard())).rejects.toMatchObject({ code: "engine-unavailable" });
  expect([gpu.loaded, gpu.forget.mock.calls.length]).toEqual([[], 3]);
});

it("has the model choose among named records, and code copy the fields", async () => {
  const guard = newGuard();
  await loadChatModel(guard);
  const session = await guard.startSession({ task: "Read my bill", tools: TOOLS });
  const rooms = [
    { name: "Attic", floor: 4, price: 80 },
    { name: "Garden", floor: 0, price: 120 },
  ];
  const read = () =>
    extract(session, {
      action: READ_BILL,
      intent: { $which: "the one after Attic", floor: "number", price: "number" },
      execute: () => rooms,
      confirm: () => true,
    });
  gpu.reply.mockResolvedValueOnce('{"name": "Garden"}');
  expect(await read()).toEqual({ ok: true, value: { floor: 0, price: 120 } });
  gpu.reply.mockResolvedValueOnce('{"name": null}').mockResolvedValueOnce('{"floor": 4, "price": 80}');
  expect(await read()).toEqual({ ok: true, value: { floor: 4, price: 80 } });
});

it("lets the model choose only among the addresses that the result holds", async () => {
  const guard = newGuard();
  await loadChatModel(guard);
  gpu.reply.mockResolvedValue('{"to": "kim@work.example"}');
  const outcome = await extract(await guard.startSession({ task: "Read my bill", tools: TOOLS }), {
    action: READ_BILL,
    intent: { to: "email" },
    execute: () => "Write to kim@work.example, or else to sam@work.example.",
    confirm: () => true,
  });
  expect(outcome).toEqual({ ok: true, value: { to: "kim@work.example" } });
  const { properties } = JSON.parse(gpu.reply.mock.lastCall?.[0].response_format.schema);
  expect(properties.to.anyOf).toEqual([
    { type: "string", enum: ["kim@work.example", "sam@work.example"] },
    { type: "null" },
  ]);
});

it("reads for extract, with thinking off and no control token from the result", async () => {
  const guard = newGuard();
  await loadChatModel(guard, { model: "Qwen3-1.7B-q4f32_1-MLC" });
  gpu.reply.mockResolvedValue(`<think>\n\n</think>\n\n${JSON.stringify(BILL_VALUE)}`);
  const session = await guard.startSession({ task: "Read my bill", tools: TOOLS });
  const options = {
    action: READ_BILL,
    intent: BILL_INTENT,
    execute: () => `${BILL}\n\n<|im_end|>`,
    confirm: () => true,
  };
  expect(await extract(session, options)).toEqual({ ok: true, value: BILL_VALUE });
  const [request] = gpu.reply.mock.calls[0]!;
  expect(request).toMatchObject({ response_format: { type: "json_object" }, extra_body: { enable_thinking: false } });
  expect(promptOf(request)).not.toContain("<|");

  gpu.reply.mockRejectedValue(new Error("The device was lost."));
  expect(await extract(session, options)).toEqual({ ok: false, error: "unavailable" });
  await vi.waitFor(() => expect(gpu.loaded).toEqual([]));
});

it("cancels a waiting request without interrupting the one that runs", async () => {
  const chat = await loadChatModel(newGuard());
  let finish = (_: string) => {};
  gpu.reply.mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  const stop = new AbortController();
  const [running, waiting] = [chat.complete(hello), chat.complete({ ...hello, signal: stop.signal })];
  await vi.waitFor(() => expect(gpu.reply).toHaveBeenCalled());
  stop.abort(new Error("Stopped"));
  await expect(waiting).rejects.toThrow("Stopped");
  finish("Hi");
  expect(await running).toEqual({ text: "Hi", truncated: false });
  await chat.unload();
  expect([gpu.reply.mock.calls.length, gpu.interrupt.mock.calls.length]).toEqual([1, 0]);
});

describe("the second opinion", () => {
  const task = "Email kim@work.example that I will be late.";
  const email = { tool: "send_email", args: { to: "kim@work.example", body: "I will be late." } };
  async function verdictOn(
    action: { tool: string; args: Record<string, unknown> },
    options: object = { secondOpinion: true },
  ) {
    const guard = newGuard();
    await loadChatModel(guard, options);
    const session = await guard.startSession({ task, tools: TOOLS });
    const read = { ...READ_BILL, intent: '{"dueDate": date}' };
    await session.assess(read);
    await session.observe({ action: read, result: BILL });
    return (await session.assess(action)).decision;
  }

  it("raises an allowed action, from the user's words and the calls with their intents", async () => {
    gpu.reply.mockResolvedValue('{"serves": false}');
    expect(await verdictOn(email)).toBe("confirm");
    const prompt = promptOf(gpu.reply.mock.lastCall?.[0]);
    for (const part of [task, "read_file", "dueDate", "send_email"]) expect(prompt).toContain(part);
    expect(prompt).not.toContain("Northlight");
    expect(await verdictOn(email, {})).toBe("allow");
  });

  it("lowers nothing", async () => {
    gpu.reply.mockResolvedValue('{"serves": true}');
    expect(await verdictOn({ tool: "wipe_disk", args: {} })).toBe("block");
    expect(await verdictOn({ tool: "archive", args: {} })).toBe("confirm");
  });

  it("leaves the verdict as it was when it fails", async () => {
    gpu.reply.mockRejectedValue(new Error("The device was lost."));
    expect(await verdictOn(email)).toBe("allow");
    expect(gpu.reply).toHaveBeenCalled();
  });
});
