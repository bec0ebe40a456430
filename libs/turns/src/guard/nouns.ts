import { is } from './clauses.js';
import type { Term } from './lexicon.js';

/**
 * Whether the noun at `place` of `before` (nearest first) only qualifies another, as "affidavit" does in
 * "the judgment cited in the affidavit".
 */
export function qualifies<Tag extends string>(
  before: readonly Term<Tag>[],
  place: number,
  isAdjective?: (term?: Term<Tag>) => boolean,
): boolean {
  if (is(before[place - 1], 'postposition')) return true;
  let at = place + 1;
  while (at < place + 3 && (is(before[at], 'number', 'word') || isAdjective?.(before[at]))) at++;
  while (at < place + 5 && is(before[at], 'article', 'pronoun')) at++;
  // "Two of the citations" are citations.
  if (is(before[at], 'of')) return !is(before[at + 1], 'pronoun', 'number', 'none', 'aspect');
  return is(before[at], 'preposition', 'by', 'to');
}

/** Whether "this", "both" or "that" stands alone, and does not lead a noun as in "this receipt". */
export function standsAlone<Tag extends string>(
  term: Term<Tag> | undefined,
  next: Term<Tag> | undefined,
): boolean {
  if (is(term, 'that')) return is(next, 'be', 'was', 'have', 'modal');
  if (!is(term, 'pronoun')) return false;
  return /^(?:it|they|them)$/.test(term?.text ?? '') || !is(next, 'word', 'name');
}
