import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { CallLedger, UNANSWERED } from '#calls';
import { FAILURE_CODES, type JobFailure, type NewEvent } from '#contracts';
import { Log } from '#platform/service';
import { countEvents, notFound, Problem, throughOutages } from '../platform/index.js';
import { Prices } from './calls/prices.js';
import { Workers } from './calls/workers.js';
import type { JobRun } from './job-run.js';
import { JobMoved } from './job.js';
import { JobRepository } from './job.repository.js';

export const STOPS = {
  NOT_FOUND: notFound(),
  CANCELLED: new Problem('CANCELLED', 'The turn was cancelled.'),
  DEADLINE: new Problem('DEADLINE', 'The turn did not finish by its deadline (VANI_TURN_DEADLINE_MS).'),
};

const OVER = new JobMoved();
const FAULT: JobFailure = {
  code: 'INTERNAL',
  message: "Vani failed while running the turn. The broker's log has the fault.",
  retryable: true,
};
/** How long a job that is stopping waits for the vendors' answers in flight. */
const IN_FLIGHT_MS = 3000;

/** The shell around a job's `decide`: it does what is decided until the job ends, moves or is stopped. */
@Injectable()
export class JobRunner {
  constructor(
    private readonly repository: JobRepository,
    private readonly workers: Workers,
    private readonly prices: Prices,
    private readonly log: Log,
  ) {}

  /** `stored` is the events of a job that has just been accepted. With none, the job is resumed. */
  async run(run: JobRun, stored?: NewEvent[]): Promise<void> {
    const left = run.job.deadline.getTime() - Date.now();
    const deadline = setTimeout(() => run.stop(STOPS.DEADLINE), Math.max(left, 0));
    if (left <= 0) run.stop(STOPS.DEADLINE);
    await Promise.race([this.advance(run, stored), run.stopped()]).catch((error: unknown) => run.stop(error));
    clearTimeout(deadline);

    const ending = await this.end(run);
    run.stop(OVER);
    if (ending) await throughOutages(undefined, () => run.kind.ended(run.job, ending));
  }

  /** Lets the vendors' answers in flight come first, so that their cost is in the job's total. */
  stopSoon(run: JobRun, reason: Problem): void {
    if (run.stopping) return;
    run.stopping = true;
    if (run.reserving.size + run.vendorAnswers.size === 0) return run.stop(reason);
    const answered = run.reserving.drained().then(() => run.vendorAnswers.drained());
    void Promise.race([answered, sleep(IN_FLIGHT_MS, 0, { ref: false })]).then(() => run.stop(reason));
  }

  private async advance(run: JobRun, stored?: NewEvent[]): Promise<void> {
    const { kind, journal } = run;
    if (stored) journal.replay(stored);
    else await this.resume(run);
    run.listening = true;
    while (!run.stopping && !run.signal.aborted) {
      const decision = kind.decide(journal.state);
      if (decision.kind === 'ended') return;
      if ('events' in decision) journal.add(decision.events);
      else {
        await kind.perform(run, decision);
        // A step that failed may have left calls behind, and each needs its cost before the job ends.
        await run.orders.drained();
      }
    }
    await run.stopped();
  }

  /** The calls that were open are settled first, so that nothing is asked for while its answer is on the way. */
  private async resume(run: JobRun): Promise<void> {
    const { job, journal, signal } = run;
    const events = await throughOutages(signal, () => this.repository.events(job));
    if (events.length === 0) throw notFound();
    // Another broker has ended it since the sweep.
    if (events.reduce(run.kind.evolve, run.kind.initial).ending) throw OVER;
    journal.replay(events);

    const answers = [...journal.ledger.open.values()].map((call) => this.workers.send(run, call));
    run.listening = true;
    this.log.info(`${job.kind} resumed`, { turn_id: job.turn_id, open_calls: answers.length });
    await Promise.all(answers);
    await journal.commit();
  }

  /** The ending that this run committed, if it committed one. */
  private async end(run: JobRun): Promise<NewEvent | undefined> {
    const { ending } = run.journal.state;
    const committed = await run.journal.commit().then(
      () => true,
      () => false,
    );
    if (committed && ending) return ending;
    return run.signal.reason instanceof JobMoved ? undefined : this.fail(run);
  }

  /** Gives each open call a cost, known or else possibly charged. It reads and writes no content. */
  private async fail(run: JobRun): Promise<NewEvent | undefined> {
    const { kind, job, journal } = run;
    const ledger = new CallLedger();
    for (const event of await throughOutages(undefined, () => this.repository.calls(job)))
      ledger.apply(event);
    const costs = [...ledger.open.values()].map((call): NewEvent => {
      this.workers.withdraw(call);
      const known = journal.unwrittenCosts.find(({ call_id }) => call_id === call.call_id);
      return { type: 'cost.recorded', facts: known ?? this.prices.costOf(call, UNANSWERED) };
    });
    for (const cost of costs) ledger.apply(cost);

    const ending = kind.failed(this.failureOf(run), ledger.spend);
    const events = [...costs, ending].map((event) => journal.seal(event));
    const batch = { events, replies: [], calls: [], ending: {} };
    if (typeof (await throughOutages(undefined, () => this.repository.advance(job, batch))) === 'string')
      return undefined;
    countEvents(costs);
    return ending;
  }

  private failureOf({ job, signal }: JobRun): JobFailure {
    const reason: unknown = signal.reason;
    const code = reason instanceof Problem && FAILURE_CODES.find((known) => known === reason.code);
    if (code) return { code, message: reason.message, retryable: code === 'DEADLINE' || reason.retryable };
    this.log.error(`${job.kind} failed`, reason, { turn_id: job.turn_id });
    return FAULT;
  }
}
