import { setTimeout as sleep } from 'node:timers/promises';
import {
  INDEX_SYNC_USER,
  IndexReportAnswered,
  IndexReportRequested,
  IndexYearAnswered,
  IndexYearRequested,
  parse,
  subjects,
  type CallFailure,
  type ReportPartQuery,
  type Shape,
} from '#contracts';
import { Bus, INDEX_SYNC_PERMISSIONS } from '#platform/bus/admin';
import { Failure } from '#stack/failure';
import { beforeExit } from '../exit.js';
import type { Session } from '../session.js';

const ATTEMPTS = 3;
const PAUSE_MS = 300;
/** Egress gives up on a download sooner, so this passes only if egress itself has stopped. */
const PATIENCE_MS = 5 * 60 * 1000;

/** Asks egress for the open index's files, and tries again after a fault that may pass. */
export class OpenIndexClient {
  private constructor(private readonly bus: Bus) {}

  /** On a NATS server of the user's own, its URL's user is the admin, or has the same permissions. */
  static async connect({ facts, host }: Session): Promise<OpenIndexClient> {
    const { manages_nats, nats_url, nats_ca } = facts;
    const url = manages_nats ? await host.setNatsUser(INDEX_SYNC_USER, INDEX_SYNC_PERMISSIONS) : nats_url;
    const bus = await Bus.connect({ urls: url.split(','), ca: nats_ca, repliesAs: INDEX_SYNC_USER });
    beforeExit(() => bus.close());
    return new OpenIndexClient(bus);
  }

  year(year: number, etag: string | undefined): Promise<IndexYearAnswered> {
    return this.ask({ v: 1, type: IndexYearRequested.type, year, etag }, IndexYearAnswered);
  }

  report(query: ReportPartQuery): Promise<IndexReportAnswered> {
    return this.ask({ v: 1, type: IndexReportRequested.type, query }, IndexReportAnswered);
  }

  private async ask<Answer extends { failure?: CallFailure }>(
    request: IndexYearRequested | IndexReportRequested,
    shape: Shape<Answer>,
  ): Promise<Answer> {
    for (let attempt = 1; ; attempt++) {
      const json = await this.bus.request(subjects.openIndex, request, PATIENCE_MS).catch(() => undefined);
      const answer = parse(shape, json);
      if (!answer.ok) throw new Failure('The egress service did not answer.');
      if (!answer.value.failure?.retryable || attempt === ATTEMPTS) return answer.value;
      await sleep(PAUSE_MS * attempt);
    }
  }
}
