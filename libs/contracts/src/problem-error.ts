import type { TurnFailed } from './gateway.js';
import { FAILURE_CODES, PROBLEM_STATUSES, type ProblemCode } from './problem.js';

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
    return PROBLEM_STATUSES[this.code];
  }

  get retryable(): boolean {
    return this.code === 'OVERLOADED' || this.code === 'RATE_LIMITED';
  }

  /** The same refusal as a gateway hears it, which has fewer codes. */
  ofTurn(turn_id: string): TurnFailed {
    const { message, retryable, status } = this;
    const code =
      FAILURE_CODES.find((known) => known === this.code) ??
      (status >= 500 ? 'INTERNAL' : retryable ? 'OVERLOADED' : 'INVALID');
    return { v: 1, type: 'turn.failed', turn_id, code, message, retryable };
  }
}

/** The answer is the same whether the thing does not exist or is somebody else's, so it reveals neither. */
export function notFound(what = 'matter'): Problem<'NOT_FOUND'> {
  return new Problem('NOT_FOUND', `There is no such ${what}, or it is not yours to see.`);
}

export function found<T>(value: T | undefined, what?: string): T {
  if (value === undefined) throw notFound(what);
  return value;
}
