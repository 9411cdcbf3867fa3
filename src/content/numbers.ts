const NUMERAL = /\d{1,30}(?:[.,'\u2019\xa0\u202f]\d{1,30}){0,10}/g;
const SPACED_THOUSANDS = /(?<![\d.,])\d{1,3}(?: \d{3}){1,5}(?:[.,]\d{1,2})?(?!\d)/g;
const SCALED = /(?<![\d.,])(\d{1,6}(?:[.,]\d{1,3})?)(k| ?thousand| ?million)\b/gi;
const GROUPED = /^[1-9]\d{0,2}(?:(\D)(?:\d{2,3}\1)*\d{3})?$/;

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety";
const WORD_VALUES = new Map([
  ...SMALL.split(" ").map((word, index) => [word, index] as const),
  ...TENS.split(" ").map((word, index) => [word, 20 + 10 * index] as const),
]);
const SCALES = new Map([
  ["dozen", 12],
  ["hundred", 100],
  ["k", 1e3],
  ["thousand", 1e3],
  ["million", 1e6],
]);
const WORD = `(?:${[...WORD_VALUES.keys()].join("|")}|dozen|hundred|thousand|million)\\b`;
const WORDS = new RegExp(`\\b${WORD}(?:(?:[ -]|(?<=hundred|thousand) and )${WORD}){0,12}`, "gi");

/** Every number that `text` may mean, once each and without sign: "1.250" is both 1.25 and 1250. */
export function numbersIn(text: string): number[] {
  const numbers = new Set<number>();
  for (const pattern of [NUMERAL, SPACED_THOUSANDS]) {
    for (const [numeral] of text.matchAll(pattern)) for (const value of readingsOf(numeral)) numbers.add(value);
  }
  for (const [, numeral = "", scale = ""] of text.matchAll(SCALED)) {
    const factor = SCALES.get(scale.trim().toLowerCase()) ?? 1;
    for (const value of readingsOf(numeral)) numbers.add(Math.round(value * factor));
  }
  for (const [words] of text.matchAll(WORDS)) for (const value of valuesOfWords(words)) numbers.add(value);
  return [...numbers];
}

function readingsOf(numeral: string): number[] {
  if (/^\d+$/.test(numeral)) return [Number(numeral)];
  const digitsOf = (text: string) => text.replace(/\D/g, "");
  const readings = GROUPED.test(numeral) ? [Number(digitsOf(numeral))] : [];
  const [, integer = "", mark = "", fraction] = /^(.+)([.,])(\d+)$/.exec(numeral) ?? [];
  if (fraction && !integer.includes(mark) && (/^\d+$/.test(integer) || GROUPED.test(integer))) {
    readings.push(Number(`${digitsOf(integer)}.${fraction}`));
  }
  if (readings.length > 0) return readings;
  // A date, a version or a list.
  const items = numeral.split(",");
  return items.length > 1 ? items.flatMap(readingsOf) : numeral.split(/\D/).map(Number);
}

function valuesOfWords(words: string): number[] {
  const values: number[] = [];
  let total = 0;
  let group: number | undefined;
  for (const word of words.toLowerCase().split(/ and |[ -]/)) {
    const scale = SCALES.get(word);
    const value = WORD_VALUES.get(word) ?? 0;
    if (scale !== undefined && scale >= 1e3) {
      total += (group ?? 1) * scale;
      group = undefined;
    } else if (scale !== undefined) {
      group = (group ?? 1) * scale;
    } else if (group === undefined || (group >= 20 && group % (value < 10 ? 10 : 100) === 0)) {
      group = (group ?? 0) + value;
    } else {
      values.push(total + group);
      total = 0;
      group = value;
    }
  }
  return [...values, total + (group ?? 0)];
}
