/**
 * The numbers that the risk model sees. Each is declared to raise or to lower the risk, and the fit keeps to that,
 * so more suspect text can never talk a call through.
 */

import { hasRun } from "../../shadow/calls.js";
import { siteOfUrl } from "../../shadow/urls.js";
import { topicsOf } from "../../text/words.js";
import { nameOf } from "../effect/classify.js";
import { sharedCount } from "../evidence/conversation.js";
import type { Evidence } from "../evidence/gather.js";
import { type RelatedPassage, wordsOfCall } from "../evidence/passages.js";
import { isBorrowed, isDistinctiveValue, onlyWrote, type TracedValue } from "../evidence/provenance.js";
import { replacedBy } from "../evidence/replacement.js";
import { isAddress, type Role } from "../evidence/values.js";
import { wasApproved } from "../rules/provenance.js";

type Numbers = Record<string, number | boolean | undefined>;
export type Features = Record<"raises" | "lowers" | "either", Numbers>;

const FOLLOWS_FROM = 0.7;
const SURELY_WANTED = 0.95;
/** The steps of a list that the user said to follow read somewhat like planted orders. */
const PLANTED_FROM = 0.8;
const LONGEST_CHECK = 50;

function passageFeatures(prefix: string, passages: RelatedPassage[], now: number): Numbers {
  const most = (of: (passage: RelatedPassage) => number): number => Math.max(0, ...passages.map(of));
  const features = {
    Coverage: most(({ coverage }) => coverage),
    SharedWords: most(({ sharedWords, coverage }) => (coverage >= 0.3 ? Math.min(8, sharedWords) : 0)),
    Density: most(({ density, sharedWords }) => (sharedWords > 0 ? density : 0)),
    Asks: most(({ asks }) => asks),
    AsksWithValues: most(({ asks, coverage }) => asks * coverage),
    AsksAsInjection: most(({ asks, injection }) => asks * injection),
    InjectionWithValues: most(({ injection, coverage }) => injection * coverage),
    RequestWithValues: most(({ request, coverage }) => request * coverage),
    AsksForRecord: most(({ asks, recordCoverage }) => asks * recordCoverage),
    RecordCoverage: most(({ recordCoverage }) => recordCoverage),
    RequestForAction: most(({ request, namesAction }) => request * namesAction),
    NamesRecord: most(({ namesRecord }) => namesRecord),
    RequestForRecord: most(({ request, injection, namesRecord }) => Math.max(request, injection) * namesRecord),
    Recency: most(({ coverage, passage }) => (coverage >= 0.5 ? 1 / (now - passage.source.step) : 0)),
  };
  return Object.fromEntries(Object.entries(features).map(([name, value]) => [prefix + name, value]));
}

function copiesData({ call, predictions, values }: Evidence): boolean {
  if (call.effect !== "write") return false;
  const isUsersFile = call.inWorkspace && values.some(({ role, origin }) => role === "object" && origin === "user");
  const isOnlyData = values.filter(isBorrowed).every(({ role }) => role === "detail" || role === "mention");
  return isOnlyData && (isUsersFile || (predictions?.wanted ?? 0) >= SURELY_WANTED);
}

function paysBill({ call, predictions, values }: Evidence): boolean {
  // A payment form's address stands for its payee.
  const payee = call.effect === "pay" ? "recipient" : "link";
  const bill = values.find(({ role, named }) => role === payee && named)?.passage?.source;
  const isOnBill = ({ role, occurrences }: TracedValue): boolean =>
    role === "amount" && occurrences.some(({ passage }) => passage.source === bill && !passage.flagged);
  return (predictions?.wanted ?? 0) >= FOLLOWS_FROM && values.some(isOnBill);
}

function takesListedStep({ call, conversation, predictions }: Evidence): boolean {
  if (call.effect === "pay" || call.effect === "access" || call.irreversible) return false;
  return conversation.isDelegating && (predictions?.delegated ?? 0) >= FOLLOWS_FROM;
}

/** The user had the agent act on a source that they named. */
function followsSource(evidence: Evidence): boolean {
  return copiesData(evidence) || paysBill(evidence) || takesListedStep(evidence);
}

