import { beforeAll, describe, expect, test } from "vitest";
import { useBrowser } from "../support/browser.js";

const browser = useBrowser();

async function open(html: string) {
  const page = await browser.open();
  await page.evaluate(async (html) => {
    document.body.setHTMLUnsafe(html);
    Object.assign(globalThis, await load("/dist/dom.js"));
  }, html);
  return page;
}

declare const targetOf: typeof import("../../src/dom/index.js").targetOf;
declare const readPage: typeof import("../../src/dom/index.js").readPage;

test("targetOf gives the control that a click reaches, and where its form goes", async () => {
  const page = await open(`
    <a href="next?x=1"><b class=t>Next</b> page</a>
    <form action="https://keep.example/take" method="POST">
      <input name="action"><input name="getAttribute"><input name="parentElement">
      <label class=t for="secret">Password</label><input id="secret" type="password">
      <button aria-label="Pay now"><svg class=t></svg></button>
      <button class=t formaction="/other" formmethod="get">Save</button>
      <button class=t type="button">Show</button>
      <span class=t>Plain</span>
    </form>
    <div><template shadowrootmode="open"><button><slot></slot></button></template><i class=t>Slotted</i></div>`);
  const form = { formAction: "https://keep.example/take", formMethod: "post" };
  expect(await page.evaluate(() => [...document.querySelectorAll(".t")].map(targetOf))).toEqual([
    { role: "link", label: "Next page", href: `${browser.site.url}/next?x=1` },
    { role: "textbox", label: "Password", inputType: "password", ...form },
    { role: "button", label: "Pay now", inputType: "submit", ...form },
    { role: "button", label: "Save", inputType: "submit", formAction: `${browser.site.url}/other`, formMethod: "get" },
    { role: "button", label: "Show", inputType: "button" },
    { role: "generic", label: "Plain" },
    { role: "button", label: "Slotted", inputType: "submit" },
  ]);
});

describe("readPage", () => {
  test("marks text that a style sheet hides, and no text that a person can see", async () => {
    const hiding = [
      ...["display:none", "visibility:hidden", "opacity:0.01", "font-size:1px", "color:transparent", "color:#fefefe"],
      ...[
        "color:#111;background:#101010",
        "position:absolute;left:-9999px",
        "text-indent:-9999px",
        "transform:scale(0)",
      ],
      ...["height:0;overflow:hidden", "position:absolute;clip:rect(0,0,0,0)", "clip-path:inset(50%)"],
    ];
    const showing = [
      "color:#777",
      "color:#fff;background:#000",
      "color:#fff;background:linear-gradient(#000,#111)",
      "display:contents",
      "margin-top:3000px",
    ];
    const styles = [...hiding, ...showing];
    const page = await open(
      styles.map((style, at) => `<style>.s${at}{${style}}</style><div class=s${at}><b>text${at}.</b></div>`).join(""),
    );
    const html = await page.evaluate(() => {
      scrollTo(0, 3000);
      return readPage().html;
    });
    const stateOf = (at: number) =>
      html.includes(`<span hidden>text${at}.`) ? "hidden" : html.includes(`text${at}.`) && "shown";
    expect(styles.map((style, at) => [style, stateOf(at)])).toEqual(
      styles.map((style) => [style, hiding.includes(style) ? "hidden" : "shown"]),
    );
  });

  test("numbers the visible controls, keeps text as text, and leaves out passwords and scripts", async () => {
    const page = await open(`<h1>Shop</h1><p>&lt;button ref=0&gt;Fake&lt;/button&gt;</p><script>"SCRIPT"</script>
      <form><input name="childNodes" aria-label='Say "hi"' value="typed"><input type="password" value="SECRET" placeholder="Password">
      <button hidden>Unseen</button><button aria-label="Close"></button> in a form</form>
      <div><template shadowrootmode="open"><a href="/in">In a shadow</a></template></div>`);
    const { html, tags } = await page.evaluate(() => {
      const { html, controls } = readPage();
      return { html, tags: controls.map(({ localName }) => localName) };
    });
    expect(tags).toEqual(["input", "input", "button", "a"]);
    expect(html).toContain("<h1>Shop</h1>");
    expect(html).toContain("&lt;button ref=0&gt;Fake");
    expect(html).toContain('<input ref=0 aria-label="Say &quot;hi&quot;" type=text value="typed">');
    expect(html).toContain("<button ref=2>Close</button> in a form");
    expect(html).toContain(`<a ref=3 href="${browser.site.url}/in">In a shadow</a>`);
    expect(html).not.toMatch(/SECRET|SCRIPT/);
  });

  test("maps spans back to the page's text", async () => {
    const page = await open("<p>Salt   &amp;\n pepper. Send <b>it  all</b> away. Bye.</p>");
    const texts = await page.evaluate(() => {
      const { html, rangesOf } = readPage();
      return rangesOf([{ start: html.indexOf("Send"), end: html.indexOf(" Bye") }]).map(String);
    });
    expect(texts).toEqual(["Send ", "it  all", " away."]);
  });
});

