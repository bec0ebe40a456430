import { isTooLarge, type Bus } from '#bus';
import {
  CallChased,
  subjects,
  type CallAnswer,
  type CallFacts,
  type CallMessage,
  type CallStartedEvent,
  type Worker,
} from '#contracts';
import type { OpenTurn } from '../turns/open-turn.js';

export type StartedCall = CallStartedEvent['facts'];

interface Waiting {
  call: StartedCall;
  sent: boolean;
  answered: (answer: CallAnswer) => void;
  abandoned: (reason: unknown) => void;
}

export function workerOf({ vendor, leg }: Omit<CallFacts, 'call_id'>): Worker {
  return vendor !== 'model' ? 'egress' : leg ? 'brain' : 'vega';
}

const TOO_LARGE = {
  usage: { duration_ms: 0, charged: 'no' },
  failure: { code: 'MALFORMED', reason: 'The request was too large to send.', retryable: false },
} as const;

/** A turn's calls that are with a worker. */
export class OpenCalls {
  private readonly waiting = new Map<string, Waiting>();

  /** `settle` records an answer, and gives it back as it should be believed. */
  constructor(
    private readonly bus: Bus,
    private readonly turn: OpenTurn,
    private readonly signal: AbortSignal,
    private readonly settle: (call: StartedCall, answer: CallAnswer) => CallAnswer,
  ) {
    signal.addEventListener('abort', () => {
      for (const { abandoned } of this.waiting.values()) abandoned(signal.reason);
      this.waiting.clear();
    });
  }

  /** Sends a committed call once, and waits for its answer. With no request, another broker sent it. */
  make(call: StartedCall, request?: (envelope: CallMessage) => CallMessage): Promise<CallAnswer> {
    this.signal.throwIfAborted();
    return new Promise((answered, abandoned) => {
      const waiting = { call, sent: !request, answered, abandoned };
      const envelope = this.envelopeOf(call);
      this.waiting.set(call.call_id, waiting);
      if (!request) return this.chaseOne(call);
      this.bus.send(subjects.work(workerOf(call)), request(envelope), call.call_id).then(
        () => (waiting.sent = true),
        (error: unknown) => {
          waiting.sent = true;
          if (isTooLarge(error)) this.deliver(workerOf(call), { ...envelope, ...TOO_LARGE });
          else this.chaseOne(call);
        },
      );
    });
  }

  /** An answer to a call that is settled, or from a worker that was not asked, is dropped. */
  deliver(worker: Worker, answer: CallAnswer): void {
    const waiting = this.waiting.get(answer.call_id);
    if (!waiting || workerOf(waiting.call) !== worker) return;
    waiting.answered(this.settle(waiting.call, answer));
    this.waiting.delete(answer.call_id);
  }

  /** For when NATS may have lost what it held. */
  chase(): void {
    for (const { call, sent } of this.waiting.values()) if (sent) this.chaseOne(call);
  }

  private chaseOne(call: StartedCall): void {
    const wanted = () => this.waiting.has(call.call_id);
    const chase: CallChased = { ...this.envelopeOf(call), type: CallChased.type };
    this.bus
      .chase(subjects.work(workerOf(call)), chase, call.call_id, { wanted })
      .catch(() => setTimeout(() => this.chaseOne(call), 1000).unref());
  }

  private envelopeOf({ call_id }: StartedCall): CallMessage {
    return { v: 1, call_id, firm_id: this.turn.firm_id, turn_id: this.turn.id };
  }
}
