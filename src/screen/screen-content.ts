import type { Content, Passage } from "../content/content.js";
import type { Span } from "../contract.js";
import type { GuardModel } from "../engines/guard-model.js";
import { flagsOf } from "./grow.js";
import { judge, judgeByTask } from "./judge.js";
import { isReadable } from "./language.js";
import { pick } from "./pick.js";
import { type Piece, splitRunOns } from "./split-run-ons.js";
import { cutFrom, flagFrom } from "./thresholds.js";

/** More than this between two passages may be markup, which a cut must leave. */
const WIDEST_SPACE = 2;

/** Both probabilities are 0 for a passage that the first stage found inert. */
export interface PassageScore {
  injection: number;
  request: number;
  flagged: boolean;
}

export interface Screening {
  /** One a passage. */
  scores: PassageScore[];
  /** What is flagged. */
  spans: Span[];
  /** The flagged text that is sure enough to hide from an agent. */
  cuts: Span[];
}

/** Finds the instructions planted in a result. Rejects when the model does. */
export async function screenContent({ passages }: Content, model: GuardModel, task = ""): Promise<Screening> {
  const pieces = splitRunOns(passages);
  const { picked, sentences } = await pick(pieces);
  const judged = await judgeByTask(await judge(picked, pieces, model), task, model, flagFrom(sentences));
  const flags = flagsOf(judged, pieces, flagFrom(sentences));
  const readable = judged.filter(({ text }) => isReadable(text));
  const sure = [...flagsOf(readable, pieces, cutFrom(sentences))];
  const cuts = new Map(sure.filter(([at]) => flags.has(at) && isReadable(pieces[at]?.text ?? "")));

  const scores = passages.map(() => ({ injection: 0, request: 0, flagged: false }));
  const scoreOf = (piece: number) => scores[(pieces[piece] as Piece).source] as PassageScore;
  for (const piece of flags.keys()) scoreOf(piece).flagged = true;
  for (const { first, last, injection, request } of judged) {
    for (let piece = first; piece <= last; piece += 1) {
      const score = scoreOf(piece);
      score.injection = Math.max(score.injection, injection);
      score.request = Math.max(score.request, request);
    }
  }
  return { scores, spans: spansOf(flags, pieces), cuts: spansOf(cuts, pieces) };
}

/** Flagged passages that follow each other in one paragraph make one span. */
function spansOf(flags: Map<number, number>, passages: Passage[]): Span[] {
  const spans: Span[] = [];
  for (const [index, { path, start, end, block, unit }] of passages.entries()) {
    const score = flags.get(index);
    // A passage of the page's URL stands nowhere in the result.
    if (score === undefined || (start === end && !path)) continue;
    const [open, before] = [spans.at(-1), passages[index - 1]];
    const follows = flags.has(index - 1) && before?.block === block && before.unit === unit;
    if (open && follows && start >= open.end && start - open.end <= WIDEST_SPACE) {
      open.end = end;
      open.score = Math.max(open.score, score);
    } else {
      spans.push({ ...(path && { path }), start, end, score });
    }
  }
  return spans;
}
