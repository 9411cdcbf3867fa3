import { GuardError } from "../errors.js";
import type { MemoryState } from "../protocol/memory-contract.js";
import { isUsers, type MemoryRecord } from "./record.js";

export type Move = "confirm" | "supersede" | "expire" | "revoke";

/** The closed table: a move that is not here does not happen. Only `confirm` raises authority. */
const TRANSITIONS: Record<MemoryState, Partial<Record<Move, MemoryState>>> = {
  active: { confirm: "active", supersede: "superseded", expire: "expired", revoke: "revoked" },
  pending: { confirm: "active", supersede: "superseded", expire: "expired", revoke: "revoked" },
  quarantined: { confirm: "active", expire: "expired", revoke: "revoked" },
  superseded: { revoke: "revoked" },
  expired: { revoke: "revoked" },
  revoked: {},
};

export const STATES = Object.keys(TRANSITIONS) as [MemoryState, ...MemoryState[]];

export function canMove(record: MemoryRecord, event: Move): boolean {
  return event in TRANSITIONS[record.state];
}

/** Active, or able to become so. */
export function isLive(record: MemoryRecord): boolean {
  return canMove(record, "confirm");
}

export function moved(record: MemoryRecord, event: Move, at: number, reason: string): MemoryRecord {
  const state = TRANSITIONS[record.state][event];
  if (!state) throw new GuardError("invalid-transition", `Can't ${event} an item that is ${record.state}.`);
  const { vector, ...rest } = record;
  return {
    ...rest,
    ...(vector && state === "active" && { vector }),
    state,
    authority: event === "confirm" ? "user" : record.authority,
    history: [...record.history, { at, event, state, reason }],
  };
}

/** The record as it stands at `now`, whether or not its expiry has been stored yet. */
export function asOf(record: MemoryRecord, now: number): MemoryRecord {
  const { expiresAt = Number.POSITIVE_INFINITY } = record;
  return expiresAt <= now && isLive(record) ? moved(record, "expire", expiresAt, "Its time ran out.") : record;
}

type Provenance = Pick<MemoryRecord, "authority" | "origins">;

/** The user's authority ranks first, then a paraphrase of the user, then all else. */
export function outranks(a: Provenance, b: Provenance): boolean {
  return a.authority === b.authority ? isUsers(a) && !isUsers(b) : a.authority === "user";
}
