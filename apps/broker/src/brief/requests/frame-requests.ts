import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { Bus } from '#bus';
import { FrameRequest, subjects } from '#contracts';
import { Database, isOutage, seal, type Sql } from '#database';
import { Log } from '#service';
import { countEvents } from '../../metrics/metrics.js';
import type { Answer } from './drafting.js';
import type { OpenRequest } from './life.js';
import { Steps, type Outgoing, type Step } from './steps.js';

export type RequestKey = Pick<OpenRequest, 'id' | 'user_id'>;

const SWEEP_MS = 1000;
const SWEPT_AT_ONCE = 100;
/** How long a broker has to send what it committed, before any copy takes it for dead. */
const SENDING_MS = 5000;
/** A queued message can expire, or be taken and never answered. A firm's own Vega may wait for a person. */
const CHASE_EVERY_MS = { built_in: 15_000, own: 5 * 60 * 1000 };

/**
 * Carries each request to Vega from the end of its turn to its one outcome. No copy of the broker owns a
 * request: each step is a transaction under the request's row lock, and says when the next is due.
 */
@Injectable()
export class FrameRequests implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly inHand = new Set<Promise<unknown>>();
  /** NATS may have come back empty, or done so while no broker was running. */
  private doubtful = true;

  constructor(
    private readonly steps: Steps,
    private readonly database: Database,
    private readonly bus: Bus,
    private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    this.bus.onReconnect(() => (this.doubtful = true));
    this.inBackground(this.keepSweeping());
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await Promise.race([Promise.all(this.inHand), sleep(SENDING_MS, 0, { ref: false })]);
  }

  /** Saves waiting for the sweep. */
  start(key: RequestKey): void {
    this.inBackground(this.advance(key));
  }

  /** An answer counts once, and only from the Vega that was asked. */
  async answer(subject: string, answer: Answer): Promise<void> {
    const key = await this.database.direct.first<RequestKey>('select * from frame_request_of_call($1)', [
      answer.call_id,
    ]);
    if (!key) return;
    await this.step(key, async (sql, request) => {
      const { call } = request.progress;
      if (call?.call_id !== answer.call_id) return undefined;
      if (subject !== subjects.frameDrafts(call.own ? request.firm_id : 'vega')) return undefined;
      return this.steps.answered(sql, request, call, answer);
    });
    this.start(key);
  }

  private async keepSweeping(): Promise<void> {
    const { signal } = this.stopping;
    while (!signal.aborted) {
      if (this.bus.connected) await this.sweep().catch((error: unknown) => this.report(error));
      await sleep(SWEEP_MS, 0, { signal }).catch(() => undefined);
    }
  }

  private async sweep(): Promise<void> {
    const { direct } = this.database;
    if (this.doubtful) {
      this.doubtful = false;
      await direct.rows('select chase_frame_requests()').catch(() => (this.doubtful = true));
    }
    for (const key of await direct.rows<RequestKey>('select * from due_frame_requests($1)', [SWEPT_AT_ONCE]))
      await this.advance(key).catch((error: unknown) => this.report(error));
  }

  private async advance(key: RequestKey): Promise<void> {
    let stepped = true;
    while (stepped && !this.stopping.signal.aborted)
      stepped = await this.step(key, (sql, request) => this.steps.unprompted(sql, request));
  }

  /** True if a step was committed that sends nothing, so that another may be due. */
  private async step(
    key: RequestKey,
    decide: (sql: Sql, request: OpenRequest) => Promise<Step | undefined>,
  ): Promise<boolean> {
    const taken = await this.database.as(key, async (sql) => {
      const request = await sql.first<OpenRequest>('select * from lock_frame_request($1)', [key.id]);
      const step = request && (await decide(sql, request));
      return request && step && { request, step, number: await commit(sql, request, step) };
    });
    if (!taken) return false;
    const { request, step, number } = taken;
    countEvents(step.events);
    for (const { type, facts } of step.events) {
      const { endpoint, duration_ms, http_status, paise, code } = facts as Record<string, string | undefined>;
      this.log.info(type, {
        turn_id: request.turn_id,
        request_id: request.id,
        endpoint,
        duration_ms,
        status: http_status,
        paise,
        code,
      });
    }
    if (step.send) this.inBackground(this.send(request, number, step.send));
    return !step.send;
  }

  private async send(request: OpenRequest, step: number, outgoing: Outgoing): Promise<void> {
    if (outgoing.to === 'gateway') {
      this.bus.publish(
        subjects.out(request.gateway, request.turn_id, outgoing.message.type),
        outgoing.message,
      );
      await this.bus.connection.flush();
    } else {
      const { own, message } = outgoing;
      const announced = subjects.frameRequests(request.firm_id);
      if (message.type !== FrameRequest.type)
        await this.bus.chase(subjects.frameWork, message, message.call_id);
      else {
        await this.bus.send(own ? announced : subjects.frameWork, message, message.call_id);
        if (!own) this.bus.publish(announced, message);
      }
    }
    await this.database.direct.rows('select rest_frame_request($1, $2, $3)', [
      request.id,
      step,
      CHASE_EVERY_MS[request.own_vega ? 'own' : 'built_in'],
    ]);
  }

  private inBackground(work: Promise<void>): void {
    const held = work.catch((error: unknown) => this.report(error)).finally(() => this.inHand.delete(held));
    this.inHand.add(held);
  }

  /** Whatever failed is still due, so a later sweep tries it again. */
  private report(error: unknown): void {
    if (!isOutage(error)) this.log.error('frame request delayed', error);
  }
}

async function commit(sql: Sql, { id, turn_id }: OpenRequest, step: Step): Promise<number> {
  const events = step.events.map(({ facts, ...event }) =>
    seal({ actor: 'broker', cause: `request:${id}`, ...event, facts: { request_id: id, turn_id, ...facts } }),
  );
  const row = await sql.first<{ number: number }>(
    'select advance_frame_request($1, $2, $3, $4, $5) as number',
    [id, step.failure, step.progress, step.send ? SENDING_MS : (step.pause_ms ?? 0), JSON.stringify(events)],
  );
  return row?.number ?? 0;
}
