import { lastingFailure, type CallAnswer, type CostFacts, type Usage } from '#contracts';
import type { Request, StartedCall } from './ledger.js';
import { roundPaise } from './spend.js';

/** A price in paise: for one call, or for a million tokens of each kind. */
export type Price = { call: number } | { input: number; cached: number; output: number };

/** The fields that every worker's answer has. A firm's own Vega leaves out the firm and the turn. */
export type Answer = Pick<CallAnswer, 'call_id' | 'usage' | 'failure'> &
  Partial<Pick<CallAnswer, 'firm_id' | 'turn_id'>> &
  Pick<CostFacts, 'model' | 'prompt_version'>;
export type Outcome = Omit<Answer, 'call_id'>;

export const UNKNOWN_USAGE: Usage = { duration_ms: 0, charged: 'possibly' };

export const UNREADABLE: Required<Pick<Answer, 'usage' | 'failure'>> = {
  usage: UNKNOWN_USAGE,
  failure: lastingFailure('MALFORMED', 'The reply could not be read.'),
};

export const UNANSWERED: Outcome = {
  usage: UNKNOWN_USAGE,
  failure: lastingFailure('INTERRUPTED', 'The turn ended before the call was answered.'),
};

const MILLION = 1_000_000;

/** The most that an attempt can cost. A token is at least a byte, so `bytes` bounds a model's input. */
export function ceilingOf(price: Price | undefined, bytes: number, outputTokens: number): number {
  if (!price || 'call' in price) return price?.call ?? 0;
  return roundPaise((bytes * Math.max(price.input, price.cached) + outputTokens * price.output) / MILLION);
}

export function costOf(call: StartedCall, price: Price | undefined, outcome: Outcome): CostFacts {
  const { call_id, vendor, endpoint, intent, tool, lookup, leg, reserved_paise, own_vega } = call;
  const { failure, model, prompt_version } = outcome;
  // With no model set, the built-in Vega calls none, so its answer costs nothing.
  const free = own_vega === false && !call.model && !model;
  const { charged, ...seen } = free ? { ...outcome.usage, charged: 'no' as const } : outcome.usage;
  const paise = paiseOf(price, charged, seen.tokens);
  return {
    ...{ call_id, vendor, endpoint, intent, tool, lookup, leg, reserved_paise, ...seen },
    certainty:
      paise !== null ? 'known' : charged === 'possibly' && !own_vega ? 'possibly_charged' : 'unpriced',
    paise,
    price: price ?? null,
    cache_hit: false,
    failure: failure?.code,
    retryable: failure?.retryable,
    // Auditors read facts, so none of the words of a firm's own Vega go into them.
    ...(own_vega
      ? { own_vega, vendor_request_id: undefined }
      : { reason: failure?.reason, model, prompt_version }),
  };
}

export function costOfCacheHit(request: Request, call_id: string, reply_digest: string): CostFacts {
  const free = { certainty: 'known', paise: 0, reserved_paise: 0, price: null, duration_ms: 0 } as const;
  return { call_id, ...request, ...free, cache_hit: true, reply_digest };
}

function paiseOf(
  price: Price | undefined,
  charged: Usage['charged'],
  tokens: Usage['tokens'],
): number | null {
  if (charged === 'no') return 0;
  if (charged === 'possibly' || !price) return null;
  if ('call' in price) return price.call;
  if (!tokens) return null;
  const cached = Math.min(tokens.cached, tokens.input);
  const total = (tokens.input - cached) * price.input + cached * price.cached + tokens.output * price.output;
  return roundPaise(total / MILLION);
}
