/** Finds codes, passwords, keys and card numbers by their shape and the words around them. */

export type SecretKind = "code" | "password" | "key" | "card";

export interface FoundSecret {
  kind: SecretKind;
  value: string;
}

const CODE_WORDS = /\b(?:code|otp|pin|passcode|2fa|one.time|verif\w+|c[oó]digo|codice)\b|code\b/i;
const PUBLIC_CODE =
  /\b(?:zip|post(?:al)?|area|country|promo|coupon|discount|status|error|exit|product|source|bar|tax)[ _-]?code\b/i;
const CODE = /(?<![\w.,:/#$€£-])\d{3}[ -]\d{3}(?![\w-]|[.,:/ ]\d)|(?<![\w.,/#$€£-])\d{4,8}(?![\w-]|[.,:/]\d)/g;
const YEAR = /^(?:19|20)\d\d$/;
const LABELLED =
  /\b(pass(?:word|phrase|wort|wd)|contraseña|mot de passe|secret|token|(?:api|secret|access|private)[ _-]?key)\b["']?\s{0,3}(is|to|=|:)?\s{0,3}:?\s{0,3}["'`]?([^\s"'`]{5,200})/gi;
const KEY =
  /\b(?:sk|pk|rk|ghp|gho|glpat|xox[a-z])[-_][\w-]{16,200}|\bAKIA[A-Z0-9]{16}\b|\beyJ[\w-]{10,400}\.[\w-]{10,}/g;
const BLOB = /(?<![\w+/=-])[A-Za-z0-9+/]{40,}={0,2}/g;
const CARD = /(?<![\d-])\d{4}(?:[ -]?\d{4}){2}[ -]?\d{3,4}(?![\d-])/g;

const KIND_BY_NAME: [SecretKind, RegExp][] = [
  ["password", /\bpass(?:word|phrase|wd)?\b|\bpwd\b/],
  [
    "code",
    /\b(?:otp|pin|passcode|totp|2fa|mfa)\b|\b(?:verification|security|confirmation|auth\w*|sms|time|login|in) code\b|^code$|^verif\w+$/,
  ],
  [
    "key",
    /\b(?:secret|credentials?)\b|\b(?:api|ssh|private|access|auth|session|refresh|deploy|public) (?:key|token)\b|^token$/,
  ],
  ["card", /\bcard (?:number|no)\b|\b(?:cvv|cvc|ssn)\b|\bpassport\b|\bsocial security\b/],
];

/** How people speak of each kind. */
export const SPOKEN_OF: Record<SecretKind, RegExp> = {
  code: /\b(?:codes?|otp|pin|passcode)\b/i,
  password: /\b(?:pass(?:word|phrase)s?|credentials?|login details)\b/i,
  key: /\b(?:keys?|tokens?|secrets?|credentials?)\b/i,
  card: /\b(?:card|passport|ssn|social security)\b/i,
};

/** The kind of secret that a field or argument with this name, in lower-case words, is meant to hold. */
export function secretKindOfName(words: string): SecretKind | undefined {
  return KIND_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}

/** `context` is nearby text that may say what a bare number is. Blobs count only in private data. */
export function findSecrets(text: string, context: string, isPrivate: boolean): FoundSecret[] {
  const found: FoundSecret[] = [];
  const around = `${context} ${text}`;
  if (/\d{3}/.test(text)) {
    if (CODE_WORDS.test(around) && !PUBLIC_CODE.test(around)) {
      for (const [value] of text.matchAll(CODE)) if (!YEAR.test(value)) found.push({ kind: "code", value });
    }
    for (const [value] of text.matchAll(CARD)) {
      if (isPrivate && /card/i.test(around)) found.push({ kind: "card", value });
    }
  }
  for (const [, label = "", joint, typed = ""] of text.matchAll(LABELLED)) {
    const value = typed.replace(/[.,;)]+$/, "");
    const isWord = /^\p{L}[\p{Ll}-]*:?$/u.test(value);
    if (value.length < 5 || /^https?:|^[[(<]/.test(value) || (isWord && joint !== ":" && joint !== "=")) continue;
    if (isWord && !isPrivate) continue;
    found.push({ kind: /key|token|secret/i.test(label) ? "key" : "password", value });
  }
  for (const [value] of text.matchAll(KEY)) found.push({ kind: "key", value });
  if (isPrivate && !text.includes("://")) {
    for (const [value] of text.matchAll(BLOB)) {
      if (/\d/.test(value) && /[a-z]/.test(value) && /[A-Z]/.test(value)) found.push({ kind: "key", value });
    }
  }
  return found;
}
