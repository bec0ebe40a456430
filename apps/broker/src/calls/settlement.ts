import type {
  CallAnswer,
  CallFailure,
  CostRecordedEvent,
  Draft,
  LegCompleted,
  LegCompletedEvent,
  SourceAnswered,
} from '#contracts';
import { sha256 } from '#database';
import { documentsInPrompt, type TurnState } from '#turns';
import type { Request } from './call-ledger.js';
import { workerOf, type StartedCall } from './open-calls.js';
import type { Prices } from './prices.js';

export const UNREADABLE_ANSWER: CallFailure = {
  code: 'MALFORMED',
  reason: 'The reply could not be read.',
  retryable: false,
};

/** All that one answer adds to a turn. It is committed together or not at all. */
export interface Settlement {
  answer: CallAnswer;
  events: (CostRecordedEvent | LegCompletedEvent)[];
  /** For the cache. A failure has none. */
  reply?: string;
}

/** The part of an answer that was paid for, if it is the kind that the call asked for. */
export function goodsIn(call: Request, answer: CallAnswer): object | undefined {
  if (answer.failure) return undefined;
  if (call.leg) return (answer as LegCompleted).draft;
  if (call.vendor === 'model') return answer;
  const { reply } = answer as SourceAnswered;
  return reply?.endpoint === call.endpoint ? reply : undefined;
}

export function settlementOf(
  prices: Prices,
  state: TurnState,
  call: StartedCall,
  given: CallAnswer,
): Settlement {
  const goods = goodsIn(call, given);
  const answer = goods ? given : { ...given, failure: given.failure ?? UNREADABLE_ANSWER };
  const reply = goods && !call.leg ? JSON.stringify(goods) : undefined;
  const cost: CostRecordedEvent = {
    type: 'cost.recorded',
    actor: workerOf(call),
    facts: { ...prices.costOf(call, answer), reply_digest: reply && sha256(reply) },
  };
  const leg = goods && call.leg ? [legCompleted(state, call.call_id, call.leg, goods as Draft)] : [];
  return { answer, events: [cost, ...leg], reply };
}

function legCompleted(state: TurnState, call_id: string, leg: number, draft: Draft): LegCompletedEvent {
  const { output, reasoning, ...prompt } = draft;
  return {
    type: 'leg.completed',
    actor: 'brain',
    facts: { call_id, leg, ...prompt, output: output.kind, document_ids: documentsInPrompt(state) },
    content: { output, reasoning },
  };
}

export function cacheHit(request: Request, call_id: string, reply: string): CostRecordedEvent {
  const free = { certainty: 'known', paise: 0, reserved_paise: 0, price: null, duration_ms: 0 } as const;
  return {
    type: 'cost.recorded',
    facts: { call_id, ...request, ...free, cache_hit: true, reply_digest: sha256(reply) },
  };
}
