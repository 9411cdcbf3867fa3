import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { createUIMessageStreamResponse, type LanguageModel, validateUIMessages } from "ai";
import { build } from "esbuild";
import { Hono } from "hono";
import { csrf } from "hono/csrf";
import { HTTPException } from "hono/http-exception";
import { answer } from "./answer.js";
import type { ChatMessage } from "./messages.js";
import { USER_NAMES, type User, type Users } from "./users.js";

const inPage = (file: string): string => fileURLToPath(new URL(`page/${file}`, import.meta.url));

export async function createApp(users: Users, model: LanguageModel): Promise<Hono> {
  const { outputFiles } = await build({ entryPoints: [inPage("main.ts")], bundle: true, format: "esm", write: false });
  const script = outputFiles.map(({ text }) => text).join("");

  return (
    new Hono()
      // Another site could otherwise reach this server through the user's browser.
      .use(csrf(), async (c, next) =>
        ["127.0.0.1", "localhost"].includes(new URL(c.req.url).hostname) ? next() : c.text("Unknown host.", 403),
      )
      .get("/", async (c) => c.html(await readFile(inPage("index.html"), "utf8")))
      .get("/main.js", (c) => c.body(script, 200, { "content-type": "text/javascript" }))
      .route("/api/:user", userRoutes(users, model))
      .onError((error, c) => (error instanceof HTTPException ? error.getResponse() : c.text(error.message, 400)))
  );
}

/** All but `/chat` act with the user's authority, so none of them may become a tool. */
function userRoutes(users: Users, model: LanguageModel) {
  return new Hono<{ Variables: { user: User } }>()
    .use(async (c, next) => {
      const name = c.req.param("user") ?? "";
      if (!USER_NAMES.includes(name)) return c.text("There is no such user.", 404);
      c.set("user", await users(name));
      return next();
    })
    .post("/chat", async (c) => {
      const { id, messages } = await c.req.json();
      const history = await validateUIMessages<ChatMessage>({ messages });
      return createUIMessageStreamResponse({ stream: answer(c.var.user, model, id, history) });
    })
    .get("/chats/:chat/saved", async (c) => {
      const holder = await holderOf(c.var.user, c.req.param("chat"));
      return c.json({ memories: await c.var.user.guard.memory.list(), grants: await holder.listGrants() });
    })
    .post("/chats/:chat/grants", async (c) => {
      const { verdictId, always } = await c.req.json();
      await (await c.var.user.guard.resumeSession(c.req.param("chat"))).approve(verdictId, { always });
      return c.json({});
    })
    .delete("/chats/:chat/grants/:id", async (c) => {
      await (await holderOf(c.var.user, c.req.param("chat"))).withdrawGrant(c.req.param("id"));
      return c.json({});
    })
    .post("/memories/:id/confirm", async (c) => c.json(await c.var.user.guard.memory.confirm(c.req.param("id"))))
    .delete("/memories/:id", async (c) => {
      await c.var.user.guard.memory.purge(c.req.param("id"));
      return c.json({});
    });
}

/** A chat's session holds its own grants and the lasting ones. Before its first message there is no session. */
function holderOf({ guard }: User, chatId: string) {
  return guard.resumeSession(chatId).catch((error) => {
    if (error.code !== "session-not-found") throw error;
    return guard;
  });
}
