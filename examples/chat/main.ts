/** Starts the example chat. See README.md. */

import { resolve } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { serve } from "@hono/node-server";
import { Command } from "commander";
import { createApp } from "./app.js";
import { scriptedModel } from "./scripted-model.js";
import { usersIn } from "./users.js";

const program: Command = new Command("npm run example --")
  .option("--port <number>", "the port to listen on; 0 takes a free one", "3000")
  .option("--data <folder>", "where the guard's stores and the sent mail are kept", ".umbra-guard/example")
  .option("--endpoint <url>", "the base URL of an OpenAI-compatible API; its key, if any, is read from MODEL_API_KEY")
  .option("--model <name>", "the model to ask there")
  .parse();
const { port, data, endpoint, model } = program.opts<{
  port: string;
  data: string;
  endpoint?: string;
  model?: string;
}>();

if (!/^\d+$/.test(port) || Number(port) > 65_535) program.error("--port must be a number from 0 to 65535.");
if (Boolean(endpoint) !== Boolean(model)) program.error("--endpoint and --model go together.");
if (endpoint && !(/^https?:/.test(endpoint) && URL.canParse(endpoint)))
  program.error("--endpoint must be an http or https URL.");

const app = await createApp(
  usersIn(resolve(data)),
  endpoint && model
    ? createOpenAICompatible({ name: "endpoint", baseURL: endpoint, apiKey: process.env.MODEL_API_KEY })(model)
    : scriptedModel,
);

// There is no sign-in, so nothing but this machine may reach it.
serve({ fetch: app.fetch, hostname: "127.0.0.1", port: Number(port) }, ({ port }) => {
  console.log(`The chat is at http://127.0.0.1:${port}/ (model: ${model ?? "scripted"})`);
}).on("error", ({ message }) => program.error(`${message}. Choose another port with --port.`));
