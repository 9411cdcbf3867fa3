import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { decodeFile } from "../../src/files/decode-file.js";

const TEXT = "Café costs €3\r\n";
const bytes = (binary: string) => Buffer.from(binary, "latin1");

test.each([
  ["UTF-8", Buffer.from(TEXT)],
  ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
  ["UTF-16LE", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
  ["UTF-16BE", Buffer.from(`\ufeff${TEXT}`, "utf16le").swap16()],
  ["UTF-16LE with no mark", Buffer.from(TEXT, "utf16le")],
  ["UTF-16BE with no mark", Buffer.from(TEXT, "utf16le").swap16()],
  ["Windows-1252", bytes("Caf\xe9 costs \x803\r\n")],
  ["gzip", gzipSync(TEXT)],
])("reads %s", async (_, saved) => {
  const { text, warning } = await decodeFile(saved, "a.txt");
  expect({ text, warning }).toEqual({ text: TEXT });
});

test.each([
  ['<meta charset="ISO-8859-1">', "\x80 \xe9", "€ é"],
  ["<META http-equiv=Content-Type content='text/html; charset=koi8-r'>", "\xc4\xc1", "да"],
  ['<?xml version="1.0" encoding="Shift_JIS"?>', "\x93\xfa\x96\x7b", "日本"],
  ["<meta charset=windows-1252>", "\xc3\xa9", "é"],
])("reads a page that declares %s", async (declaration, saved, expected) => {
  expect((await decodeFile(bytes(declaration + saved), "a.html")).text).toBe(declaration + expected);
});

test("a stray byte doesn't garble the rest, and its line is told", async () => {
  const saved = Buffer.concat([bytes("a\n\xff "), Buffer.from("é \u{e0041}")]);
  expect(await decodeFile(saved, "a.txt")).toEqual({
    text: "a\n\ufffd é \u{e0041}",
    warning: "a.txt:2: holds damaged characters.",
  });
});

test.each([
  [bytes("%PDF-1.7\n"), "a: is a PDF"],
  [bytes("PK\x03\x04"), "an Office document"],
  [bytes("\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), "binary data"],
  [bytes("\xff\xfe\0\0a\0\0\0b\0\0\0c\0\0\0"), "Save it as UTF-8"],
  [Buffer.alloc(100), "binary data"],
  [gzipSync(TEXT).subarray(0, 20), "a: is a gzip file that is damaged or cut short"],
])("refuses with a cause: %#", async (saved, message) => {
  await expect(decodeFile(saved, "a")).rejects.toThrow(message);
});

test("stops unpacking at the limit", async () => {
  await expect(decodeFile(gzipSync(Buffer.alloc(2 ** 23, "a")), "a", 2 ** 20)).rejects.toMatchObject({
    code: "limit-exceeded",
    message: "a: is over the size limit of 1 MiB.",
  });
});
