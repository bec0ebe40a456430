import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import {
  FrameProposalFailed,
  FrameProposed,
  GATEWAY_NAME,
  parse,
  subjects,
  TurnRequested,
  type GatewayEvent,
  type TurnOutcome,
} from '#contracts';
import { Problem } from '#contracts/problem-error';
import { Bus } from './bus.js';
import { refusalOf } from './turn-refusals.js';
import { listenToTurn } from './listen.js';

export type { GatewayEvent, TurnOutcome } from '#contracts';

export interface GatewayOptions {
  /** `nats://user:password@host:port`; commas separate the nodes of a cluster. */
  url: string;
  name: string;
  /** Path of a CA certificate, for TLS. */
  ca?: string;
}

export interface Question extends Omit<TurnRequested, 'v' | 'type' | 'conversation_id' | 'turn_id'> {
  conversation_id?: string;
  /** Give an earlier turn's id to get its outcome again. */
  turn_id?: string;
}

/** A turn's events are not stored, so a client that has heard nothing for this long asks again. */
const SILENCE_MS = 5000;
/** A turn that is queued and not yet accepted is behind a backlog, which each repeat would lengthen. */
const QUEUED_SILENCE_MS = 20_000;
const ACCEPT_WITHIN_MS = 60_000;
const GRACE_AFTER_DEADLINE_MS = 30_000;

/** A chat gateway's connection to Vani. It loads no Nest. */
export class Gateway {
  private constructor(
    private readonly bus: Bus,
    readonly name: string,
  ) {}

  static async connect({ url, name, ca }: GatewayOptions): Promise<Gateway> {
    if (!GATEWAY_NAME.test(name))
      throw new Error('A gateway name is lower-case letters, digits and hyphens.');
    return new Gateway(await Bus.connect({ urls: url.split(','), ca }), name);
  }

  /**
   * Sends one turn and yields its events, the last of which is `turn.completed` or `turn.failed`.
   * It survives a restart of NATS or the broker. It throws if Vani stays silent, or on `signal`.
   */
  async *ask(question: Question, signal?: AbortSignal): AsyncGenerator<GatewayEvent, void> {
    const turn_id = question.turn_id ?? randomUUID();
    const conversation_id = question.conversation_id ?? randomUUID();
    const request = parse(TurnRequested, {
      ...question,
      v: 1,
      type: TurnRequested.type,
      turn_id,
      conversation_id,
    });
    if (!request.ok) {
      yield new Problem('INVALID', `The turn is malformed: ${request.problems.join('; ')}.`).ofTurn(turn_id);
      return;
    }

    const heard = new EventEmitter();
    const events = on(heard, 'event', { signal }) as AsyncIterable<[GatewayEvent]>;
    let accepted = false;
    let giveUpAt = Date.now() + ACCEPT_WITHIN_MS;
    let queuedAt = 0;
    const send = () => {
      queuedAt = 0;
      this.bus.send(subjects.turns(this.name), request.value).then(
        () => (queuedAt = Date.now()),
        (error: unknown) => {
          const refusal = refusalOf(turn_id, error);
          if (refusal) heard.emit('event', refusal);
        },
      );
    };
    const silence = setInterval(() => {
      if (Date.now() > giveUpAt)
        heard.emit('error', new Error('Vani did not answer. Is the broker running?'));
      else if (accepted || Date.now() - queuedAt > QUEUED_SILENCE_MS) send();
    }, SILENCE_MS);
    const stops = [
      listenToTurn(this.bus, this.name, request.value.turn_id, (event) => heard.emit('event', event)),
      this.bus.onReconnect(send),
      () => clearInterval(silence),
    ];
    try {
      send();
      for await (const [event] of events) {
        silence.refresh();
        if (accepted && answersARepeat(event)) continue;
        if (event.type === 'turn.accepted') {
          accepted = true;
          giveUpAt = Math.max(Date.now(), Date.parse(event.deadline)) + GRACE_AFTER_DEADLINE_MS;
        }
        yield event;
        if (isOutcome(event)) return;
      }
    } finally {
      for (const stop of stops) stop();
    }
  }

  /** Sends one turn, and gives only how it ended. */
  async outcome(question: Question, signal?: AbortSignal): Promise<TurnOutcome> {
    for await (const event of this.ask(question, signal)) if (isOutcome(event)) return event;
    throw new Error('The turn ended with no outcome.');
  }

  /** Hears what Vega made of any turn's request, which comes after that turn's end. Gives the way to stop. */
  onProposal(listener: (event: FrameProposed | FrameProposalFailed) => void): () => void {
    const stops = [FrameProposed, FrameProposalFailed].map((shape) =>
      this.bus.subscribe(subjects.out(this.name, '*', shape.type), (json) => {
        const event = parse<FrameProposed | FrameProposalFailed>(shape, json);
        if (event.ok) listener(event.value);
      }),
    );
    return () => stops.forEach((stop) => stop());
  }

  close(): Promise<void> {
    return this.bus.close();
  }
}

export function isOutcome(event: GatewayEvent): event is TurnOutcome {
  return event.type === 'turn.completed' || event.type === 'turn.failed';
}

/** An accepted turn never ends with these codes: they refuse a repeat, and the turn runs on. */
function answersARepeat(event: GatewayEvent): boolean {
  if (event.type === 'turn.accepted') return true;
  return event.type === 'turn.failed' && (event.code === 'UNAUTHENTICATED' || event.code === 'OVERLOADED');
}
