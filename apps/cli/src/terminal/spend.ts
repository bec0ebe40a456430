import type { TurnCompleted } from '#contracts';
import { rupees } from '#turns/markdown';

export function spendLine({
  paise,
  unpriced_calls,
}: Pick<TurnCompleted, 'paise' | 'unpriced_calls'>): string {
  const calls = `${unpriced_calls} ${unpriced_calls === 1 ? 'call' : 'calls'}`;
  return `Spend: ${rupees(paise)}${unpriced_calls > 0 ? `, and ${calls} of unknown cost` : ''}.`;
}
