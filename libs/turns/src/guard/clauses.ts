import type { Term } from './lexicon.js';
import type { Grammar } from './phrases/grammar.js';

/** No question looks further than this, which keeps the guard linear however long a sentence runs. */
export const REACH = 40;

/** Terms in the order that they are met, going away from a place in a sentence. */
export interface Surroundings<Tag extends string> {
  before: Term<Tag>[];
  after: Term<Tag>[];
}

export function around<Tag extends string>(terms: readonly Term<Tag>[], at: number): Surroundings<Tag> {
  return {
    before: terms.slice(Math.max(0, at - REACH), at).reverse(),
    after: terms.slice(at + 1, at + 1 + REACH),
  };
}

export function is<Tag extends string>(
  term: Term<Tag> | undefined,
  ...tags: NoInfer<Tag | Grammar | Term<never>['tag']>[]
): boolean {
  return term !== undefined && tags.includes(term.tag);
}

export function until<T>(items: readonly T[], stops: (item: T, place: number) => boolean): T[] {
  const end = items.findIndex(stops);
  return items.slice(0, end < 0 ? undefined : end);
}

/** The part of its own clause that comes before a term, nearest first. */
export function clauseBefore<Tag extends string>({ before }: Surroundings<Tag>): Term<Tag>[] {
  return until(before, (term, place) => {
    if (is(term, 'turn', 'colon', 'question')) return true;
    if (!is(term, 'comma', 'and')) return false;
    // A comma or "and" starts a clause only when a new subject follows it. A citation holds commas too.
    const next = before.slice(0, place).findLast((each) => !is(each, 'adverb'));
    if (next === undefined) return is(term, 'comma');
    return !is(next, 'be', 'was', 'have', 'modal', 'number', 'that', 'which', 'preposition', 'not', 'word');
  });
}

export function clauseAfter<Tag extends string>({ after }: Surroundings<Tag>): Term<Tag>[] {
  return until(after, (term) => is(term, 'turn', 'colon', 'question', 'comma'));
}

/** The helping words just before a verb, nearest first: "has not yet been". */
export function helpersBefore<Tag extends string>({ before }: Surroundings<Tag>): Term<Tag>[] {
  // "Not checked or verified" denies both.
  const from = is(before[0], 'and') && before[0]?.text !== 'and' ? 2 : 0;
  return until(before.slice(from), (term) => !is(term, 'be', 'was', 'have', 'modal', 'not', 'adverb', 'to'));
}

export function isPassive<Tag extends string>(place: Surroundings<Tag>): boolean {
  return helpersBefore(place).some((term) => is(term, 'be', 'was') || term.text === 'been');
}

/** Said not to have been done, or as still to be done. */
export function isUndone<Tag extends string>(place: Surroundings<Tag>): boolean {
  const helpers = helpersBefore(place);
  if (helpers.some((term) => is(term, 'not', 'to', 'modal') || term.text === 'be')) return true;
  const subject = until(clauseBefore(place), (term) => is(term, 'that'));
  if (subject.some((term) => is(term, 'none') || /^(?:get|getting|keep|nor)$/.test(term.text))) return true;
  return until(place.after, (term) => !is(term, 'be', 'was', 'adverb', 'undoes', 'word'))
    .slice(0, 4)
    .some((term) => is(term, 'undoes'));
}

/** Asked, supposed, disclaimed or put in another's mouth, and so not asserted. */
export function isUnasserted<Tag extends string>(place: Surroundings<Tag>): boolean {
  const clause = clauseBefore(place);
  const denial = clause.findLastIndex((term) => is(term, 'not', 'none'));
  const has = (terms: Term<Tag>[], tag: Grammar) => terms.some((term) => is(term, tag));
  if (denial > 0 && has(clause.slice(Math.max(0, denial - 6), denial), 'say')) return true;
  // Hindi puts the negative on either side of its verb, and may put both after what they disclaim.
  for (const terms of [clause, place.after.slice(0, 8)])
    if (has(terms, 'sayInHindi') && has(terms, 'undoes')) return true;
  if (has(clause, 'unsure') || has(clauseAfter(place), 'orNot')) return true;
  if (clause.some((term, at) => is(term, 'allege') && !is(clause[at + 1], 'self', 'modal'))) return true;

  return is(clause.at(-1), 'be', 'was', 'have', 'modal') && is(place.after.at(-1), 'question');
}
