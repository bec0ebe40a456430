import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import {
  costOfCacheHit,
  finalFailure,
  OVER_DAY_BUDGET,
  OVER_TURN_BUDGET,
  pauseAfter,
  reasonToStopAsking,
  roundPaise,
  type Obtained,
  type Request,
  type StartedCall,
} from '#calls';
import type { CallFailure, CallMessage, NewEvent } from '#contracts';
import { sha256 } from '#platform/database';
import { Settings } from '#platform/service';
import type { JobRun, Settled } from '../job-run.js';
import type { Reservation } from '../job.repository.js';
import { FirmSlots } from './firm-slots.js';
import { Prices } from './prices.js';
import { Replies } from './replies.js';
import { envelopeFor, Workers } from './workers.js';

/** One attempt at an order, ready to be reserved and sent. */
export interface Attempt {
  /** The size of what leaves. */
  bytes: number;
  /** The documents whose text leaves with it. */
  document_ids?: string[];
  own_vega?: boolean;
  /** Logged only if the call is made, so that the log never shows as sent what a budget stopped. */
  events?: NewEvent[];
  message(envelope: CallMessage, call: StartedCall): CallMessage;
}

export interface Order {
  request: Request;
  /** Identical requests have the same key. A leg has none: its draft is kept in the log. */
  key?: string;
  attempt(): Attempt | Promise<Attempt>;
  /** Logged when the cache answers. */
  whenCached?(): NewEvent[];
}

/** How one try at an order ended: with a result, with a pause before a retry, or behind an identical call. */
type Try = Obtained | { pause_ms: number } | 'in_flight';
type Sent = { call: StartedCall; answered: Promise<Settled> };

/** The one way to pay: from the cache if it can be, and otherwise reserved, logged, sent and retried. */
@Injectable()
export class PaidCalls {
  constructor(
    private readonly workers: Workers,
    private readonly prices: Prices,
    private readonly replies: Replies,
    private readonly slots: FirmSlots,
    private readonly settings: Settings,
  ) {}

  obtain<Reply extends object>(run: JobRun, order: Order): Promise<Obtained<Reply>> {
    return run.orders.track(this.pursue(run, order)) as Promise<Obtained<Reply>>;
  }

  private async pursue(run: JobRun, order: Order): Promise<Obtained> {
    for (;;) {
      let outcome: Try | undefined;
      if (order.request.vendor === 'model') outcome = await this.tryOnce(run, order);
      else {
        // A cached reply need not queue behind calls.
        if (this.slots.isFull(run.job.firm_id)) outcome = await this.withoutACall(run, order);
        outcome ??= await this.slots.run(run.job, () => this.tryOnce(run, order));
      }
      if (outcome === 'in_flight') await this.replies.waitFor(run.job, order.key);
      else if ('ok' in outcome) return outcome;
      else await sleep(outcome.pause_ms, 0, { signal: run.signal });
    }
  }

  private async tryOnce(run: JobRun, order: Order): Promise<Try> {
    const { job, journal } = run;
    const mostAttempts = this.settings.get('VANI_CALL_ATTEMPTS');
    const final = finalFailure(journal.ledger.attemptsAt(order.request), mostAttempts);
    if (final) return (await this.withoutACall(run, order)) ?? { ok: false, failure: final };

    const attempt = await order.attempt();
    const paise = this.prices.ceiling({ ...order.request, own_vega: attempt.own_vega }, attempt.bytes);
    // What is being reserved may turn out to be cached, and then takes nothing from the budget.
    while (run.reserving.size > 0 && !this.affords(run, paise)) await Promise.race(run.reserving);
    if (run.stopping || run.signal.aborted) await run.stopped();
    const timeLeft = (+job.deadline - Date.now()) / (+job.deadline - +job.accepted_at);
    const refusal = this.affords(run, paise)
      ? reasonToStopAsking(order.request, journal.ledger, timeLeft)
      : OVER_TURN_BUDGET;
    if (refusal) return (await this.withoutACall(run, order)) ?? refuse(run, order, refusal);

    run.reservingPaise += paise;
    const sent = await run.reserving.track(
      this.send(run, order, attempt, paise).finally(() => (run.reservingPaise -= paise)),
    );
    if (sent === 'in_flight' || !('call' in sent)) return sent;

    const answer = await sent.answered;
    if (answer.reply) return { ok: true, reply: answer.reply };
    const failure = finalFailure({ count: sent.call.attempt, failure: answer.failure }, mostAttempts);
    if (failure) return { ok: false, failure };
    return { pause_ms: pauseAfter(sent.call, answer, Math.random(), this.settings.get('VANI_RETRY_MS')) };
  }

  /** The call is sent only once it is reserved and committed. */
  private async send(run: JobRun, order: Order, attempt: Attempt, paise: number): Promise<Sent | Try> {
    const { request, key } = order;
    const { bytes, document_ids, own_vega, events = [] } = attempt;
    const call_id = randomUUID();
    const call: StartedCall = {
      ...{ call_id, ...request, own_vega, reserved_paise: paise, bytes, document_ids },
      attempt: run.journal.ledger.attemptsAt(request).count + 1,
      model: request.vendor === 'model' && !own_vega ? this.settings.get('VANI_MODEL') : undefined,
    };
    const wanted = { call_id, key, paise, fresh_since: this.replies.freshSince(run.job, request.vendor) };
    const reservation = await run.journal.start([...events, { type: 'call.started', facts: call }], wanted);
    if (reservation.status !== 'reserved')
      return reuse(run, order, reservation) ?? refuse(run, order, OVER_DAY_BUDGET);

    const answered = this.workers.send(run, call, attempt.message(envelopeFor(run.job, call_id), call));
    if (request.vendor !== 'model') void run.vendorAnswers.track(answered);
    if (key) this.replies.hold(run, key, answered);
    return { call, answered };
  }

  private affords({ journal, reservingPaise }: JobRun, paise: number): boolean {
    const wanted = roundPaise(journal.ledger.committedPaise + reservingPaise + paise);
    return paise === 0 || wanted <= this.settings.get('VANI_MAX_TURN_PAISE');
  }

  private async withoutACall(run: JobRun, order: Order): Promise<Try | undefined> {
    return order.key
      ? reuse(run, order, await this.replies.look(run, order.request.vendor, order.key))
      : undefined;
  }
}

function reuse({ journal }: JobRun, order: Order, reservation: Reservation): Try | undefined {
  if (reservation.status !== 'cached') return reservation.status === 'in_flight' ? 'in_flight' : undefined;
  const facts = costOfCacheHit(order.request, randomUUID(), sha256(reservation.reply));
  // A resumed job finds the draft that it paid for, which has its cost already.
  if (order.request.intent) journal.add([...(order.whenCached?.() ?? []), { type: 'cost.recorded', facts }]);
  return { ok: true, reply: JSON.parse(reservation.reply) as object };
}

/** Only a tool's request is logged here. A leg or a draft that is refused has an event of its own. */
function refuse({ journal }: JobRun, { request }: Order, failure: CallFailure): Obtained {
  const facts = { ...request, failure: failure.code, reason: failure.reason };
  if (request.intent) journal.add([{ type: 'call.refused', facts }]);
  return { ok: false, failure };
}
