import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, prepared } from '#database';
import { Settings } from '#service';
import { throughOutages } from '../database/through-outages.js';
import { notFound } from '../http/problem.js';
import { TurnMoved, type Journal } from '../turns/journal.js';
import type { OpenTurn } from '../turns/open-turn.js';

export interface Wanted {
  call_id: string;
  /** Identical requests have the same key. A call with none is neither cached nor shared. */
  key?: string;
  /** How old a cached reply may be. */
  seconds: number;
  /** Undefined asks only whether the reply can be had without a call. */
  paise?: number;
}

export type Reservation =
  { status: 'cached'; reply: string; stored_at: Date } | { status: 'reserved' | 'in_flight' | 'over_budget' };

const RESERVE = prepared('select * from reserve_call($1, $2, $3, $4, $5, $6, $7, $8, $9)');

/** A call in flight on another copy of the broker can only be polled for. */
const POLL_MS = 150;

/** The firm's cache and the matter's daily budget, which are asked together and before any call. */
@Injectable()
export class Reservations {
  private readonly held = new Map<string, () => Promise<unknown>>();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  async reserve(
    turn: OpenTurn,
    { call_id, key, seconds, paise }: Wanted,
    signal: AbortSignal,
  ): Promise<Reservation> {
    // Whatever was paid for since the turn began is fresh, so that a resumed turn repeats no settled call.
    const freshSince = new Date(Math.min(Date.now() - seconds * 1000, turn.accepted_at.getTime()));
    const budget = paise === undefined ? null : this.settings.get('VANI_MAX_MATTER_DAY_PAISE');
    const values = [turn.user_id, turn.matter_id, turn.id, call_id, key, freshSince, paise ?? 0, budget];
    const row = await throughOutages(signal, () =>
      this.database.direct.first<Reservation | { status: 'forbidden' } | { status: 'lost' }>(RESERVE, [
        ...values,
        turn.lease,
      ]),
    );
    if (!row || row.status === 'forbidden') throw notFound();
    if (row.status === 'lost') throw new TurnMoved();
    return row;
  }

  /** Lets this process's identical requests wait for a call, and not poll. One that waits hurries its commit. */
  hold(firmId: string, key: string, answered: Promise<unknown>, journal: Journal): void {
    const id = firmId + key;
    const released: Promise<unknown> = answered
      .then(() => journal.committed())
      .catch(() => undefined)
      .then(() => this.held.get(id) === wait && this.held.delete(id));
    const wait = () => Promise.allSettled([answered.then(() => journal.commit()), released]);
    this.held.set(id, wait);
  }

  async waitFor(firmId: string, key = ''): Promise<void> {
    await (this.held.get(firmId + key)?.() ?? sleep(POLL_MS));
  }
}
