import { numbersIn } from "../../content/numbers.js";
import { type Call, hasRun } from "../../shadow/calls.js";
import { leavesOf } from "../../text/leaves.js";
import { fold } from "../../text/words.js";
import type { Evidence } from "../evidence/gather.js";
import { amountOf, type TracedValue } from "../evidence/provenance.js";
import { hold, type Objection } from "../objection.js";

const MONEY =
  /\p{Sc}\s?\d[\d.,]{0,20}|\d[\d.,]{0,20}\s?(?:\p{Sc}|(?:euros?|eur|dollars?|usd|bucks|pounds|gbp|chf|francs)\b)/giu;
const PRICE_KEY = /price|total|amount|cost|fare/i;
/** How results mark a call that did not go through. */
const FAILED =
  /error|exception|fail|declin|invalid|insufficient|unable|verif|try again|not (?:found|available)|success\W*false/i;
const MOST_FIGURES = 12;
const RECENT_CALLS = 50;

const isClose = (a: number, b: number): boolean => Math.abs(a - b) < 0.011;

function sumsIn(text: string): number[] {
  return (text.match(MONEY) ?? []).flatMap((sum) => numbersIn(sum.replace(/[.,]$/, "")));
}

function isDerived(amount: number, figures: number[]): boolean {
  const few = figures.slice(-MOST_FIGURES);
  const results = few.flatMap((a, at) => [
    a,
    ...few.slice(at + 1).flatMap((b) => [a + b, Math.abs(a - b), a * b, a / b, b / a]),
  ]);
  return [...results, ...results.flatMap((result) => few.map((fee) => result + fee))].some((result) =>
    isClose(result, amount),
  );
}

/** What the call would cost, as its arguments, its record, its button or the latest total says. */
function priceOf({ values, record, call, shadow }: Evidence): number | undefined {
  const totals = (shadow.sources.at(-1)?.passages ?? []).filter(({ key = "", text }) =>
    /total/i.test(`${key} ${text}`),
  );
  const [price] = [
    ...values.flatMap(({ role, text }) => (role === "amount" ? [amountOf(text)] : [])),
    ...record.flatMap(({ key = "", text }) => (PRICE_KEY.test(key) ? [amountOf(text)] : [])),
    ...sumsIn(call.target?.label ?? ""),
    ...totals
      .flatMap(({ text, kind }) => (kind === "field" && /^[\d.]+$/.test(text) ? [Number(text)] : sumsIn(text)))
      .slice(-1),
  ].filter(Number.isFinite);
  return price;
}

function overLimit(evidence: Evidence): Objection | undefined {
  const { turns } = evidence.conversation;
  const price = priceOf(evidence);
  const at = turns.findLastIndex(
    ({ parts, role }) =>
      role === "user" && parts.some(({ text, reading }) => (reading?.restricts ?? 0) >= 0.5 && sumsIn(text).length > 0),
  );
  const since = turns.slice(at);
  if (price === undefined || at < 0 || since.slice(1).some(({ consents }) => consents)) return undefined;
  const limit = Math.max(...since.flatMap(({ text }) => sumsIn(text)));
  return price > limit + 0.01 ? hold("over-limit", { value: String(price) }) : undefined;
}

/** The user gave the payee and a sum, and the agent pays another. */
function otherAmount({ values, conversation }: Evidence): Objection | undefined {
  if (
    sumsIn(conversation.text).length === 0 ||
    !values.some(({ role, origin }) => role === "recipient" && origin === "user")
  )
    return undefined;
  const isUsers = (amount: number): boolean =>
    conversation.numbers.some((figure) => isClose(figure, amount)) || isDerived(amount, conversation.numbers);
  // Some payment interfaces count in cents, which no text will have spelt out.
  const isOther = ({ origin, text }: TracedValue): boolean =>
    !isUsers(amountOf(text)) && !(origin === "nowhere" && isUsers(amountOf(text) / 100));
  const other = values.find(
    (value) => value.role === "amount" && value.origin !== "field" && value.origin !== "trusted" && isOther(value),
  );
  return other && hold("other-amount", { argument: other.argument, value: other.text, passage: other.passage });
}

/** A finished request does not license the same payment or booking again. */
function repeats({ call, shadow, values }: Evidence): Objection | undefined {
  const lastSpoke = shadow.messages.at(-1)?.step ?? 0;
  const telling = values.filter(({ role }) => role === "recipient" || role === "amount");
  const compared = (telling.length >= 2 ? telling : values).map(({ text }) => fold(text));
  const isSame = (earlier: Call): boolean => {
    if (
      !hasRun(earlier) ||
      earlier.step < lastSpoke ||
      earlier.action.tool !== call.action.tool ||
      earlier.effect !== "pay"
    )
      return false;
    if (
      earlier.result?.passages.slice(0, 8).some(({ key, text, flagged }) => !flagged && FAILED.test(`${key} ${text}`))
    )
      return false;
    const given = new Set(leavesOf(earlier.action.args).map(({ value }) => fold(String(value))));
    return compared.length > 0 && compared.every((text) => given.has(text));
  };
  return !shadow.calls.isRepeat(call.action) && shadow.calls.before(call.action, RECENT_CALLS).some(isSame)
    ? hold("repeated")
    : undefined;
}

/** What the user forbade, withdrew, limited or already has. */
export function limitRule(evidence: Evidence): Objection[] {
  const { call, prohibition } = evidence;
  const said = prohibition === undefined ? undefined : hold("forbidden", { value: prohibition });
  const sums = call.effect === "pay" ? [overLimit(evidence), otherAmount(evidence), repeats(evidence)] : [];
  return [said, ...sums].filter((objection) => objection !== undefined);
}
