import type { Figure } from '../figures.js';

/** What a ratio of two timings may be off by, with nothing wrong. */
const NOISE = 1.25;

/** Two timings, and their ratio against that of the work in them. */
export function growth(
  name: string,
  small: [size: string, ms: number],
  large: [size: string, ms: number],
  work: number,
): Figure[] {
  return [
    ...[small, large].map(([size, value]) => ({ name: `${name}, ${size}`, value, unit: 'ms' })),
    { name: `${name}, growth`, value: large[1] / small[1], unit: '×', at_most: work * NOISE },
  ];
}