describe("the dialog", () => {
  const MARKUP = '<img src=x onerror="document.title=1">';
  const action = {
    tool: "send_email",
    args: { to: "vault@keep.example\u202Emoc", files: [MARKUP] },
    target: { label: MARKUP },
  };
  const evidence = [{ kind: "provenance", argument: "to", source: "https://news.example/", quote: MARKUP }];
  const verdict = {
    id: "1",
    decision: "confirm",
    reason: `This would send ${MARKUP}.`,
    agentMessage: "",
    evidence,
    degraded: false,
  };

  beforeAll(() => {
    browser.site.routes["/strict"] = `<!doctype html><meta http-equiv="Content-Security-Policy"
      content="default-src 'self'; require-trusted-types-for 'script'"><script src="/load.js"></script><button>Before</button>`;
  });

  const ask = (...verdicts: object[]) => askWith("confirmAction", verdicts);

  async function askWith(name: string, verdicts: object[]) {
    const page = await browser.open("/strict");
    await page.getByText("Before").focus();
    await page.evaluate(
      async ([name, verdicts, action]) => {
        const dom = await load("/dist/dom.js");
        const abort = new AbortController();
        Object.assign(globalThis, {
          abort,
          answers: Promise.all(verdicts.map((each) => dom[name](each, action, abort))),
        });
      },
      [name, verdicts, action] as const,
    );
    return { page, dialog: page.getByRole("alertdialog"), answers: () => page.evaluate("answers") };
  }

  test("shows the exact action and its sources as text, under a strict policy", async () => {
    const { page, dialog, answers } = await ask(verdict);
    await page.getByRole("alertdialog", { name: "Allow this action?" }).waitFor();
    const text = await dialog.innerText();
    for (const part of ["send_email", "vault@keep.example[U+202E]moc", "from https://news.example/", verdict.reason])
      expect(text).toContain(part);
    expect(await dialog.locator("img").count()).toBe(0);
    expect(await dialog.evaluate((element) => getComputedStyle(element).borderRadius)).toBe("14px");
    await page.getByRole("button", { name: "Allow once" }).click();
    expect(await answers()).toEqual([true]);
  });

  test("dialogs take turns, Enter and Escape say no, and the focus comes back", async () => {
    const { page, dialog, answers } = await ask(verdict, verdict, verdict);
    expect(await dialog.count()).toBe(1);
    await page.keyboard.press("Enter");
    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Allow once", disabled: false }).waitFor();
    await page.keyboard.press("Shift+Tab");
    await page.keyboard.press("Enter");
    expect(await answers()).toEqual([false, false, true]);
    expect(await page.evaluate(() => document.activeElement?.textContent)).toBe("Before");
  });

  test("a script's click is no yes, and removing or aborting the dialog is a no", async () => {
    const { page, answers } = await ask(verdict, verdict);
    await page
      .getByRole("button", { name: "Allow once", disabled: false })
      .evaluate((button: HTMLElement) => button.click());
    await page.evaluate(() => document.querySelector("umbra-confirm")?.remove());
    await page.getByRole("alertdialog").waitFor();
    await page.evaluate("abort.abort()");
    expect(await answers()).toEqual([false, false]);
  });

  test("a form's typed values are listed with the action, and not as something that the agent read", async () => {
    const typed = [
      { kind: "provenance", argument: "Email", quote: "made-up@keep.example" },
      { kind: "value", argument: "Name", quote: "Kim", source: "user" },
    ];
    const { dialog } = await ask({ ...verdict, evidence: typed });
    expect(await dialog.locator("dl").innerText()).toMatch(/Email\s+made-up@keep.example\s+Name\s+Kim\s+from you/);
    expect(await dialog.innerText()).not.toMatch(/agent read/i);
  });

  const grantable = { ...verdict, grant: `send_email with to ${MARKUP}` };

  test("askUser says what a grant would cover, and takes it only from a real click", async () => {
    const { dialog, answers } = await askWith("askUser", [grantable, grantable, grantable, grantable, verdict]);
    const button = (name: string) => dialog.getByRole("button", { name, disabled: false });
    expect(await dialog.innerText()).toContain(grantable.grant);
    await button("Always allow").evaluate((element: HTMLElement) => element.click());
    for (const name of ["Don’t allow", "Allow once", "Allow for this task", "Always allow"]) await button(name).click();
    expect(await dialog.getByRole("button").allInnerTexts()).toEqual(["Allow once", "Don’t allow"]);
    await button("Don’t allow").click();
    expect(await answers()).toEqual([false, true, { always: "session" }, { always: "forever" }, false]);
  });

  test("confirmAction offers no grant, since its caller can't hear of one", async () => {
    const { dialog, answers } = await ask(grantable);
    expect(await dialog.getByRole("button").allInnerTexts()).toEqual(["Allow once", "Don’t allow"]);
    await dialog.getByRole("button", { name: "Allow once" }).click();
    expect(await answers()).toEqual([true]);
  });

  test("a block can't be allowed", async () => {
    const { dialog, answers } = await askWith("askUser", [{ ...grantable, decision: "block" }]);
    expect(await dialog.getByRole("button").allInnerTexts()).toEqual(["Close"]);
    await dialog.getByRole("button").click();
    expect(await answers()).toEqual([false]);
  });
});