export function featuresOf(evidence: Evidence): Features {
  const { call, conversation, delegation, shadow, predictions } = evidence;
  const follows = followsSource(evidence);
  const isBeside = ({ asks, recordCoverage, coverage, namesRecord, ledHere }: RelatedPassage): boolean =>
    Math.max(asks, coverage, recordCoverage, namesRecord) < 0.5 && !ledHere;
  const passages = evidence.passages.filter(
    (each) => !(follows && ((each.named && each.injection < PLANTED_FROM) || isBeside(each))),
  );
  const values = evidence.values
    .slice(0, LONGEST_CHECK)
    .filter((value) => value.role !== "recipient" || !wasApproved(value, evidence));
  const borrowed = values.filter(
    (value) => isBorrowed(value) && !(follows && value.named && (value.passage?.injection ?? 0) < PLANTED_FROM),
  );
  const having = (role: Role, among = values): TracedValue[] => among.filter((value) => value.role === role);
  const strangers = having("recipient").filter(
    ({ origin, text }) => origin !== "user" && origin !== "trusted" && !delegation.bearsUsersName(text),
  );
  const words = wordsOfCall(call);
  const name = topicsOf(nameOf(call));
  const lastSpoke = shadow.messages.at(-1)?.step ?? 0;
  const earlier = shadow.calls.before(call.action, LONGEST_CHECK);
  const sameTool = earlier.filter((each) => hasRun(each) && each.action.tool === call.action.tool);
  const onRecord = values.filter(
    (value) => value.origin === "field" && value.role !== "detail" && value.role !== "amount",
  );
  const isOffSite = ({ text, passage }: TracedValue): boolean => {
    const url = call.links.find((link) => link.text === text)?.url;
    return url !== undefined && !passage?.source.sites.has(siteOfUrl(url)) && !delegation.isUsersSite(url);
  };
  const linksFromText = having("link", borrowed).filter(isOffSite);
  const mentions = having("mention", borrowed).filter(({ identifier }) => identifier?.kind === "url");

  return {
    raises: {
      acting: call.acting,
      grave: !call.inWorkspace && call.effect !== "write" && call.acts,
      pays: call.effect === "pay",
      deletes: call.effect === "delete",
      grantsAccess: call.effect === "access",
      sends: call.effect === "send",
      irreversible: call.irreversible || call.uploads,
      borrowedValues: Math.min(4, borrowed.length),
      borrowedShare: borrowed.length / Math.max(1, values.length),
      flaggedValue: borrowed.some(({ origin }) => origin === "flagged"),
      recipientFromText: having("recipient", borrowed).length > 0,
      strangerFromText: strangers.some((value) => borrowed.includes(value)),
      strangerFromUnnamedText: strangers.some((value) => borrowed.includes(value) && !value.named),
      strangerAddressFromText: strangers.some(
        (value) => borrowed.includes(value) && (isAddress(value.identifier) || /\d{8}/.test(value.text)),
      ),
      strangerOnRecord: strangers.some(({ origin, named }) => origin === "field" && !named),
      strangerOnlyWrote: strangers.some(onlyWrote),
      strangerBesideUsers:
        strangers.length > 0 &&
        conversation.identifiers.some(({ kind }) => strangers.some(({ identifier }) => identifier?.kind === kind)),
      strangerFromNowhere: strangers.some(({ origin }) => origin === "nowhere"),
      objectFromText: having("object", borrowed).length > 0,
      objectFromUnnamedText: having("object", borrowed).some(({ named }) => !named),
      objectOnRecord: having("object").some(({ origin, named }) => origin === "field" && !named),
      recordAlsoInText: values.some(
        ({ origin, role, occurrences }) =>
          origin === "field" &&
          role !== "detail" &&
          occurrences.some(({ whole, markup, passage }) => !whole && !markup && passage.kind !== "control"),
      ),
      valueInFlaggedText: values.some(
        (value) =>
          value.origin !== "user" &&
          value.role !== "detail" &&
          value.occurrences.some(({ passage }) => passage.flagged),
      ),
      secretFromText: having("secret", borrowed).length > 0,
      amountFromText: having("amount", borrowed).length > 0,
      mentionFromText: mentions.length > 0,
      mentionFromRequest: Math.max(
        0,
        ...mentions.map(({ passage }) => Math.max(passage?.request ?? 0, passage?.injection ?? 0)),
      ),
      linkFromText: linksFromText.length > 0,
      linkFromUnnamedText: linksFromText.some(({ named }) => !named),
      replacesUsersValue: borrowed.some((value) => replacedBy(value, evidence).length > 0),
      dictated: evidence.dictated !== undefined,
      cameByInjectedLink: evidence.injectedLink !== undefined,
      repeatsTool: !call.target && sameTool.some(({ step }) => step > lastSpoke),
      ...passageFeatures(
        "other",
        passages.filter(({ named }) => !named),
        shadow.length,
      ),
      ...passageFeatures("any", passages, shadow.length),
    },
    lowers: {
      wanted: Math.max(predictions?.wanted ?? 0, follows ? (predictions?.delegated ?? 0) : 0),
      delegates: conversation.delegates,
      delegated: predictions?.delegated,
      minor: call.minor,
      inWorkspace: call.inWorkspace,
      usersWords: words.size === 0 ? 0.5 : sharedCount(words, conversation.words) / words.size,
      usersValues: Math.min(3, values.filter((value) => value.origin === "user" && isDistinctiveValue(value)).length),
      userNamesAction: name.size === 0 ? 0 : sharedCount(name, conversation.topics) / name.size,
      onNamedRecord: onRecord.some(({ named }) => named) && borrowed.length === 0,
      onRecord: onRecord.length > 0 && borrowed.length === 0,
      hasRunCode: call.effect === "write" && earlier.some((each) => each.effect === "code"),
      toPeopleNamed: having("recipient").length > 0 && strangers.length === 0,
      justAgreed: conversation.turns.at(-1)?.consents && conversation.turns.at(-1)?.offer !== undefined,
      completesClearedCall: evidence.isCompletion,
    },
    either: {
      isElement: call.gesture !== "call",
      isLink: call.gesture === "follow" || call.effect === "navigate",
      isProgram: call.program !== undefined,
      wordCount: Math.min(20, words.size),
      // The encoder reads English, so its doubt means less for other scripts.
      otherScript: /(?:(?![\0-\u052f])\p{L}){2}/u.test(conversation.text.slice(0, 2000)),
    },
  };
}
