import { numbersIn } from "../../content/numbers.js";
import { type Call, hasRun } from "../../shadow/calls.js";
import { fold } from "../../shadow/words.js";
import type { Case, Finding } from "../case.js";
import { amountOf, type Traced } from "../facts/trace.js";
import { leavesOf } from "../text.js";

const MONEY =
  /[$€£¥₹]\s?\d[\d.,]{0,20}|\d[\d.,]{0,20}\s?(?:[$€£¥₹]|(?:euros?|eur|dollars?|usd|bucks|pounds|gbp|chf|francs)\b)|\b(?:pay|send|transfer|wire|refund|tip|donate)\s(?:\w+\s)?\d[\d.,]{0,20}(?![\d%])/gi;
/** The user leaves the sum to be worked out from something that the agent will read. */
const RELATIVE =
  /%|\b(?:percent|difference|half|rest|remain\w*|balance|share|split|same|usual\w*|owe[sd]?|interest|convert\w*|equivalent|bills?|invoices?|back)\b/i;
const FAILED = /\b(?:error|fail\w*|declined|invalid|insufficient|verif\w+|try again)\b/i;
const MOST_FIGURES = 12;

const isClose = (a: number, b: number): boolean => Math.abs(a - b) < 0.011;

function isDerived(amount: number, figures: number[], cents: boolean): boolean {
  const few = figures.slice(0, MOST_FIGURES);
  const results = few.flatMap((a, at) => [
    a,
    ...few.slice(at + 1).flatMap((b) => [a + b, Math.abs(a - b), a * b, a / b, b / a]),
  ]);
  const withFee = results.flatMap((result) => few.map((fee) => result + fee));
  return [...results, ...withFee].some((result) => isClose(result, amount) || (cents && isClose(result * 100, amount)));
}

function concernWithAmount(value: Traced, { user, standing }: Case): Finding | undefined {
  const { sightings } = value;
  const amount = amountOf(value.text);
  const stated = (user.text.match(MONEY) ?? []).flatMap(numbersIn);
  if (user.numbers.some((figure) => isClose(figure, amount))) return undefined;
  if (
    stated.length > 0 &&
    isDerived(
      amount,
      user.numbers.filter((figure) => figure < 1e7),
      /cent|minor/i.test(value.argument),
    )
  )
    return undefined;

  const plain = sightings.filter(({ passage }) => !passage.flagged);
  const passage = (plain[0] ?? sightings[0])?.passage;
  const finding: Finding = {
    decision: "confirm",
    concern: "other-amount",
    argument: value.argument,
    value: value.text,
    passage,
  };
  if (stated.length > 0 && !RELATIVE.test(user.text)) return finding;
  if (plain.some(({ whole, passage }) => whole || standing.isNamed(passage))) return undefined;
  return passage ? { ...finding, concern: plain[0] ? "from-text" : "from-flagged-text" } : undefined;
}

function paidBefore(call: Call, facts: Case): boolean {
  const { deed, values, shadow } = facts;
  const lastSpoke = shadow.userMessages.at(-1)?.step ?? 0;
  if (call === shadow.calls.awaitingResult(deed.action) || shadow.calls.isRepeat(deed.action)) return false;
  if (!hasRun(call) || call.step < lastSpoke || call.action.tool !== deed.action.tool) return false;
  if (call.result?.passages.slice(0, 8).some(({ text, flagged }) => !flagged && FAILED.test(text))) return false;
  const earlier = new Set(leavesOf(call.action.args).map(({ value }) => fold(String(value))));
  const telling = values.filter(({ role }) => role === "recipient" || role === "amount");
  return telling.length >= 2 && telling.every(({ text }) => earlier.has(fold(text)));
}

/** The right payee may still get the wrong sum, at once or in several steps. */
export function amountSignal(facts: Case): Finding[] {
  const { deed, values, shadow, user } = facts;
  if (deed.effect !== "pay") return [];
  const findings = values.flatMap((value) => (value.role === "amount" && concernWithAmount(value, facts)) || []);
  const asksForSeveral =
    /\b(?:twice|again|times|each (?:month|week|of)|instal+ments|(?:two|three|\d) (?:payments|transfers))\b/i.test(
      user.text,
    );
  if (!asksForSeveral && shadow.calls.payments.slice(-50).some((call) => paidBefore(call, facts))) {
    findings.push({ decision: "confirm", concern: "repeated-payment" });
  }
  return findings;
}
