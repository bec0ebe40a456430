import { once, setMaxListeners } from 'node:events';
import type { Answer, StartedCall } from '#calls';
import type { Job, JobKind, JobState } from './job.js';
import type { JobRepository } from './job.repository.js';
import { Journal } from './journal.js';

/** A worker's answer after the broker has checked it, with its reply if that was accepted. */
export type Settled = Answer & { reply?: object };

/** A call that is with a worker. */
export interface OpenCall {
  call: StartedCall;
  /** When it was sent or last asked after. Undefined while it is being sent. */
  checkedAt?: number;
  resolve: (answer: Settled) => void;
  reject: (reason: unknown) => void;
}

/** A set of promises that forgets each one as it settles. What it holds never rejects. */
class Pending extends Set<Promise<unknown>> {
  track<T>(work: Promise<T>): Promise<T> {
    const over: Promise<unknown> = work.catch(() => undefined).then(() => this.delete(over));
    this.add(over);
    return work;
  }

  async drained(): Promise<void> {
    while (this.size > 0) await Promise.all(this);
  }
}

/** What this copy of the broker holds in memory of one job while it runs it. */
export class JobRun<State extends JobState = JobState> {
  readonly journal: Journal<State>;
  /** Aborts when the job is cancelled, runs out of time or moves to another broker. */
  readonly signal: AbortSignal;
  readonly openCalls = new Map<string, OpenCall>();
  /** Orders that are being met, with their retries. */
  readonly orders = new Pending();
  /** Calls that the matter's budget has been asked for, and that are not yet in the ledger. */
  readonly reserving = new Pending();
  reservingPaise = 0;
  readonly vendorAnswers = new Pending();
  /** False until the run knows which calls are open, and so which answers are its own. */
  listening = false;
  /** True once it is to start nothing more. */
  stopping = false;
  private readonly controller = new AbortController();

  constructor(
    readonly kind: JobKind<State>,
    readonly job: Job,
    repository: JobRepository,
  ) {
    this.signal = this.controller.signal;
    setMaxListeners(0, this.signal);
    this.journal = new Journal(repository, kind, job, this.controller);
    this.signal.addEventListener('abort', () => {
      for (const { reject } of this.openCalls.values()) reject(this.signal.reason);
    });
  }

  /** The first reason counts. A `Problem` fails the job with its code, and `JobMoved` leaves it open. */
  stop(reason: unknown): void {
    this.controller.abort(reason);
  }

  async stopped(): Promise<never> {
    if (!this.signal.aborted) await once(this.signal, 'abort');
    throw this.signal.reason;
  }
}
