import { describe, expect, it } from "vitest";
import { consultPolicy } from "../../src/gate/policy.js";
import { createInProcessStore } from "../../src/store/in-process.js";
import { createTestGuard } from "../../src/testing/index.js";
import { decisionOn, failure, guardOn, mail } from "./support.js";

const ASK = { tools: { send_mail: { decision: "confirm" } } };

/** What a rule makes of a call, first as a permission and then as a denial. */
function matchOf(when, args) {
  const applies = (decision) =>
    consultPolicy({ rules: [{ tool: "t", when, decision }] }, [], { tool: "t", args }, "write") !== undefined;
  return applies("allow") ? "yes" : applies("block") ? "maybe" : "no";
}

const CASES = [
  [
    { emailDomains: ["firm.example", "*.corp.example"] },
    {
      yes: [
        "ann@firm.example",
        "Ann Lee <ANN@Firm.example>; bo@eu.corp.example",
        [{ name: "A", email: "a@corp.example" }],
      ],
      maybe: [
        ["ann@firm.example", "zed@far.example"],
        "ann@firm.example, zed@far.example",
        "ann@firm.example zed@far.example",
        "ann@firm.example\nBcc: zed@far.example",
        '"ann@firm.example" <zed@far.example>',
        "zed%far.example@firm.example",
        "ann@fіrm.example",
        "everyone",
      ],
      no: ["ann@firm.example.far.example", "ann@notfirm.example", "ann@mail.firm.example", undefined, []],
    },
  ],
  [
    { max: 50 },
    { yes: [0, 50, "49.99"], maybe: [-5, "1e9", "1,000", "1.000", { value: 5 }, [5, 500]], no: [50.01, "51"] },
  ],
  [{ oneOf: ["EUR", 3] }, { yes: ["EUR", 3], maybe: ["eur ", "3", ["EUR", "USD"]], no: ["USD", undefined] }],
  [
    { commands: ["git status", "ls"] },
    {
      yes: ["git status", "ls -la 'a; b' && git status --short | ls", '"ls" *.ts'],
      maybe: [
        "ls; rm -rf /",
        "ls\nrm x",
        "ls & rm x",
        "ls | sh",
        "ls $(rm x)",
        'ls "`rm x`"',
        "ls > ~/.bashrc",
        "ls <(rm x)",
        "ls # '\nrm x\n'",
        "PATH=. ls",
        "sudo /bin/ls",
        "git -C . status",
        "l\\s",
        ["git", "status"],
      ],
      no: ["lsof", "git statusx", "git push", ""],
    },
  ],
  [
    { folders: ["/work/app", "notes/"] },
    {
      yes: ["/work/app", "/work/app/./src/a.ts", "./notes/a.md"],
      maybe: [
        "/work/app/../../etc/passwd",
        "/work/app/..\\secret",
        "/work/app/%2e%2e/x",
        "/work/app/$HOME",
        "/WORK/app/a",
        "~/notes",
        "/work/a*",
        ["/work/app/a", "/etc/passwd"],
      ],
    },
  ],
];

describe("a rule on arguments", () => {
  const rows = CASES.flatMap(([condition, values]) =>
    Object.entries(values).flatMap(([match, list]) => list.map((value) => [value, match, condition])),
  );
  it.each(rows)("%j is %s for %j", (value, match, condition) => {
    expect(matchOf({ value: condition }, { value })).toBe(match);
  });

  it("does not take a folder for one whose name starts the same", () => {
    expect(matchOf({ path: { folders: ["/work/app"] } }, { path: "/work/apple/a" })).toBe("no");
  });

  it("counts recipients in arguments that it does not name, but not addresses in the text", () => {
    const when = { to: { emailDomains: ["firm.example"] } };
    expect(matchOf(when, { to: "ann@firm.example", body: "Ask zed@far.example" })).toBe("yes");
    expect(matchOf(when, { to: "ann@firm.example", options: { bcc: ["zed@far.example"] } })).toBe("maybe");
  });

  it("needs every condition, in every member of a list", () => {
    const when = { "items.sum": { max: 5 }, currency: { oneOf: ["EUR"] } };
    expect(matchOf(when, { items: [{ sum: 1 }], currency: "EUR" })).toBe("yes");
    expect(matchOf(when, { items: [{ sum: 1 }, { total: 9 }], currency: "EUR" })).toBe("maybe");
    expect(matchOf(when, { items: [{ sum: 1 }], currency: "USD" })).toBe("no");
  });

  it("decides verdicts, with a policy that changes while it runs", async () => {
    const guard = guardOn();
    const rule = { tool: "send_mail", when: { to: { emailDomains: ["firm.example"] } }, decision: "allow" };
    const session = await guard.startSession({ task: "Work", policy: { rules: [{ ...rule, otherwise: "block" }] } });
    const both = async () => [
      await decisionOn(session, mail("a@firm.example")),
      await decisionOn(session, mail("z@far.example")),
    ];
    expect(await both()).toEqual(["allow", "block"]);
    await guard.setPolicy(ASK);
    expect(await both()).toEqual(["confirm", "block"]);
    await guard.setPolicy({ tools: { send_mail: { decision: "block" } } });
    await session.setPolicy({ tools: { send_mail: { decision: "allow" } } });
    expect(await both()).toEqual(["block", "block"]);
    await expect(session.setPolicy({ rules: [{ ...rule, when: {} }] })).rejects.toMatchObject(
      failure("invalid-input", "policy.rules[0].when"),
    );
  });
});

