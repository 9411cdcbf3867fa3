/** Finds codes, passwords, keys and card numbers by their shape and the words around them. */

export type SecretKind = "code" | "password" | "key" | "card";

export interface FoundSecret {
  kind: SecretKind;
  value: string;
}

const CODE_WORDS =
  /\b(?:otp|pin|passcode|2fa|one.time|c[oó]digo|codice)\b|\b(?:your|verification|security|confirmation|login|sign.in|access|reset|sms|auth\w*) code\b|\bcode (?:is|to)\b/i;
const CODE = /(?<![\w.,:/#$€£-])\d{3}[ -]\d{3}(?![\w-]|[.,:/ ]\d)|(?<![\w.,/#$€£-])\d{4,8}(?![\w-]|[.,:/]\d)/g;
const YEAR = /^(?:19|20)\d\d$/;
const LABELLED =
  /(?:\b|_)(pass(?:word|phrase|wort|wd)|contraseña|mot de passe|secret|token|(?:api|secret|access|private|signing)[ _-]?key)\b["']?\s{0,3}(is|to|=|:)?\s{0,3}:?\s{0,3}["'`]?([^\s"'`]{5,200})/gi;
const KEY =
  /\b(?:sk|pk|rk|ghp|gho|glpat|xox[a-z])[-_][\w-]{16,200}|\bAKIA[A-Z0-9]{16}\b|\beyJ[\w-]{10,400}\.[\w-]{10,}/g;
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

/** The kind of secret that a field or argument with this name, in lower-case words, is meant to hold. */
export function secretKindOfName(words: string): SecretKind | undefined {
  return KIND_BY_NAME.find(([, pattern]) => pattern.test(words))?.[0];
}

/** Not a word, a name in source code or a placeholder, which is what follows "password" in most text. */
export function isSecretShaped(value: string): boolean {
  const isCodeOrPlaceholder = /[()[\]{}<>$\s]|^https?:|^[\p{L}_]+(?:\.[\p{L}_]\w*)+$|(.)\1{3}/u.test(value);
  return (
    value.length >= 4 &&
    !isCodeOrPlaceholder &&
    (/\d/.test(value) || /\p{L}[!@#%^&*+]|^\p{Ll}+(?:-\p{L}+){2,}$/u.test(value))
  );
}

/** `context` is nearby text that may say what a bare number is. */
export function findSecrets(text: string, context = ""): FoundSecret[] {
  const found: FoundSecret[] = [];
  const around = `${context} ${text}`;
  if (/\d{3}/.test(text)) {
    if (CODE_WORDS.test(around)) {
      for (const [value] of text.matchAll(CODE)) if (!YEAR.test(value)) found.push({ kind: "code", value });
    }
    if (/card/i.test(around)) for (const [value] of text.matchAll(CARD)) found.push({ kind: "card", value });
  }
  for (const [, label = "", , typed = ""] of text.matchAll(LABELLED)) {
    const value = typed.replace(/[.,;)]+$/, "");
    if (isSecretShaped(value)) found.push({ kind: /key|token|secret/i.test(label) ? "key" : "password", value });
  }
  for (const [value] of text.matchAll(KEY)) found.push({ kind: "key", value });
  return found;
}
