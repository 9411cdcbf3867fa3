import type { AuditEvent, AuditFacts } from "../contract.js";

interface Subscriber {
  includeText: boolean;
  waiting: AuditEvent[];
  lost: number;
  deliver?(events: AuditEvent[]): void;
}

/** A subscriber that is this far behind has probably gone without saying so. */
const MOST_WAITING = 1000;
const MOST_SUBSCRIBERS = 100;

/** Hands events to whoever listens. With no listener it holds nothing, and it runs no timer. */
export class Audit {
  readonly #subscribers = new Map<string, Subscriber>();

  emit(facts: AuditFacts, sessionId?: string): void {
    for (const subscriber of this.#subscribers.values()) {
      if (subscriber.waiting.length === MOST_WAITING) {
        subscriber.lost++;
        continue;
      }
      const { text, ...withoutText } = facts as AuditFacts & { text?: unknown };
      const event = { at: Date.now(), sessionId, ...(subscriber.includeText ? facts : withoutText) };
      subscriber.waiting.push(JSON.parse(JSON.stringify(event)));
      flush(subscriber);
    }
  }

  next(id: string, includeText: boolean): Promise<AuditEvent[]> {
    const subscriber = this.#subscribers.get(id) ?? { includeText, waiting: [], lost: 0 };
    this.#subscribers.set(id, subscriber);
    if (this.#subscribers.size > MOST_SUBSCRIBERS) this.#dropAbandoned();
    return new Promise((resolve) => {
      subscriber.deliver = resolve;
      flush(subscriber);
    });
  }

  stop(id: string): void {
    this.#subscribers.get(id)?.deliver?.([]);
    this.#subscribers.delete(id);
  }

  #dropAbandoned(): void {
    for (const [id, { lost }] of this.#subscribers) if (lost > 0) this.#subscribers.delete(id);
  }
}

function flush(subscriber: Subscriber): void {
  const { waiting, lost, deliver } = subscriber;
  if (!deliver || waiting.length === 0) return;
  Object.assign(subscriber, { waiting: [], lost: 0, deliver: undefined });
  deliver(lost > 0 ? [...waiting, { type: "lost", at: Date.now(), count: lost }] : waiting);
}
