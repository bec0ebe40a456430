import type { Mention } from './find-mentions.js';

/**
 * Whose a quotation or a pinpoint is. Only `another` excuses it from being compared, and only `authority` lets a
 * row be accused of it. `nearest` is empty only where no case is within reach.
 */
export type Whose =
  { kind: 'authority'; mention: Mention } | { kind: 'another' } | { kind: 'unclear'; nearest: Mention[] };

export const ANOTHERS: Whose = { kind: 'another' };

export const perhaps = (nearest: Mention[]): Whose => ({ kind: 'unclear', nearest });

/** Of several cases that are named for the same words, none is sure. */
export function oneOf(cases: Mention[]): Whose {
  const [mention] = cases;
  return mention && cases.length === 1 ? { kind: 'authority', mention } : perhaps(cases);
}

/** The cases with which it is compared. */
export function casesOf(whose: Whose): Mention[] {
  if (whose.kind === 'another') return [];
  return whose.kind === 'authority' ? [whose.mention] : whose.nearest;
}
