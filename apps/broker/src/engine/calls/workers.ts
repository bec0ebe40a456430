import { Injectable } from '@nestjs/common';
import { Bus, isTooLarge } from '#platform/bus';
import { routeOf, UNREADABLE, type Answer, type Outcome, type StartedCall } from '#calls';
import { CallChased, interrupted, lastingFailure, subjects, type CallMessage } from '#contracts';
import { sha256 } from '#platform/database';
import type { JobRun, OpenCall, Settled } from '../job-run.js';
import type { Job } from '../job.js';
import { Prices } from './prices.js';
import { Replies } from './replies.js';

const TOO_LARGE: Outcome = {
  usage: { duration_ms: 0, charged: 'no' },
  failure: lastingFailure('MALFORMED', 'The request was too large to send.'),
};

export function envelopeFor({ firm_id, turn_id }: Job, call_id: string): CallMessage {
  return { v: 1, call_id, firm_id, turn_id };
}

/** Sends committed calls to the workers, and records their answers. */
@Injectable()
export class Workers {
  constructor(
    private readonly bus: Bus,
    private readonly prices: Prices,
    private readonly replies: Replies,
  ) {}

  /** Sends a call once, and waits for its answer. With no message, another broker sent it. */
  send(run: JobRun, call: StartedCall, message?: CallMessage): Promise<Settled> {
    run.signal.throwIfAborted();
    return new Promise((resolve, reject) => {
      const open: OpenCall = { call, resolve, reject };
      run.openCalls.set(call.call_id, open);
      if (!message) return void this.chaseOne(run, open);
      this.bus.send(routeOf(call, run.job.firm_id).to, message, call.call_id).then(
        () => (open.checkedAt = Date.now()),
        (error: unknown) =>
          isTooLarge(error) ? this.settle(run, open, TOO_LARGE) : this.chaseOne(run, open),
      );
    });
  }

  /** Whether the answer has been dealt with for good. One from a worker that was not asked is dropped. */
  async deliver(run: JobRun, subject: string, answer: Answer): Promise<boolean> {
    const { journal } = run;
    if (!run.listening || run.signal.aborted || journal.state.ending) return false;
    // The copy that made this call has taken the job over, and is waiting for the answer.
    if (!journal.ledger.hasStarted(answer.call_id)) return false;
    const open = run.openCalls.get(answer.call_id);
    if (open && subject === routeOf(open.call, run.job.firm_id).answerOn) this.settle(run, open, answer);
    return journal.committed().then(
      () => true,
      () => false,
    );
  }

  /** Asks after the calls that NATS may have lost. */
  chase(run: JobRun, which: 'all' | 'overdue'): void {
    for (const open of run.openCalls.values()) {
      const patience = which === 'all' ? 0 : routeOf(open.call, run.job.firm_id).chaseMs;
      if (Date.now() - (open.checkedAt ?? Infinity) >= patience) void this.chaseOne(run, open);
    }
  }

  /** Stops a leg that nobody is waiting for, so that no more of it is streamed or paid for. */
  withdraw({ leg, call_id }: StartedCall): void {
    if (leg) this.bus.publish(subjects.stopLeg(call_id), {});
  }

  private async chaseOne(run: JobRun, open: OpenCall): Promise<void> {
    const { call } = open;
    const { to } = routeOf(call, run.job.firm_id);
    const envelope = envelopeFor(run.job, call.call_id);
    const wanted = () => run.openCalls.has(call.call_id) && !run.signal.aborted;
    open.checkedAt = undefined;
    try {
      const instead = await run.kind.chase?.(run, call);
      if (instead === 'abandon') this.settle(run, open, interrupted(envelope));
      else if (instead) await this.bus.send(to, instead, call.call_id);
      else await this.bus.chase(to, { ...envelope, type: CallChased.type }, call.call_id, { wanted });
      open.checkedAt = Date.now();
    } catch {
      // It is overdue at the next sweep.
      open.checkedAt = 0;
    }
  }

  /** The cost, the reply and the events that come of it are committed together or not at all. */
  private settle(run: JobRun, { call, resolve }: OpenCall, outcome: Outcome): void {
    const { call_id, vendor } = call;
    if (run.signal.aborted || !run.openCalls.delete(call_id)) return;
    const given = { ...outcome, call_id };
    const accepted = outcome.failure ? undefined : run.kind.accept(run.journal.state, call, given);
    const answer = {
      call_id,
      usage: given.usage,
      failure: accepted ? undefined : (given.failure ?? UNREADABLE.failure),
    };
    // A reply that the log holds needs no place in the cache.
    const reply = accepted && !accepted.events ? JSON.stringify(accepted.reply) : undefined;
    const facts = {
      ...this.prices.costOf(call, { ...given, ...answer }),
      reply_digest: reply && sha256(reply),
    };
    run.journal.add(
      [
        { type: 'cost.recorded', actor: routeOf(call, run.job.firm_id).worker, facts },
        ...(accepted?.events ?? []),
      ],
      reply === undefined ? undefined : { call_id, reply, seconds: this.replies.lifetimeOf(vendor) },
    );
    resolve({ ...answer, reply: accepted?.reply });
  }
}
