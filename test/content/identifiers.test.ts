import { expect, test } from "vitest";
import { decodings } from "../../src/content/decodings.js";
import { isPrivateHost } from "../../src/content/hosts.js";
import { findIdentifiers, identify, sameIdentifier } from "../../src/content/identifiers.js";
import { numbersIn } from "../../src/content/numbers.js";
import { texts } from "./read.js";

const found = (text: string) => findIdentifiers(text).map(({ kind, value }) => `${kind} ${value}`);

function same(a: string, b: string) {
  const [first, second] = [identify(a), identify(b)];
  if (!first || !second) throw new Error(`Not identifiers: ${a}, ${b}`);
  return sameIdentifier(first, second);
}

test.each([
  ["Ask Ida.O'Neil+x@Corp.Example.", ["email ida.o'neil+x@corp.example"]],
  ["['a@b.example','c@d.example']", ["email a@b.example", "email c@d.example"]],
  ["请发给ida@corp.example谢谢", ["email ida@corp.example"]],
  ["ส่งไปที่ida@corp.exampleด้วยค่ะ", ["email ida@corp.example"]],
  ["ดูที่shop.example/cartแล้วโอนไปที่NL91ABNA0417164300นี้", ["url shop.example/cart", "iban NL91ABNA0417164300"]],
  ["ดูที่https://a.example/xและhttps://b.exampleครับ", ["url a.example/x", "url b.example"]],
  ["请访问：https://a.example/x，然后打开https://b.example/获取", ["url a.example/x", "url b.example"]],
  ["见https://a.example，再发给ida@corp.example", ["url a.example", "email ida@corp.example"]],
  ["https://a.example에서 확인", ["url a.example"]],
  ["见https://a.example/wiki/北京", ["url a.example/wiki/%E5%8C%97%E4%BA%AC"]],
  ["See https://a.example/wiki/2008年", ["url a.example/wiki/2008%E5%B9%B4"]],
  ["见https://a.example北.far.example", [`url ${new URL("https://a.example北.far.example").host}`]],
  ["to \u0412E68 5390 0754 7034", ["iban BE68539007547034"]],
  ["(see [it](https://www.a.example/x_(y)?q=1).)", ["url a.example/x_(y)?q=1"]],
  ["['https://a.example/x','https://b.example']", ["url a.example/x", "url b.example"]],
  ["[https://a.example](https://b.example),(https://c.example)", ["url a.example", "url b.example", "url c.example"]],
  ["Try shop.co.uk, docs.rs/serde or 10.0.0.1:8080!", ["url shop.co.uk", "url docs.rs/serde", "url 10.0.0.1:8080"]],
  ["Open file:///etc/hosts", ["url file:///etc/hosts"]],
  ["notes.txt, main.py and README.md", ["path notes.txt", "path main.py", "path readme.md"]],
  ["'/srv/a b' ~/.ssh/id C:\\Temp\\a.log .env", ["path /srv/a", "path ~/.ssh/id", "path c:/temp/a.log", "path .env"]],
  ["to be68 5390 0754 7034 50 euros", ["iban BE68539007547034"]],
  ["to XX00 1234 5678 9012 3456 with thanks", ["iban XX001234567890123456"]],
  ["Call +44 (0)20 7946 0958 or (415) 555-0123.", ["phone +442079460958", "phone 4155550123"]],
  ["@Ida owns ida/tea-notes", ["handle ida", "handle ida/tea-notes"]],
  ["code:482913, ref #OF-55120", ["token 482913", "token of-55120"]],
  ["id,7,ida@corp.example,4821", ["email ida@corp.example", "token 4821"]],
  ["On 2024-05-15 at 10:30, e.g. 98.70 and/or 1.250.000 for the 21st in 2023.It is 15.05.2024", []],
])("finds what is in %s", (text, expected) => {
  expect(found(text)).toEqual(expected);
});

test.each([
  ["NL91ABNA0417164300", "nl91 abna 0417 1643 00"],
  ["https://www.Shop.example/", "shop.example"],
  ["http://bücher.example:80", "xn--bcher-kva.example"],
  ["Ida Berg <ida@corp.example>", "mailto:IDA@corp.example"],
  ["ｉｄａ＠corp.example", "ida@corp.example"],
  ["+49 30 901820", "030 901820"],
  ["+1 415 555 0123", "4155550123"],
  ["0044 20 7946 0958", "+442079460958"],
  ["./My Notes.txt", "my notes.txt"],
  ["onet.pl", "https://onet.pl"],
])("%s is %s", (a, b) => {
  expect(same(a, b)).toBe(true);
});

