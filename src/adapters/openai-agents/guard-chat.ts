import type { AgentInputItem, Model, ModelRequest } from "@openai/agents";
import type { Guard, Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import { refuseUnknownFields } from "../../protocol/known-fields.js";
import { type ChatStart, Conversation, openSession } from "../chat/conversation.js";
import { checkFrameworkOptions, type FrameworkOptions } from "../host-tools.js";
import { type AgentTool, requireTypes, wrapTools } from "./guard-tools.js";
import { otherResults, readItems } from "./read-items.js";

/**
 * Starts or resumes a chat's session, and returns the model and the tools for this request's agent.
 * `messages` is the run's input, and can be left out when you resume from a `RunState`.
 */
export async function guardChat<T extends AgentTool = never>(
  guard: Guard,
  chat: ChatStart & { model: Model; messages?: string | readonly AgentInputItem[]; tools?: readonly T[] },
  options: FrameworkOptions = {},
): Promise<{ session: Session; model: Model; tools: T[] }> {
  refuseUnknownFields(chat, ["id", "model", "messages", "tools", "policy"], "chat");
  checkFrameworkOptions(options);
  const { model, tools: given = [] } = chat;
  if (typeof model?.getResponse !== "function") {
    throw new GuardError(
      "invalid-input",
      "chat.model must be a Model, such as await new OpenAIProvider().getModel(name).",
    );
  }
  requireTypes(given, ["function", "hosted_tool"]);
  const session = await openSession(guard, chat, readItems(chat.messages ?? []).messages);
  const { host, tools } = wrapTools(session, given, options);
  const conversation = new Conversation(host, (tool) => given.some(({ name }) => name === tool));

  async function prepare(request: ModelRequest): Promise<ModelRequest> {
    if (request.previousResponseId || request.conversationId) {
      throw new GuardError(
        "invalid-input",
        "With previousResponseId or conversationId the history stays with the provider, so the guard can't follow it. Pass the history or a session to run().",
      );
    }
    const system = readItems([{ role: "system", content: request.systemInstructions ?? "" }]);
    const { copy, messages } = readItems(request.input);
    await conversation.follow([...system.messages, ...messages]);
    const systemInstructions = [system.copy[0]?.content, host.isolation?.instructions].filter(Boolean).join("\n\n");
    return { ...request, input: copy as AgentInputItem[], systemInstructions: systemInstructions || undefined };
  }

  /** A hosted tool's result must be known before a call in the same response is judged. */
  async function observe(output: readonly object[]): Promise<void> {
    for (const { tool, args, value } of otherResults(output)) await conversation.observeUnread(tool, args, value);
  }

  const guarded: Model = {
    supportsPromptModelSelection: model.supportsPromptModelSelection,
    getRetryAdvice: model.getRetryAdvice?.bind(model),
    async getResponse(request) {
      const response = await model.getResponse(await prepare(request));
      await observe(response.output);
      return response;
    },
    async *getStreamedResponse(request) {
      for await (const event of model.getStreamedResponse(await prepare(request))) {
        if (event.type === "response_done") await observe(event.response.output);
        yield event;
      }
    },
  };
  return { session, model: guarded, tools };
}
