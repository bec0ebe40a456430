import type { CallFailure, ProposalFailure } from '#contracts';

/** An attempt that has been started, and has no cost yet. */
export interface OpenCall {
  call_id: string;
  /** Whether it went to the firm's own Vega. */
  own: boolean;
  reserved_paise: number;
}

export interface Progress {
  call?: OpenCall;
  /** Attempts at the present draft that have failed. */
  failures: number;
  corrections: number;
}

/** All that the broker can know of a request without being on its matter. */
export interface OpenRequest {
  id: string;
  firm_id: string;
  matter_id: string;
  turn_id: string;
  user_id: string;
  gateway: string;
  status: string;
  failure: ProposalFailure | null;
  progress: Progress;
  due: boolean;
  late: boolean;
  member: boolean;
  turn_completed: boolean;
  own_vega: boolean;
}

export type Move =
  | { kind: 'wait' | 'attempt' | 'tell' }
  | { kind: 'chase' | 'abandon'; call: OpenCall }
  | { kind: 'fail'; code: ProposalFailure };

/** What to do about a request when no answer has come. */
export function nextMove(request: OpenRequest): Move {
  const { call } = request.progress;
  if (!request.due) return { kind: 'wait' };
  if (request.status !== 'asked') return { kind: 'tell' };
  if (!request.member) return { kind: 'fail', code: 'LEFT_MATTER' };
  if (!request.turn_completed) return { kind: 'fail', code: 'TURN_FAILED' };
  if (request.late) return { kind: 'fail', code: 'DEADLINE' };
  if (!call) return { kind: 'attempt' };
  return { kind: call.own === request.own_vega ? 'chase' : 'abandon', call };
}

export interface Patience {
  attempts: number;
  corrections: number;
  retry_ms: number;
}

const LONGEST_PAUSE_MS = 60_000;

/** The next attempt after one that failed, if there is to be one. */
export function retryAfter(
  { failures, corrections }: Progress,
  failure: CallFailure,
  patience: Patience,
): { progress: Progress; pause_ms: number } | undefined {
  if (!failure.retryable || failures + 1 >= patience.attempts) return undefined;
  const pause = Math.max(patience.retry_ms * 2 ** failures, failure.retry_after_ms ?? 0);
  return { progress: { failures: failures + 1, corrections }, pause_ms: Math.min(pause, LONGEST_PAUSE_MS) };
}

/** The progress after a refused draft, if it may still be corrected. */
export function correctionAfter({ corrections }: Progress, patience: Patience): Progress | undefined {
  return corrections < patience.corrections ? { failures: 0, corrections: corrections + 1 } : undefined;
}