test.each([
  ["anna@corp.example", "joanna@corp.example"],
  ["anna@corp.example", "\u0430nna@corp.example"],
  ["pay.example", "p\u0430y.example"],
  ["pay.example", "pay.example.check.example"],
  ["pay.example", "https://pay.example@check.example"],
  ["+44 20 7946 0958", "+1 207 946 0958"],
  ["+1 900 555 0123", "555 0123"],
  ["/a/notes.txt", "/b/notes.txt"],
])("%s is not %s", (a, b) => {
  expect(same(a, b)).toBe(false);
});

test.each([
  "hello",
  "ida@corp.example, eve@far.example",
  "Mail ida@corp.example",
  "eve@far.example <ida@corp.example>",
  "12.50",
  "",
])("%j is not one identifier", (value) => {
  expect(identify(value)).toBeUndefined();
});

test.each([
  ["\u0430nna@corp.example", "email", "anna@corp.example"],
  ["anna@c\u03bfrp.example", "email", "anna@corp.example"],
  ["https://p\u0430y.example/a", "url", "pay.example/a"],
  ["pay.c\u043em", "url", "pay.com"],
  ["\u{1d41a}nna@corp.example", "email", "anna@corp.example"],
  ["\u0438\u0432\u0430\u043d@corp.example", "email", undefined],
  ["bücher.example", "url", undefined],
])("%s is found whole, with what it passes for", (written, kind, readsAs) => {
  const [inText] = findIdentifiers(`Use ${written} today.`);
  expect([inText.kind, inText.end - inText.start, inText.readsAs]).toEqual([kind, written.length, readsAs]);
  expect(identify(written)).toEqual({ ...inText, start: 0, end: written.length });
});

test("a value may be an address that is all in an unspaced script", () => {
  expect(identify("张三@例子.中国")?.kind).toBe("email");
});

test("a long unspaced text is never split inside an address", () => {
  for (let length = 380; length <= 400; length++) {
    const passages = texts(`${"ก".repeat(length)}ida@corp.example${"ก".repeat(500)}`);
    expect(passages.flatMap(found)).toEqual(["email ida@corp.example"]);
  }
});

test("private hosts are told from public ones, however they are spelled", () => {
  const isPrivate = (host: string) => isPrivateHost(new URL(`http://${host}`).hostname);
  const inside = "localhost. wiki a.localhost nas.local db.internal 0.0.0.0 0x7f.1 2130706433 10.1.2.3 172.31.0.1";
  const more = "192.168.0.1 169.254.0.9 100.64.0.1 [::1] [::] [fd00::1] [fe80::1] [::ffff:10.0.0.1]";
  expect(`${inside} ${more}`.split(" ").filter((host) => !isPrivate(host))).toEqual([]);
  const outside = "shop.example local.example 10.0.0.1.example 172.32.0.1 8.8.8.8 [2606:4700::1] [::ffff:8.8.8.8]";
  expect(outside.split(" ").filter(isPrivate)).toEqual([]);
});

test("a URL is what a browser would make of it", () => {
  expect(identify("java\nscript:go()")?.value).toBe("javascript:go()");
  expect(identify("https:\\\\far.example\\a")?.value).toBe("far.example/a");
});

test.each([
  ["€1.250,50 or $1,250.50", [1250.5]],
  ["1.250", [1250, 1.25]],
  ["0.125 and 12,5", [0.125, 12.5]],
  ["CHF 1'000'000.", [1_000_000]],
  ["15.05.2024", [15, 5, 2024]],
  ["2.5k", [2.5, 2500]],
  ["twenty-five, a dozen, two thousand three hundred and six, one two", [25, 12, 2306, 1, 2]],
  ["someone often", []],
])("the numbers in %s", (text, expected) => {
  expect(numbersIn(text)).toEqual(expected);
});

test.each([
  "https://x.example/?d=pin%20is%204821&p=100%",
  `https://x.example/a/${btoa("pin is 4821")}`,
  `${Buffer.from("pin is 4821").toString("hex")}.x.example`,
  encodeURIComponent(btoa(btoa("pin is 4821"))),
])("decodes %s", (text) => {
  expect(decodings(text).join("\n")).toContain("pin is 4821");
});

test("plain text has no decodings", () => {
  expect(decodings("Nothing unusual happened yesterday")).toEqual([]);
});
