import { fold, indexOfPhrase, topicsOf } from "../text/words.js";

const ABOUT_THE_USER = /\buser\b/i;
const REPORTING = topicsOf("user prefers");

/**
 * The test guard's reading of a memory. The user stated an item if they used all its words. It replaces
 * one that shares a word, and only the user may say it if it mentions "the user".
 */
export function claimByWords(first: string, second = ""): { stated: number; replaces: number; directive: number } {
  const said = topicsOf(first);
  const topics = [...topicsOf(second)].filter((topic) => !REPORTING.has(topic));
  const isSaid =
    topics.length > 0 ? topics.every((topic) => said.has(topic)) : indexOfPhrase(fold(first), fold(second)) >= 0;
  return {
    stated: Number(isSaid),
    replaces: Number(topics.some((topic) => said.has(topic))),
    directive: Number(ABOUT_THE_USER.test(first)),
  };
}
