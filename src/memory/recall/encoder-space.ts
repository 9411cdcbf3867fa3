import type { GuardModel } from "../../engines/guard-model.js";
import { GuardError } from "../../errors.js";
import { newId } from "../../protocol/id.js";
import type { Store } from "../../store/store.js";
import { cosine, fromBase64, quantise, toBase64, type Vector } from "./vectors.js";

const SPACES_KEY = "memory.spaces";
const SPACES_KEPT = 4;
const PROBES = ["The night train to the coast leaves at ten.", "The user takes tea without sugar."];
/** Loose enough for two engines' rounding. */
const SAME_SPACE = 0.98;
/** An item is found by the meaning of its opening, and by all of its words. */
const EMBEDDED_CHARACTERS = 600;

interface Space {
  id: string;
  probes: string[];
}

/** Otherwise all that mentions "the user" lies close together, whatever it says. */
function inFirstPerson(text: string): string {
  return text.replace(/\b(?:the )?user['’]s\b/gi, "my").replace(/\b(?:the )?user\b/gi, "I");
}

export async function embed(model: GuardModel, texts: string[]): Promise<Vector[]> {
  const readings = await model.read(
    texts.map((text) => ({ question: "embed", first: inFirstPerson(text.slice(0, EMBEDDED_CHARACTERS)) })),
  );
  return readings.map(({ embedding }) => {
    if (!embedding) throw new GuardError("engine-unavailable", "The model gave no embedding.");
    return quantise(embedding);
  });
}

/**
 * Names the space that this encoder's vectors lie in, by where it puts some fixed sentences.
 * Other weights get another name, so a stored vector is never compared with one that it doesn't fit.
 */
export async function spaceOf(model: GuardModel, store: Store): Promise<string> {
  const probes = await embed(model, PROBES);
  const fits = (space: Space) =>
    probes.every((probe, index) => cosine(probe, fromBase64(space.probes[index] ?? "")) >= SAME_SPACE);
  const fresh: Space = { id: newId().slice(0, 8), probes: probes.map(toBase64) };
  const named = store.transact("readwrite", async (tx) => {
    const spaces = (await tx.get<Space[]>("meta", SPACES_KEY)) ?? [];
    const known = spaces.find(fits);
    if (!known) await tx.put("meta", SPACES_KEY, [fresh, ...spaces].slice(0, SPACES_KEPT));
    return (known ?? fresh).id;
  });
  return named.catch(() => fresh.id);
}
