import type { FailureCode } from '#contracts';

export const STATUSES = {
  INVALID: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  CONVERSATION_MISMATCH: 409,
  CANCELLED: 409,
  TOO_LARGE: 413,
  UNSUPPORTED_MEDIA_TYPE: 415,
  UNREADABLE: 422,
  RATE_LIMITED: 429,
  INTERNAL: 500,
  MODEL_UNAVAILABLE: 502,
  OVERLOADED: 503,
  DEADLINE: 504,
} as const satisfies Record<FailureCode, number> & Record<string, number>;

export type ProblemCode = keyof typeof STATUSES;

/** A refusal whose message is safe to show. HTTP sends it as RFC 9457, and NATS as `turn.failed`. */
export class Problem<Code extends ProblemCode = ProblemCode> extends Error {
  override readonly name = 'Problem';

  constructor(
    readonly code: Code,
    detail: string,
    /** More members for the HTTP reply. */
    readonly extensions: object = {},
  ) {
    super(detail);
  }

  get status(): number {
    return STATUSES[this.code];
  }

  get retryable(): boolean {
    return this.code === 'OVERLOADED' || this.code === 'RATE_LIMITED';
  }
}

/** What is somebody else's and what does not exist get this same answer. */
export function notFound(what = 'matter'): Problem<'NOT_FOUND'> {
  return new Problem('NOT_FOUND', `There is no such ${what}, or it is not yours to see.`);
}

export const DATABASE_AWAY = 'Vani cannot reach its database just now. Try again shortly.';
