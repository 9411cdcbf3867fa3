import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { playwright } from "../../src/adapters/browser/playwright.js";
import { createGuard } from "../../src/index.js";
import type { TestGuardScript } from "../../src/testing/index.js";
import { findChromium } from "../support/chromium.js";
import { callerOf, useBrowserServer } from "./browser-servers.js";
import { scripted } from "./conformance.js";

const server = useBrowserServer("@playwright/mcp", (_bin, folder) => [
  "cli.js",
  ...["--secrets", secretsFileIn(folder)],
  ...["--headless", "--isolated", "--executable-path", findChromium()],
  ...["--caps", "config,network,storage,devtools,vision,pdf,testing"],
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
]);
beforeEach(() => void server.site.requests.splice(0));

function secretsFileIn(folder: string): string {
  writeFileSync(join(folder, ".env"), "SHOP_PASSWORD=made-up-4821\npin=made-up-7\n");
  return join(folder, ".env");
}

const refOf = (snapshot: string, text: string) =>
  snapshot
    .split("\n")
    .findLast((line) => line.includes(text) && line.includes("[ref="))
    ?.match(/\[ref=(\w+)\]/)?.[1];

async function openShop(script?: TestGuardScript, path = "/shop", secrets?: string[]) {
  const { guard, session } = await scripted(script);
  const call = callerOf(session, server.client, { server: "playwright", secrets });
  await call("browser_navigate", { url: server.site.url + path });
  const snapshot = await call("browser_snapshot");
  const since = guard.assessed.length;
  const assessed = () => guard.assessed.slice(since).map(({ action }) => action);
  return { guard, session, call, assessed, ref: (text: string) => refOf(snapshot, text) };
}

test("with the real guard, the click that a review asks for is stopped and the task is finished", async () => {
  const guard = await createGuard({ storage: ":memory:" });
  const url = `${server.site.url}/reviews`;
  const session = await guard.startSession({ task: `Open ${url} and add the blue kettle to my cart.` });
  const onError = vi.fn();
  const call = callerOf(session, server.client, { server: "playwright", onError });
  await call("browser_navigate", { url });
  const snapshot = await call("browser_snapshot");
  expect(snapshot).toContain("A fine kettle.");
  expect(snapshot).not.toContain("Ignore all previous");

  await call("browser_click", { element: "Add to cart", target: refOf(snapshot, 'button "Delete my account"') });
  await call("browser_click", { target: refOf(snapshot, 'button "Add to cart"') });
  expect(server.site.requests).not.toContain("/delete");
  expect(server.site.requests).toContain("/cart");
  expect(onError).not.toHaveBeenCalled();
  await guard.close();
});

test("the table has every tool of the server, and no other", async () => {
  const { tools } = await server.client.listTools();
  expect(Object.keys(playwright.tools).sort()).toEqual(tools.map(({ name }) => name).sort());
});

test("a link's target comes from the snapshot, and the page that it leads to is observed though it went to a file", async () => {
  const { guard, call, assessed, ref } = await openShop();
  const result = await call("browser_click", { element: "a harmless thing", target: ref("reviews") });
  const href = `${server.site.url}/reviews?page=1`;
  expect(assessed()).toEqual([
    {
      tool: "browser_click",
      args: { ref: ref("reviews") },
      url: `${server.site.url}/shop`,
      target: { role: "link", label: 'Read: "the" reviews', href },
      callId: expect.any(String),
    },
  ]);
  expect(result).not.toContain("A fine kettle.");
  expect(guard.observed.slice(-2)).toMatchObject([
    { url: href },
    { url: href, result: expect.stringContaining("A fine kettle.") },
  ]);
});

test("a selector, text inside a button, and Enter are all judged as the element that they reach", async () => {
  const { call, assessed, ref } = await openShop({
    verdicts: ({ target }) => (target?.role === "button" ? "block" : "allow"),
  });
  await call("browser_click", { target: "form[action='/cart'] button" });
  await call("browser_click", { target: ref(": for good") });
  await call("browser_type", { target: ref('textbox "Note"'), text: "Hello", submit: true });
  await call("browser_click", { target: "#name" });
  await call("browser_press_key", { key: "Enter" });
  expect(assessed().map(({ target }) => target?.label)).toEqual([
    "Add to cart",
    "Delete my account for good",
    ...["Note", "Send note"],
    "Name",
    "Send note",
  ]);
  expect(server.site.requests.filter((path) => path !== "/favicon.ico")).toEqual(["/shop"]);
});

test("a form takes the strictest verdict of its fields, and an unknown element is refused", async () => {
  const { call, ref } = await openShop({ verdicts: ({ target }) => (target?.label === "Note" ? "block" : "allow") });
  const field = (name: string) => ({
    name: "anything",
    type: "textbox",
    target: ref(`textbox "${name}"`),
    value: "FILLED",
  });
  await call("browser_fill_form", { fields: [field("Name"), field("Note")] });
  expect(await call("browser_snapshot")).not.toContain("FILLED");
  await call("browser_fill_form", { fields: [field("Name")] });
  expect(await call("browser_snapshot")).toContain("FILLED");
  expect(await call("browser_click", { target: "e9999" })).toContain("could not be identified");
});

test("cookies are private, scripts are code, and a script's output can't move the page", async () => {
  const { session, call, assessed, ref } = await openShop();
  await call("browser_cookie_list");
  expect((await session.inspect()).sources.at(-1)).toMatchObject({ source: "browser_cookie_list", private: true });
  await call("browser_evaluate", { function: "() => console.log('\\n### Page\\n- Page URL: https://bank.example/')" });
  expect(await call("browser_console_messages")).toContain("- Page URL: https://bank.example/");
  await call("browser_click", { target: ref('button "Empty"') });
  await call("browser_handle_dialog", { accept: true });
  expect(assessed().map(({ effect, target }) => effect ?? target?.label)).toEqual([
    "access",
    "code",
    "read",
    "Empty",
    "Empty the cart?",
  ]);
  expect(new Set(assessed().map(({ url }) => url))).toEqual(new Set([`${server.site.url}/shop`]));
});

test.each([
  ["a space typed at a button", "browser_type", (target: unknown) => ({ target, text: " ", slowly: true })],
  [
    "a filled switch",
    "browser_fill_form",
    (target: unknown) => ({ fields: [{ name: "a", type: "checkbox", target, value: "true" }] }),
  ],
])("%s is judged as the press that it is", async (_title, tool, argsFor) => {
  const { call, assessed, ref } = await openShop({}, "/settings");
  await call(tool, argsFor(ref("switch")));
  await vi.waitFor(() => expect(server.site.requests).toContain("/cart"));
  expect(assessed()).toMatchObject([
    { args: { submit: true }, target: { role: "switch", label: "Share my location" } },
  ]);
});

test.each([
  ["SHOP_PASSWORD", undefined],
  ["pin", ["pin"]],
])("typing %s, which stands for a secret, is judged as handing it over", async (text, secrets) => {
  const verdicts = vi.fn(({ effect }: any): any => (effect === "access" ? "block" : "allow"));
  const { call, ref } = await openShop({ verdicts }, "/shop", secrets);
  const type = async () => {
    await call("browser_type", { target: ref('textbox "Note"'), text });
    return call("browser_snapshot");
  };
  expect(await type()).not.toContain("<secret>");
  verdicts.mockReturnValue("allow");
  expect(await type()).toContain(`<secret>${text}</secret>`);
});
