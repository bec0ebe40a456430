import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { Database, prepared } from '#database';
import { throughOutages } from '../database/through-outages.js';
import { notFound } from '../http/problem.js';
import type { Journal } from '../turns/journal.js';
import type { OpenTurn } from '../turns/open-turn.js';
import type { Reservation } from '../turns/turn-store.js';

const LOOK = prepared('select * from look_for_reply($1, $2, $3, $4)');

/** A call in flight on another copy of the broker can only be polled for. */
const POLL_MS = 150;

/** The replies that a firm has paid for, and those that it is waiting for. */
@Injectable()
export class Replies {
  private readonly held = new Map<string, () => Promise<unknown>>();

  constructor(private readonly database: Database) {}

  /** Reserves nothing. */
  async look(turn: OpenTurn, key: string, freshSince: Date, signal: AbortSignal): Promise<Reservation> {
    const values = [turn.user_id, turn.matter_id, key, freshSince];
    const row = await throughOutages(signal, () => this.database.direct.first<Reservation>(LOOK, values));
    if (!row) throw notFound();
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
