import type { Mention } from './find-mentions.js';

/**
 * Whose a quotation or a pinpoint is. Only `another` excuses it from being compared, and only `authority` lets a
 * row be accused of it. `nearest` is empty only where no case is within reach.
 */
export type Whose =
  { kind: 'authority'; mention: Mention } | { kind: 'another' } | { kind: 'unclear'; nearest: Mention[] };

export const ANOTHERS: Whose = { kind: 'another' };

export const perhaps = (cases: Mention[]): Whose => ({
  kind: 'unclear',
  nearest: [...new Set(cases.flatMap((each) => (each.namesake ? [each, each.namesake] : each)))],
});

/** Of several cases that are named for the same words, none is sure. */
export function oneOf(cases: Mention[]): Whose {
  const [mention] = cases;
  return mention && cases.length === 1 && !mention.namesake ? { kind: 'authority', mention } : perhaps(cases);
}

/** The cases with which it is compared. */
export function casesOf(whose: Whose): Mention[] {
  if (whose.kind === 'another') return [];
  return whose.kind === 'authority' ? [whose.mention] : whose.nearest;
}
