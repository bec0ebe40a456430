import type { Figure } from '../figure.js';

/** A share of cases that must go right. Having no cases is a miss, not a pass. */
export function atLeast(percent: number, name: string, total: number, misses: string[]): Figure {
  const share = (100 * (total - misses.length)) / total;
  const value = `${total - misses.length} of ${total}, ${share.toFixed(1)}%`;
  return { name, value, target: `at least ${percent}%`, met: share >= percent, misses };
}

export function none(name: string, total: number, misses: string[]): Figure {
  return {
    name,
    value: `${misses.length} of ${total}`,
    target: '0',
    met: total > 0 && misses.length === 0,
    misses,
  };
}
