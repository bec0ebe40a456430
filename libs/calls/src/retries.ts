import { lastingFailure, SOURCES, type CallFailure } from '#contracts';
import type { Outcome } from './costs.js';
import type { Attempts, CallLedger, Request, StartedCall } from './ledger.js';

const USUAL_PAUSE_MS = 500;
const LONGEST_PAUSE_MS = 30_000;
/** After this many failures in a row a vendor counts as down, so a long audit stops waiting for it. */
const MOST_FAILURES_IN_A_ROW = 150;
/** Lookups stop when this share of a turn's time is left, so that it ends with the rows that it has. */
const CLOSING_SHARE = 0.1;

export const OVER_TURN_BUDGET = lastingFailure(
  'OVER_BUDGET',
  'The budget for one turn (VANI_MAX_TURN_PAISE) is spent.',
);
export const OVER_DAY_BUDGET = lastingFailure(
  'OVER_BUDGET',
  'The budget for this matter today (VANI_MAX_MATTER_DAY_PAISE) is spent.',
);

/** The failure that ends a request, once no further attempt may be made. */
export function finalFailure({ count, failure }: Attempts, mostAttempts: number): CallFailure | undefined {
  return failure && (!failure.retryable || count >= mostAttempts) ? failure : undefined;
}

/** `jitter` is from 0 to 1, and keeps calls that failed together from coming back together. */
export function pauseAfter(
  call: StartedCall,
  { usage, failure }: Outcome,
  jitter: number,
  firstMs?: number,
): number {
  // A vendor that never had the request needs no time to recover from it.
  const reached = usage.charged !== 'no' && failure?.code !== 'INTERRUPTED';
  const vendorsMs = reached && call.vendor !== 'model' ? SOURCES[call.vendor].retryMs : undefined;
  const first = firstMs ?? vendorsMs ?? USUAL_PAUSE_MS;
  const pause = first * 2 ** (call.attempt - 1) * (1 + jitter / 4);
  return Math.min(Math.max(pause, failure?.retry_after_ms ?? 0), LONGEST_PAUSE_MS);
}

/** Why a research vendor should not be asked again. `timeLeft` is the share of the job's time that remains. */
export function reasonToStopAsking(
  { vendor }: Request,
  ledger: CallLedger,
  timeLeft: number,
): CallFailure | undefined {
  if (vendor === 'model') return undefined;
  if (ledger.failuresInARow(vendor) >= MOST_FAILURES_IN_A_ROW)
    return lastingFailure('UNREACHABLE', 'The source kept failing, so it was asked no more in this turn.');
  if (timeLeft < CLOSING_SHARE)
    return lastingFailure('TIMEOUT', 'The turn ran out of time before this was looked up.');
  return undefined;
}
