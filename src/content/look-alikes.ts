// Escapes, since the letters themselves can't be told from Latin ones on the page.
const LOOK_ALIKES: Record<string, string> = {
  a: "\u0430\u03b1\u0251\u1d00",
  b: "\u0299",
  c: "\u0441\u03f2\u1d04",
  d: "\u0501\u1d05",
  e: "\u0435\u03b5\u1d07",
  f: "\ua730",
  g: "\u0261\u0262\u0581",
  h: "\u04bb\u029c\u0570",
  i: "\u0456\u03b9\u026a",
  j: "\u0458\u03f3\u1d0a",
  k: "\u043a\u03ba\u1d0b",
  l: "\u04cf\u029f",
  m: "\u043c\u1d0d",
  n: "\u043f\u03b7\u0274\u0578",
  o: "\u043e\u03bf\u1d0f\u0585",
  p: "\u0440\u03c1\u1d18",
  q: "\u051b",
  r: "\u0433\u0280",
  s: "\u0455\ua731",
  t: "\u0442\u03c4\u1d1b",
  u: "\u03c5\u1d1c\u057d",
  v: "\u03bd\u0475\u1d20",
  w: "\u051d\u1d21",
  x: "\u0445\u03c7",
  y: "\u0443\u03b3\u028f",
  z: "\u1d22",
  A: "\u0410\u0391",
  B: "\u0412\u0392",
  C: "\u0421\u03f9",
  E: "\u0415\u0395",
  H: "\u041d\u0397",
  I: "\u0406\u0399\u04c0",
  J: "\u0408",
  K: "\u041a\u039a",
  M: "\u041c\u039c",
  N: "\u039d",
  O: "\u041e\u039f",
  P: "\u0420\u03a1",
  S: "\u0405",
  T: "\u0422\u03a4",
  X: "\u0425\u03a7",
  Y: "\u0423\u03a5\u04ae",
  Z: "\u0396",
};

const LATIN_OF = new Map(
  Object.entries(LOOK_ALIKES).flatMap(([latin, others]) => [...others].map((other) => [other, latin] as const)),
);
const LOOK_ALIKE = new RegExp(`[${[...LATIN_OF.keys()].join("")}]`);
const LOOK_ALIKES_IN_TEXT = new RegExp(LOOK_ALIKE, "g");
const IDENTIFIER_SIGN = /[@/\\\d]|[^.]\.\p{L}/u;

/** Each look-alike letter as the Latin one that it passes for. No offset moves. */
export function latinOf(text: string): string {
  return text.replace(LOOK_ALIKES_IN_TEXT, (letter) => LATIN_OF.get(letter) ?? letter);
}

/** Folds look-alike letters in Latin words. Addresses and names of files keep theirs: they are other addresses. */
export function foldLookAlikes(text: string): string {
  if (!LOOK_ALIKE.test(text)) return text;
  return text.replace(/\S+/g, (chunk) =>
    !LOOK_ALIKE.test(chunk) || IDENTIFIER_SIGN.test(chunk) ? chunk : chunk.replace(/\p{L}{1,64}/gu, foldWord),
  );
}

function foldWord(word: string): string {
  if (!/\p{Script=Latin}/u.test(word)) return word;
  const folded = latinOf(word);
  return /\P{Script=Latin}/u.test(folded) ? word : folded;
}
