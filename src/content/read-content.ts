import type { Format } from "../contract.js";
import { GuardError } from "../errors.js";
import { LIMITS } from "../limits.js";
import { Collector } from "./collector.js";
import type { Content } from "./content.js";
import { standingFor, whole } from "./excerpt.js";
import { isMcpSyntax, isMedia, MCP_KEYS, mcpPartsOf } from "./mcp.js";
import { parseUrl } from "./parse-url.js";
import { placeIn, type Reading, readKey, readOutput, readValue } from "./read-string.js";
import { readUrl } from "./read-url.js";

type Path = (string | number)[];

/**
 * Takes a tool result apart. Text that is in no string of the result (its URL, a number,
 * an object's key) has an empty range.
 */
export function readContent(result: unknown, options: { format?: Format; url?: string } = {}): Content {
  const { format, url } = options;
  const out = new Collector(parseUrl(url ?? "")?.href);
  const reading: Reading = { out, isHtml: format === "html", isPage: Boolean(url), namedKeys: new Set() };
  if (typeof result === "string") readOutput(whole(result), { kind: "prose", unit: out.newUnit() }, reading);
  else new ValueReader(reading, mcpPartsOf(result)).read(result, undefined, -1);
  if (url) readUrl(url, out);
  return { passages: out.passages, records: out.records, links: out.links };
}

class ValueReader {
  private readonly path: Path = [];
  /** An object that is reached twice is read once, which ends cycles. */
  private readonly seen = new Set<object>();

  constructor(
    private readonly reading: Reading,
    private readonly mcpParts: Set<unknown>,
  ) {}

  read(value: unknown, key: string | undefined, record: number): void {
    if (typeof value === "string") {
      readValue(whole(value), this.place(key, record), this.reading);
    } else if (typeof value === "number" || typeof value === "boolean" || typeof value === "bigint") {
      this.reading.out.addText(standingFor(String(value), 0, 0), this.place(key, record));
    } else if (value instanceof Date) {
      this.reading.out.addText(standingFor(value.toJSON() ?? "", 0, 0), this.place(key, record));
    } else if (typeof value === "object" && value !== null && !ArrayBuffer.isView(value) && !this.seen.has(value)) {
      if (this.path.length > LIMITS.nesting) {
        throw new GuardError("limit-exceeded", `result is nested deeper than the limit of ${LIMITS.nesting} levels.`);
      }
      this.seen.add(value);
      if (Array.isArray(value)) this.readList(value, key, record);
      else this.readObject(value as Record<string, unknown>, record);
    }
  }

  private readList(list: unknown[], key: string | undefined, record: number): void {
    list.forEach((element, index) => {
      this.path.push(index);
      this.read(element, key, record);
      this.path.pop();
    });
  }

  private readObject(object: Record<string, unknown>, parent: number): void {
    const { out, isPage, isHtml } = this.reading;
    const isPart = this.mcpParts.has(object);
    const isEnvelope = isPart || (this.path.length === 0 && this.mcpParts.size > 0);
    const record = isPage || isHtml || isEnvelope ? parent : out.records.push(parent) - 1;
    for (const [key, value] of Object.entries(object)) {
      this.path.push(key);
      if (isPart && key === "text" && typeof value === "string") {
        readOutput(whole(value), { kind: "prose", unit: out.newUnit(), path: [...this.path] }, this.reading);
      } else if (!isMedia(object, key, value) && !(isEnvelope && isMcpSyntax(key, value))) {
        if (!isEnvelope || !MCP_KEYS.has(key)) readKey(standingFor(key, 0, 0), this.place(key, record), this.reading);
        this.read(value, key, record);
      }
      this.path.pop();
    }
  }

  private place(key: string | undefined, record: number) {
    const { out, isPage, isHtml } = this.reading;
    const outer = { kind: "prose", unit: 0, ...(this.path.length > 0 && { path: [...this.path] }) } as const;
    return placeIn(outer, out.newUnit(), !isPage && !isHtml, key, record);
  }
}
