import { Injectable } from '@nestjs/common';
import type { CostFacts, CostRecordedEvent, TurnFailedEvent } from '#contracts';
import { seal } from '#database';
import { causeOf, failed, fold, type Failure } from '#turns';
import { Prices } from '../calls/prices.js';
import { throughOutages } from '../database/through-outages.js';
import { countEvents } from '../metrics/metrics.js';
import type { OpenTurn } from './open-turn.js';
import { TurnStore } from './turn-store.js';

const UNANSWERED = {
  usage: { duration_ms: 0, charged: 'possibly' },
  failure: { code: 'INTERRUPTED', reason: 'The turn ended before the call was answered.', retryable: false },
} as const;

/** Ends a turn that cannot go on. It reads and writes no content, so it works when counsel has left. */
@Injectable()
export class TurnStop {
  constructor(
    private readonly store: TurnStore,
    private readonly prices: Prices,
  ) {}

  /** Gives each open call a cost: a known one, or else possibly charged. Undefined if the turn has moved. */
  async fail(
    turn: OpenTurn,
    failure: Failure,
    known: readonly CostFacts[],
  ): Promise<TurnFailedEvent | undefined> {
    const stored = await throughOutages(undefined, () => this.store.calls(turn));
    const costs = fold(stored).openCalls.map((call): CostRecordedEvent => ({
      type: 'cost.recorded',
      facts: known.find(({ call_id }) => call_id === call.call_id) ?? this.prices.costOf(call, UNANSWERED),
    }));
    const ending = failed(fold([...stored, ...costs]).spend, failure);
    const events = [...costs, ending].map((event) =>
      seal({ ...event, actor: 'broker', cause: causeOf(event, 0) }),
    );
    const batch = { events, replies: [], calls: [] };
    const refusal = await throughOutages(undefined, () => this.store.advance(turn, batch));
    if (typeof refusal === 'string') return undefined;
    countEvents(costs);
    return ending;
  }
}
