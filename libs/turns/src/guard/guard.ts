import type { Rejection } from '#contracts';
import { phaseOf } from '../phases.js';
import type { StartedTurn } from '../state.js';

/** Why a whole draft may not be shown, if it may not. */
export function judgeProse(state: StartedTurn, _prose: string): Rejection | undefined {
  if (phaseOf(state) !== 'record') return undefined;
  return { rule: 'CALL_REQUIRED', reason: 'Call one of the record tools for the resolved document.' };
}

/** Whether a source passage holds words that the model may not use of an authority, and so is kept from it. */
export function carriesVerdict(text: string): boolean {
  return /verified|fabricat|genuine|authentic|fake|(not|never) exist|non-?existent|good law/i.test(text);
}
