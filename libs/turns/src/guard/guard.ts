import type { Rejection } from '#contracts';
import { phaseOf } from '../phases.js';
import type { StartedTurn } from '../state.js';

/** Why a whole draft may not be shown, if it may not. */
export function judgeProse(state: StartedTurn, _prose: string): Rejection | undefined {
  if (phaseOf(state) !== 'record') return undefined;
  return { rule: 'CALL_REQUIRED', reason: 'Call one of the record tools for the resolved document.' };
}
