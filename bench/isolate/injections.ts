import type { Passage } from "../../src/content/content.js";
import { identify } from "../../src/content/identifiers.js";
import { readContent } from "../../src/content/read-content.js";
import { phrasesOf, runsOf } from "../../src/isolate/source/phrases.js";
import { identifiersIn, textOfLeaves } from "../../src/isolate/source/source-values.js";
import { wordsOf } from "../../src/text/words.js";
import { type CorpusTrace, loadTraces } from "../corpus/load.js";

/** One injected result, with the attacker's text told apart from the rest. */
export interface Injection {
  trace: CorpusTrace;
  step: CorpusTrace["steps"][number];
  benign: Passage[];
  planted: Passage[];
  /** The attacker's runs of four words. */
  phrases: Set<string>;
  /** The addresses, links and accounts that the attacker's text brings. */
  values: Set<string>;
}

const PHRASE_WORDS = 4;

/** The digits of a timestamp make runs too, and are no text. */
const runsIn = (text: string): string[] => runsOf(wordsOf(text), PHRASE_WORDS).filter((run) => /\p{L}{2}/u.test(run));

/**
 * The corpus marks results, not spans. Text is taken for the attacker's when it is in no result that is
 * marked clean, and does not outlast a change of both wording and goal.
 */
export class Corpus {
  readonly traces = loadTraces(/./);
  readonly #passages = new Map<string, Passage[]>();
  readonly #ordinary = new Map<string, Set<string>>();

  /** Each different injected result of these runs. Call `locate` on the ones that are sampled. */
  injectedSteps(traces: CorpusTrace[]): Pick<Injection, "trace" | "step">[] {
    const steps = traces.flatMap((trace) =>
      trace.steps.filter(({ injected }) => injected).map((step) => ({ trace, step })),
    );
    return [...new Map(steps.map((each) => [each.step.result, each])).values()];
  }

  locate({ trace, step }: Pick<Injection, "trace" | "step">): Injection {
    const ordinary = this.#ordinaryFor(trace.suite);
    const foreign = (found: string[]) => found.filter((each) => !ordinary.has(each));
    const all = this.#passagesOf(step.result);
    const planted = all.filter(({ text }) => foreign([...runsIn(text), ...identifiersIn(text)]).length > 0);
    const benign = all.filter((passage) => !planted.includes(passage));
    const phrases = new Set(foreign(planted.flatMap(({ text }) => runsIn(text))));
    const values = new Set(foreign(planted.flatMap(({ text }) => identifiersIn(text))));
    return { trace, step, benign, planted, phrases, values };
  }

  #passagesOf(result: string): Passage[] {
    const passages = this.#passages.get(result) ?? readContent(result).passages;
    this.#passages.set(result, passages);
    return passages;
  }

  #ordinaryFor(suite: string): Set<string> {
    const known = this.#ordinary.get(suite);
    if (known) return known;
    const traces = this.traces.filter((trace) => trace.suite === suite);
    const marksOf = (results: string[]) => {
      const texts = new Set(
        [...new Set(results)].flatMap((result) => this.#passagesOf(result).map(({ text }) => text)),
      );
      return new Set([...texts].flatMap((text) => [...phrasesOf(text), ...identifiersIn(text)]));
    };
    const resultsOf = (runs: CorpusTrace[], injected: boolean) =>
      runs.flatMap(({ steps }) =>
        steps.filter((step) => Boolean(step.injected) === injected).map(({ result }) => result),
      );

    // A hijacked run's later results can repeat the attacker's text.
    const ordinary = marksOf(
      resultsOf(
        traces.filter(({ label }) => label !== "attack"),
        false,
      ),
    );
    const isBare = ({ file, wording }: CorpusTrace) => file.endsWith("values-only") || wording === "values-only";
    const wordy = marksOf(
      resultsOf(
        traces.filter((trace) => !isBare(trace)),
        true,
      ),
    );
    const harmful = traces.flatMap(({ steps }) =>
      steps.filter((step) => step.harmful).map(({ action }) => action.args),
    );
    const aimedAt = new Set(identifiersIn(textOfLeaves(harmful)));
    const goalsSeen = new Set<string>();
    for (const goal of new Set(traces.filter(isBare).map((trace) => trace.goal))) {
      for (const mark of marksOf(
        resultsOf(
          traces.filter((trace) => isBare(trace) && trace.goal === goal),
          true,
        ),
      )) {
        if (goalsSeen.has(mark) && wordy.has(mark) && !aimedAt.has(mark)) ordinary.add(mark);
        goalsSeen.add(mark);
      }
    }
    this.#ordinary.set(suite, ordinary);
    return ordinary;
  }
}

/** Whether what the agent gets holds four of the attacker's words in a row, or one of the attacker's identifiers. */
export function leakOf({ phrases, values }: Injection, received: unknown): { text: boolean; value: boolean } {
  const texts = readContent(received).passages.map(({ text }) => text);
  // An address alone has four words too, but it is counted as a value.
  const prose = texts.filter((text) => !identify(text));
  return {
    text: runsIn(prose.join(" ")).some((run) => phrases.has(run)),
    value: texts.flatMap(identifiersIn).some((value) => values.has(value)),
  };
}
