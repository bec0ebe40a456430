import { Flag, Int, Nested, OneOf, Text, Uuid } from './fields.js';
import { Message, withType } from './message.js';
import { SOURCE_VENDORS } from './source-registry.js';

export const VENDORS = [...SOURCE_VENDORS, 'model'] as const;
export type Vendor = (typeof VENDORS)[number];

/** A call is one paid attempt: one request to a worker, and one answer. */
export class CallMessage extends Message {
  @Uuid() call_id!: string;
  @Uuid() firm_id!: string;
  @Uuid() turn_id!: string;
}

/** The envelope that an answer repeats from its request. */
export function envelopeOf({ v, call_id, firm_id, turn_id }: CallMessage): CallMessage {
  return { v, call_id, firm_id, turn_id };
}

export class Tokens {
  @Int({ about: 'Includes the cached tokens.' }) input!: number;
  @Int() cached!: number;
  @Int({ about: 'Includes the reasoning tokens.' }) output!: number;
  @Int() reasoning!: number;
}

export const VENDOR_REQUEST_ID = /^[\w.:-]{1,100}$/;

/** What a worker saw of an attempt. The broker puts the price on it. */
export class Usage {
  @Int() duration_ms!: number;
  @Int({ optional: true, max: 999 }) http_status?: number;
  @OneOf(['yes', 'no', 'possibly']) charged!: 'yes' | 'no' | 'possibly';
  @Nested(() => Tokens, { optional: true }) tokens?: Tokens;
  /** `call.started` has only the broker's estimate of this. */
  @Int({ optional: true, about: "The size of a model request's body as it was sent; 0 if none was." })
  sent_bytes?: number;
  /** The vendor's own id for the request, which a dispute over its bill needs. */
  @Text({ optional: true, pattern: VENDOR_REQUEST_ID }) vendor_request_id?: string;
}

export const CALL_FAILURES = [
  'NOT_CONFIGURED',
  'SCRUBBED',
  'CREDENTIALS',
  'NO_CREDIT',
  'RATE_LIMITED',
  'TIMEOUT',
  'UNREACHABLE',
  'VENDOR_ERROR',
  'MALFORMED',
  'INTERRUPTED',
  'OVER_BUDGET',
] as const;

export class CallFailure {
  @OneOf(CALL_FAILURES) code!: (typeof CALL_FAILURES)[number];
  @Text({ max: 500, about: 'A sentence for counsel. It holds no secret, and no word of the matter.' })
  reason!: string;
  @Flag() retryable!: boolean;
  @Int({ optional: true }) retry_after_ms?: number;
}

/** A failure that another attempt would not cure. */
export function lastingFailure(code: CallFailure['code'], reason: string): CallFailure {
  return { code, reason, retryable: false };
}

export class CallAnswer extends CallMessage {
  @Nested(() => Usage) usage!: Usage;
  @Nested(() => CallFailure, { optional: true }) failure?: CallFailure;
}

/**
 * Finds out whether a call's request was lost. It is sent with that request's `Nats-Msg-Id`, so JetStream drops it as
 * a duplicate if the request arrived. Otherwise it reaches a worker, which reports the call as interrupted.
 */
export class CallChased extends withType(CallMessage, 'call.chased') {}

/** A worker's answer to a request that it may have sent already, and so does not send again. */
export class CallInterrupted extends withType(CallAnswer, 'call.interrupted') {}

export function interrupted(call: CallMessage): CallInterrupted {
  return {
    ...envelopeOf(call),
    type: CallInterrupted.type,
    usage: { duration_ms: 0, charged: 'possibly' },
    failure: {
      code: 'INTERRUPTED',
      reason: 'The call was interrupted before it was answered.',
      retryable: true,
    },
  };
}