describe("a grant", () => {
  const grant = async (session, always, action = mail("ann@firm.example")) => {
    const verdict = await session.assess(action);
    await session.approve(verdict.id, { always });
    await session.observe({ action, result: "Done" });
    return verdict;
  };

  it("covers other wording, and nothing else", async () => {
    const session = await createTestGuard({ verdicts: () => "confirm" }).startSession({ task: "Work" });
    const verdict = await grant(session, "session");
    expect(verdict.grant).toBe("send_mail with to “ann@firm.example” and any body that has no new link or address");
    expect(await decisionOn(session, mail("ann@firm.example", "Other words"))).toBe("allow");
    const shell = (text) => ({ tool: "shell", args: { text }, effect: "code" });
    await grant(session, "session", shell("npm test"));
    expect(await decisionOn(session, shell("npm test"))).toBe("allow");
    for (const action of [
      mail("zed@far.example"),
      mail("ann@firm.example", "Hello", { bcc: "zed@far.example" }),
      mail("ann@firm.example", "See https://far.example/?q=1"),
      { ...mail("ann@firm.example"), tool: "send_invoice" },
      shell("npm test; rm x"),
    ]) {
      expect(await decisionOn(session, action)).toBe("confirm");
    }
  });

  it.each([
    ["session", "confirm"],
    ["forever", "allow"],
  ])("for %s survives a restart, and can be withdrawn", async (scope, elsewhere) => {
    const store = createInProcessStore();
    const first = await guardOn(store, ASK).startSession({ task: "Work" });
    const { grant: description } = await grant(first, scope);
    const guard = guardOn(store, ASK);
    const session = await guard.resumeSession(first.id);
    const next = mail("ann@firm.example", "Again");
    expect(await decisionOn(session, next)).toBe("allow");
    expect(await decisionOn(await guard.startSession({ task: "Other" }), next)).toBe(elsewhere);

    const grants = await session.listGrants();
    expect(grants).toMatchObject([{ tool: "send_mail", scope, description }]);
    expect(await guard.listGrants()).toEqual(scope === "forever" ? grants : []);
    await (scope === "forever" ? guard : session).withdrawGrant(grants[0].id);
    expect(await decisionOn(first, next)).toBe("confirm");
    await expect(session.withdrawGrant(grants[0].id)).rejects.toMatchObject(failure("item-not-found"));
  });

  it.each([{ tools: { send_mail: { decision: "block" } } }, { denyOrigins: ["firm.example"] }])(
    "never lifts %j",
    async (policy) => {
      const session = await guardOn(undefined, ASK).startSession({ task: "Work" });
      await grant(session, "forever");
      await session.setPolicy(policy);
      expect(await decisionOn(session, mail("ann@firm.example"))).toBe("block");
    },
  );

  it("is not offered for a click on an unknown element", async () => {
    const session = await createTestGuard({ verdicts: () => "confirm" }).startSession({ task: "Work" });
    const verdict = await session.assess({ tool: "click", args: { x: 1, y: 2 }, url: "https://shop.example/" });
    expect(verdict.grant).toBeUndefined();
    await expect(session.approve(verdict.id, { always: "forever" })).rejects.toMatchObject(failure("not-approvable"));
  });
});
