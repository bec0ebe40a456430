import { CallLedger } from '#calls';
import type { CostFacts, NewEvent } from '#contracts';
import { seal, type SealedEvent } from '#platform/database';
import { countEvents, notFound, throughOutages } from '../platform/index.js';
import { JobMoved, type Job, type JobKind, type JobState } from './job.js';
import type { Batch, JobRepository, PaidReply, Reservation, WantedCall } from './job.repository.js';

/** Long enough for the step that follows an answer to share its commit, on a busy broker too. */
const LINGER_MS = 250;
const BATCH_CHARS = 4_000_000;

class PendingBatch implements Batch {
  readonly events: Batch['events'] = [];
  readonly replies: PaidReply[] = [];
  calls: Batch['calls'] = [];
  ending?: Batch['ending'];
  reservations?: Map<string, Reservation>;
  chars = 0;
  resolve!: () => void;
  reject!: (reason: unknown) => void;
  readonly done = new Promise<void>((resolve, reject) => Object.assign(this, { resolve, reject }));
}

/**
 * A running job's events. They change its state at once and reach Postgres in batches, so the rule is:
 * `commit` before anything that the outside world can see.
 */
export class Journal<State extends JobState = JobState> {
  state: State;
  readonly ledger = new CallLedger();
  /** Costs that are known here and were refused with the rest of their batch. */
  readonly unwrittenCosts: CostFacts[] = [];

  private readonly waiting: PendingBatch[] = [];
  private last = Promise.resolve();
  private writing = false;
  private timer?: NodeJS.Timeout;

  /** `run` is aborted when nothing more can be written. */
  constructor(
    private readonly repository: JobRepository,
    private readonly kind: JobKind<State>,
    private readonly job: Job,
    private readonly run: AbortController,
  ) {
    this.state = kind.initial;
  }

  /** Takes in events that are already stored. */
  replay(events: readonly NewEvent[]): void {
    for (const event of events) {
      this.state = this.kind.evolve(this.state, event);
      this.ledger.apply(event);
    }
  }

  /** What is added together is committed together. */
  add(events: readonly NewEvent[], reply?: PaidReply): void {
    this.checkOpen();
    if (events.length === 0) return;
    const batch = this.openBatch();
    for (const event of events) {
      const [before, sealed] = [this.state, this.seal(event)];
      batch.events.push(sealed);
      batch.chars += sealed.content?.length ?? 0;
      this.replay([event]);
      if (this.state.ending) batch.ending = { summary: this.kind.summary?.(this.job, before, event) };
    }
    if (reply) batch.replies.push(reply);
    batch.chars += reply?.reply.length ?? 0;
    if (batch.chars >= BATCH_CHARS) void this.commit();
    else this.timer ??= setTimeout(() => void this.write(), LINGER_MS);
  }

  /** Commits all that has been added, and with it the call's reservation and its events, if it can be reserved. */
  async start(events: NewEvent[], wanted: WantedCall): Promise<Reservation> {
    this.checkOpen();
    const batch = this.openBatch();
    const sealed = events.map((event) => this.seal(event));
    batch.calls.push({ ...wanted, events: sealed });
    await this.commit();
    const reservation = batch.reservations?.get(wanted.call_id);
    if (!reservation) throw this.run.signal.reason;
    if (reservation.status === 'reserved') {
      this.replay(events);
      countEvents(sealed);
    }
    return reservation;
  }

  /** Writes now. Lookups that start in the same tick still share one commit. */
  commit(): Promise<void> {
    if (this.waiting.length > 0) setImmediate(() => void this.write());
    return this.last;
  }

  /** Resolves when all that has been added so far is committed, without hurrying it. */
  committed(): Promise<void> {
    return this.last;
  }

  seal(event: NewEvent): SealedEvent {
    return seal({ actor: 'broker', ...this.kind.stamp(event, this.job, this.state) });
  }

  private checkOpen(): void {
    this.run.signal.throwIfAborted();
    if (this.state.ending) throw new JobMoved();
  }

  private openBatch(): PendingBatch {
    const open = this.waiting.at(-1);
    if (open && open.chars < BATCH_CHARS) return open;
    const batch = new PendingBatch();
    this.waiting.push(batch);
    this.last = batch.done;
    this.last.catch(() => undefined);
    return batch;
  }

  private async write(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    if (this.writing) return;
    this.writing = true;
    for (let batch = this.waiting.shift(); batch; batch = this.waiting.shift()) await this.writeOne(batch);
    this.writing = false;
  }

  private async writeOne(batch: PendingBatch): Promise<void> {
    try {
      // A job that has stopped would never make them.
      if (this.run.signal.aborted) batch.calls = [];
      if (batch.events.length + batch.calls.length === 0) return batch.resolve();
      const written = await throughOutages(undefined, () => this.repository.advance(this.job, batch));
      if (typeof written === 'string') throw written === 'lost' ? new JobMoved() : notFound();
      batch.reservations = written;
      batch.resolve();
      countEvents(batch.events);
    } catch (error) {
      this.run.abort(error);
      for (const { events, reject } of [batch, ...this.waiting.splice(0)]) {
        for (const { type, facts } of events)
          if (type === 'cost.recorded') this.unwrittenCosts.push(facts as CostFacts);
        reject(error);
      }
    }
  }
}
