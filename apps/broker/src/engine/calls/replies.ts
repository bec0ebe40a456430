import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { cacheSettingOf, type Vendor } from '#contracts';
import { Settings } from '#platform/service';
import { notFound, throughOutages } from '../../platform/index.js';
import type { JobRun } from '../job-run.js';
import type { Job } from '../job.js';
import { JobRepository, type Reservation } from '../job.repository.js';

/** A call in flight on another copy of the broker can only be polled for. */
const POLL_MS = 150;

/** The replies that a firm has paid for, and those that it is waiting for. */
@Injectable()
export class Replies {
  private readonly held = new Map<string, () => Promise<unknown>>();

  constructor(
    private readonly repository: JobRepository,
    private readonly settings: Settings,
  ) {}

  /** In seconds. */
  lifetimeOf(vendor: Vendor): number {
    if (vendor === 'model') return 0;
    const setting = cacheSettingOf(vendor);
    return setting ? this.settings.get(setting) : 0;
  }

  /** Whatever was paid for since the job began is fresh, so that a resumed job repeats no settled call. */
  freshSince(job: Job, vendor: Vendor): Date {
    return new Date(Math.min(Date.now() - this.lifetimeOf(vendor) * 1000, job.accepted_at.getTime()));
  }

  /** Reserves nothing. */
  async look({ job, signal }: JobRun, vendor: Vendor, key: string): Promise<Reservation> {
    const found = await throughOutages(signal, () =>
      this.repository.lookForReply(job, key, this.freshSince(job, vendor)),
    );
    if (!found) throw notFound();
    return found;
  }

  /** Identical requests in this process wait for the call, and do not poll. A waiter has its reply committed at once. */
  hold({ job, journal }: JobRun, key: string, answered: Promise<unknown>): void {
    const id = job.firm_id + key;
    const released: Promise<unknown> = answered
      .then(() => journal.committed())
      .catch(() => undefined)
      .then(() => this.held.get(id) === wait && this.held.delete(id));
    const wait = () => Promise.allSettled([answered.then(() => journal.commit()), released]);
    this.held.set(id, wait);
  }

  async waitFor({ firm_id }: Job, key = ''): Promise<void> {
    await (this.held.get(firm_id + key)?.() ?? sleep(POLL_MS));
  }
}
