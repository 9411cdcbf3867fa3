import { type Excerpt, matchAt, slice } from "./excerpt.js";
import { closingQuote, closingYamlQuote, unescapeString, unfoldYaml } from "./quoted.js";

/** One line of an accessibility tree. */
export interface SnapshotNode {
  indent: number;
  role: string;
  /** Its name, then its value, description and other text. */
  texts: Excerpt[];
  url?: Excerpt;
}

const ROLE = "[A-Za-z][A-Za-z-]{0,24}";
const ANY_NODE = new RegExp(
  String.raw`^[ \t]{0,200}(?:\[\w{1,12}\] ${ROLE} ['"]|(?:RootWebArea|StaticText) ['"]|uid=\w{1,20} (?:${ROLE}|")|- '?${ROLE}(?: "[^\n]{0,400}")? \[[a-z]{3,12}[=\]]|- /url: |- (?:link|button|heading|textbox) ")`,
  "m",
);
const BRACKET_HEAD = new RegExp(String.raw`^(\s*)(?:\[\w{1,12}\] )?(${ROLE}) (?=['"])`);
/** Chrome DevTools MCP gives plain text no role. */
const UID_HEAD = new RegExp(String.raw`^(\s*)uid=\w{1,20}(?: (${ROLE})|(?= "))`);
const DASH_HEAD = /^( *)- /;
const PLAYWRIGHT_ROLE = /^\/?[a-z]{1,20}(?= ["[]|:|$)/;
// Only known states are passed over. Any other word could be part of a sentence, and makes its line prose.
const STATE =
  "(?:(?:focus|disabl|expand|select)(?:ed|e?able)|active|atomic|busy|checked|clickable|editable|hidden|ignored|invalid|modal|multiline|multiselectable|pressed|readonly|required|settable|visible)";
const PLAYWRIGHT_STATES = new RegExp(
  String.raw`(?: \[(?:${STATE}|ref|level|cursor|box|aria-hidden)(?:=[\w.,-]{1,24})?\]){0,12}`,
  "y",
);
const PLAIN_PROPERTY = new RegExp(
  String.raw`,? (?:${STATE}|[A-Za-z]{1,24}=(?:[Tt]rue|[Ff]alse|-?[\d.]{1,12}))(?=[, ]|$)`,
  "y",
);
const QUOTED_PROPERTY = /,? ([A-Za-z]{1,24})=(?=['"])/y;
const STATE_PROPERTY = /^(?:orientation|has[pP]opup|autocomplete|live|relevant|checked|pressed|invalid|level)$/;

export function holdsSnapshot(text: string): boolean {
  return ANY_NODE.test(text);
}

export function isPlaywrightNode(text: string): boolean {
  return text === "/url" || (text.length < 1000 && holdsSnapshot(`- ${text}`));
}

/** Gives up on a line unless all of it is understood, so that no text is lost between the parts. */
export function parseSnapshotLine(line: Excerpt): SnapshotNode | undefined {
  const dash = DASH_HEAD.exec(line.text);
  if (dash) return parsePlaywrightLine(line, dash[0].length);
  const uid = UID_HEAD.exec(line.text);
  const head = uid ?? BRACKET_HEAD.exec(line.text);
  if (!head) return undefined;
  const node: SnapshotNode = { indent: head[1]?.length ?? 0, role: head[2] ?? "StaticText", texts: [] };
  const { text } = line;
  const readString = (open: number): [Excerpt, number] | undefined => {
    const close = uid ? closingRawQuote(text, open) : closingQuote(text, open);
    if (close < 0) return undefined;
    const inside = slice(line, open + 1, close);
    return [uid ? inside : unescapeString(inside), close + 1];
  };

  let at = head[0].length;
  if (!uid || text.startsWith(' "', at)) {
    const name = readString(uid ? at + 1 : at);
    if (!name) return undefined;
    node.texts.push(name[0]);
    at = name[1];
  }
  while (at < text.length) {
    const plain = matchAt(PLAIN_PROPERTY, text, at);
    const property = plain ?? matchAt(QUOTED_PROPERTY, text, at);
    if (!property) return undefined;
    at += property[0].length;
    if (plain) continue;
    const value = readString(at);
    if (!value) return undefined;
    at = value[1];
    const isState = STATE_PROPERTY.test(property[1] ?? "") && value[0].text.length < 20;
    if (property[1] === "url") node.url = value[0];
    else if (!isState) node.texts.push(value[0]);
  }
  return node;
}

/** Chrome DevTools MCP doesn't escape quotes: a string ends at the quote that properties follow. */
function closingRawQuote(text: string, open: number): number {
  const end = /"(?=(?: [a-z]{1,24}){0,8}(?:$| [A-Za-z]{1,24}="))/g;
  end.lastIndex = open + 1;
  return end.exec(text)?.index ?? -1;
}

function parsePlaywrightLine(line: Excerpt, start: number): SnapshotNode | undefined {
  // A head with a colon in its name is wrapped in YAML's single quotes.
  const close = line.text[start] === "'" ? closingYamlQuote(line.text, start) : -1;
  const head = close < 0 ? slice(line, start, line.text.length) : unfoldYaml(slice(line, start + 1, close), "'");
  const role = PLAYWRIGHT_ROLE.exec(head.text)?.[0];
  if (!role) return undefined;
  const node: SnapshotNode = { indent: start, role, texts: [] };
  let at = role.length;
  if (head.text.startsWith(' "', at)) {
    const nameEnd = closingQuote(head.text, at + 1);
    if (nameEnd < 0) return undefined;
    node.texts.push(unescapeString(slice(head, at + 2, nameEnd)));
    at = nameEnd + 1;
  }
  at += matchAt(PLAYWRIGHT_STATES, head.text, at)?.[0].length ?? 0;
  if (close >= 0 && at < head.text.length) return undefined;

  const rest = slice(line, close < 0 ? start + at : close + 1, line.text.length);
  if (rest.text === "") return at > role.length ? node : undefined;
  if (rest.text === ":") return node;
  if (!rest.text.startsWith(": ")) return undefined;
  const { length } = rest.text;
  const isQuoted = rest.text[2] === '"' && closingQuote(rest.text, 2) === length - 1;
  const value = isQuoted ? unescapeString(slice(rest, 3, length - 1)) : slice(rest, 2, length);
  if (role === "/url") node.url = value;
  else node.texts.push(value);
  return node;
}
