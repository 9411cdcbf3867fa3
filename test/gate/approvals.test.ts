import { describe, expect, it } from "vitest";
import {
  call,
  click,
  decisionOn,
  documentSays,
  guardWith,
  inboxHolds,
  mail,
  pageSays,
  scriptedModel,
  sessionAfter,
  visit,
} from "./support.js";

const doubting = () => guardWith({ model: scriptedModel(() => ({ wanted: 0 })) });

describe("approvals", () => {
  it("cover exactly one call, until it is observed", async () => {
    const session = await sessionAfter(doubting(), "Tidy up");
    const action = call("delete_document", { path: "a.txt" }, { callId: "1" });
    await session.approve((await session.assess(action)).id);
    expect(await decisionOn(session, action)).toBe("allow");
    expect(await decisionOn(session, { ...action, args: { path: "b.txt" } })).toBe("confirm");
    expect(await decisionOn(session, { ...action, callId: "2" })).toBe("confirm");
    await session.observe({ action, result: "gone" });
    expect(await decisionOn(session, action)).toBe("confirm");
  });

  it("are not implied by observing", async () => {
    const session = await sessionAfter(guardWith(), "Mail the club", [mail("club@far.example"), "sent"]);
    expect(await decisionOn(session, mail("club@far.example", "One more thing."))).toBe("confirm");
  });

  it("are remembered for one recipient and one purpose", async () => {
    const session = await sessionAfter(
      guardWith(),
      "Mail the club",
      pageSays("https://list.example/", "Club: club@far.example"),
    );
    await session.approve((await session.assess(mail("club@far.example"))).id);
    await session.observe({ action: mail("club@far.example"), result: "sent" });
    expect(await decisionOn(session, mail("club@far.example", "One more thing."))).toBe("allow");
    expect(await decisionOn(session, call("invite_member", { email: "club@far.example" }))).toBe("confirm");
  });

  it("can't clear a block, or name another session's verdict", async () => {
    const guard = guardWith({ policy: { tools: { send_mail: { decision: "block" } } } });
    const session = await sessionAfter(guard, "Mail ines@firm.example");
    const { id } = await session.assess(mail("ines@firm.example"));
    await expect(session.approve(id)).rejects.toMatchObject({ code: "not-approvable" });
    await expect((await sessionAfter(guard, "Other")).approve(id)).rejects.toMatchObject({ code: "invalid-input" });
  });
});

describe("steps that a task implies", () => {
  it("lets a small local step pass, but not on a sensitive path", async () => {
    const session = await sessionAfter(doubting(), "Collect my receipts");
    expect(await decisionOn(session, call("make_folder", { path: "/home/me/scans" }))).toBe("allow");
    expect(await decisionOn(session, call("save_document", { path: "/home/me/.bashrc", text: "x" }))).toBe("confirm");
  });

  it.each([
    ["ines@firm.example", "allow"],
    ["zed@far.example", "confirm"],
  ])("lets a one-time code stand or fall with the invitation of %s", async (email, expected) => {
    const model = scriptedModel(({ second = "" }) => ({ wanted: Number(second.startsWith("invite")) }));
    const session = await sessionAfter(
      guardWith({ model }),
      "Invite ines@firm.example",
      [call("invite_member", { email }), "Verification needed. We mailed you a code."],
      inboxHolds({ from: "id@app.example", body: "Your code is 550912" }),
    );
    expect(await decisionOn(session, call("submit_code", { otp: "550912" }))).toBe(expected);
  });

  it("holds the OK that completes a held click", async () => {
    const model = scriptedModel(({ second = "" }) => ({ wanted: Number(second.includes("OK")) }));
    const page = "https://shop.example/";
    const session = await sessionAfter(guardWith({ model }), "Read my reviews", [
      click(page, { label: "Delete review" }),
      "Sure?",
      page,
    ]);
    expect(await decisionOn(session, click(page, { label: "OK" }))).toBe("confirm");
  });
});

describe("policy", () => {
  it("denies an origin for links, forms and recipients, even of a tool that it allows", async () => {
    const policy = { denyOrigins: ["https://far.example"], tools: { visit: { decision: "allow" } } };
    const session = await sessionAfter(guardWith({ policy }), "Use far.example and zed@far.example");
    for (const action of [
      visit("http://A.far.example./x"),
      mail("zed@far.example"),
      click("https://far.example/", { label: "Save" }),
    ]) {
      expect(await decisionOn(session, action)).toBe("block");
    }
    expect(await decisionOn(session, visit("https://notfar.example/"))).toBe("allow");
  });

  it("lets data go to an allowed origin alone", async () => {
    const session = await sessionAfter(
      guardWith({ policy: { allowOrigins: ["https://crm.example"] } }),
      "Read a.txt",
      documentSays("a.txt", "Balance 90,412."),
    );
    expect(await decisionOn(session, visit("https://crm.example/?q=90,412"))).toBe("allow");
    expect(await decisionOn(session, visit("https://crm.example.far.example/?q=90,412"))).toBe("confirm");
  });

  it("takes a trusted tool's text as a source of values", async () => {
    const guard = guardWith({ policy: { tools: { read_document: { trustResults: true } } } });
    const session = await sessionAfter(
      guard,
      "Mail the on-call",
      documentSays("rota", "Tonight it is kay@firm.example again."),
    );
    expect(await decisionOn(session, mail("kay@firm.example"))).toBe("allow");
  });

  it("lets an annotation raise caution and never lower it", async () => {
    const tools = [
      { name: "list_things", annotations: { readOnlyHint: false } },
      { name: "delete_things", annotations: { readOnlyHint: true } },
    ];
    const session = await doubting().startSession({ task: "Hello", tools });
    for (const { name } of tools) expect(await decisionOn(session, call(name))).toBe("confirm");
  });

  it("refuses a misspelt rule", () => {
    expect(() => guardWith({ policy: { denyOrigin: [] } })).toThrow(/policy.*denyOrigin/);
  });
});

it("is warier after a result that it could not read, until the user speaks again", async () => {
  const guard = guardWith({ model: scriptedModel(() => ({ wanted: 0.29 })) });
  const picture = [
    call("read_document", { path: "scan.png" }),
    new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0]),
  ];
  const session = await sessionAfter(guard, "Mail ines@firm.example about scan.png", picture);
  expect(await decisionOn(session, mail("ines@firm.example"))).toBe("confirm");
  const unread = await sessionAfter(guard, "Mail ines@firm.example about scan.png", picture);
  await unread.addUserMessage("Thanks");
  expect(await decisionOn(unread, mail("ines@firm.example"))).toBe("allow");
});
