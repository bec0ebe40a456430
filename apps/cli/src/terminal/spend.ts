import type { TurnCompleted } from '#contracts';

/** A model leg can cost less than a paisa, which must not read as nothing. */
export function rupees(paise: number): string {
  const digits = { minimumFractionDigits: 2, maximumFractionDigits: paise < 1 ? 6 : 2 };
  return `₹${(paise / 100).toLocaleString('en-IN', digits)}`;
}

export function spendLine({
  paise,
  unpriced_calls,
}: Pick<TurnCompleted, 'paise' | 'unpriced_calls'>): string {
  const calls = `${unpriced_calls} ${unpriced_calls === 1 ? 'call' : 'calls'}`;
  return `Spend: ${rupees(paise)}${unpriced_calls > 0 ? `, and ${calls} of unknown cost` : ''}.`;
}
