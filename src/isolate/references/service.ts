import { linkOf } from "../../client/link.js";
import type { Session } from "../../contract.js";
import { GuardError } from "../../errors.js";
import type { GuardService } from "../../protocol/service.js";

/** Where a reference's text came from. */
export interface Provenance {
  source?: string;
  callId?: string;
}

/** For text that its source does not vouch for. It matches no result, so only the user can have it revealed. */
export function detached({ source }: Provenance, why: "flagged" | "with its reader's calls"): Provenance {
  return { source: `${source ?? "a tool's result"} (${why})` };
}

export function serviceOf(session: Session): GuardService {
  const service = linkOf(session)?.service;
  if (!service)
    throw new GuardError("invalid-input", "session must come from startSession or resumeSession, not be a copy.");
  return service;
}

export async function createReferences(
  session: Session,
  texts: string[],
  { source, callId }: Provenance,
): Promise<string[]> {
  const references = texts.map((text) => ({ text, source, callId }));
  return references.length > 0 ? serviceOf(session).createReferences(session.id, references) : [];
}
