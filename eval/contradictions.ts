import { tally } from './contradictions/pairs.js';
import type { Figure } from './figure.js';

/** The held-out pairs measure the rules only for as long as no rule is changed to suit them. */
export function evaluateContradictions(): Promise<Figure[]> {
  const { conflicts, missed, others, flagged } = tally('held-out');
  return Promise.resolve([
    {
      name: 'held-out conflicts flagged',
      value: `${conflicts - missed.length} of ${conflicts}`,
      target: 'two in three',
      met: missed.length <= conflicts / 3,
      misses: missed,
    },
    {
      name: 'held-out pairs with no conflict left alone',
      value: `${others - flagged.length} of ${others}`,
      target: 'two in three',
      met: flagged.length <= others / 3,
      misses: flagged,
    },
  ]);
}
