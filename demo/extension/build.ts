/** Builds the reference extension into dist-extension/, unpacked and zipped. */

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Command } from "commander";
import { buildExtension, type ChatBundle, zipFolder } from "./package-extension.js";

/** With 32-bit floats, because one library is bundled and many GPUs lack `shader-f16`. */
const DEFAULT_CHAT_MODEL = "Qwen3-1.7B-q4f32_1-MLC";

const program: Command = new Command("npm run extension --")
  .option(
    "--chat [id]",
    `download and bundle the library of one of web-llm's prebuilt models (default: ${DEFAULT_CHAT_MODEL})`,
  )
  .option("--chat-url <url>", "the folder that serves a chat model of your own")
  .option("--chat-library <file>", "that model's compiled .wasm library")
  .parse();
const { chat, chatUrl, chatLibrary } = program.opts<{ chat?: string | true; chatUrl?: string; chatLibrary?: string }>();

async function chatBundle(): Promise<ChatBundle | undefined> {
  if (chatUrl && chatLibrary) return { url: chatUrl, library: readFileSync(chatLibrary) };
  if (chatUrl || chatLibrary) program.error("--chat-url and --chat-library go together.");
  if (!chat) return undefined;

  const id = chat === true ? DEFAULT_CHAT_MODEL : chat;
  const { prebuiltAppConfig } = await import("@mlc-ai/web-llm");
  const record = prebuiltAppConfig.model_list.find(({ model_id }) => model_id === id);
  if (!record) program.error(`${id} is not one of web-llm's prebuilt models.`);
  const response = await fetch(record.model_lib).catch(() => undefined);
  if (!response?.ok)
    program.error(`Could not download ${record.model_lib}. Fetch it yourself and pass --chat-library.`);
  return { url: record.model, library: new Uint8Array(await response.arrayBuffer()) };
}

const output = fileURLToPath(new URL("../../dist-extension", import.meta.url));
const unpacked = join(output, "unpacked");
const zip = join(output, "umbra-assistant.zip");
await buildExtension(unpacked, await chatBundle());
writeFileSync(zip, zipFolder(unpacked));
console.log(`Load ${unpacked} at chrome://extensions, with Developer mode on.\nThe same, zipped: ${zip}`);
