import { Injectable } from '@nestjs/common';
import type { CallFailure, NewEvent, Usage } from '#contracts';
import type { Sql } from '#database';
import { Settings } from '#service';
import { Prices } from '../../calls/prices.js';
import type { Answer } from './drafting.js';
import type { OpenCall, OpenRequest } from './life.js';

const CALL = { vendor: 'model', endpoint: 'vega.frame' } as const;
/** More than Vega's instructions and tool, which the request does not hold. */
const PROMPT_BYTES = 8000;

const FREE: Usage = { duration_ms: 0, charged: 'no' };
const UNKNOWN: Usage = { duration_ms: 0, charged: 'possibly' };

export const INTERRUPTED: CallFailure = {
  code: 'INTERRUPTED',
  reason: 'The call was interrupted before it was answered.',
  retryable: true,
};

/** The money side of an attempt. A firm's own Vega spends at prices that Vani does not know. */
@Injectable()
export class Attempts {
  constructor(
    private readonly prices: Prices,
    private readonly settings: Settings,
  ) {}

  /** Holds the most that the attempt can cost against the matter's day. Undefined if that does not fit. */
  async reserve(
    sql: Sql,
    request: OpenRequest,
    call_id: string,
    bytes: number,
  ): Promise<OpenCall | undefined> {
    const own = request.own_vega;
    const reserved_paise = own || !this.hasModel ? 0 : this.prices.ceiling(CALL, () => bytes + PROMPT_BYTES);
    const reservation = await sql.first<{ status: string }>(
      'select status from reserve_call($1, $2, $3, $4, $5, $6)',
      [
        request.user_id,
        request.matter_id,
        request.id,
        call_id,
        reserved_paise,
        this.settings.get('VANI_MAX_MATTER_DAY_PAISE'),
      ],
    );
    return reservation?.status === 'reserved' ? { call_id, own, reserved_paise } : undefined;
  }

  started({ progress }: OpenRequest, call: OpenCall, bytes: number): NewEvent {
    const { call_id, own, reserved_paise } = call;
    const model = own ? undefined : this.settings.get('VANI_MODEL');
    const counts = { attempt: progress.failures + 1, corrections: progress.corrections };
    return {
      type: 'call.started',
      facts: { call_id, ...CALL, model, own_vega: own, reserved_paise, ...counts, bytes },
    };
  }

  cost(call: OpenCall, { usage, failure, model, prompt_version }: Partial<Answer>): NewEvent {
    const started = { ...CALL, ...call };
    if (!call.own) {
      const unpaid = !this.hasModel && model === undefined;
      const facts = this.prices.costOf(started, { usage: unpaid ? FREE : (usage ?? UNKNOWN), failure });
      return { type: 'cost.recorded', actor: 'vega', facts: { ...facts, model, prompt_version } };
    }
    // Auditors read facts, so none of a firm's Vega's own words go into them.
    const facts = {
      ...this.prices.costOf(started, { usage: usage ?? UNKNOWN, failure }),
      price: null,
      reason: undefined,
    };
    const unpriced = usage?.charged !== 'no' && { certainty: 'unpriced', paise: null };
    return { type: 'cost.recorded', actor: 'vega', facts: { ...facts, ...unpriced, own_vega: true } };
  }

  private get hasModel(): boolean {
    return this.settings.get('VANI_MODEL') !== undefined;
  }
}
