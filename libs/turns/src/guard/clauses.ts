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

/**
 * Whether the term at `at` of a clause reaches its end. "Ask" does in "ask whether the case is real", and
 * does not in "the case that you asked me about is real", where the verb has its subject further back.
 */
export function governs<Tag extends string>(clause: readonly Term<Tag>[], at: number): boolean {
  const between = clause.slice(0, at).reverse();
  const verb = between.findIndex((term) =>
    /^(?:is|are|was|were|has|have|does|appears|seems)\b/.test(term.text),
  );
  if (verb < 0 || is(between[0], 'word') || is(between[verb], 'modal')) return true;
  const isSubject = (term: Term<Tag>, place: number) =>
    !is(term, 'word', 'to', 'preposition', 'adverb', 'unsure', 'say') && !is(between[place - 1], 'to');
  return between.slice(0, verb).some(isSubject);
}

/** Asked, supposed, disclaimed or put in another's mouth, and so not asserted. */
export function isUnasserted<Tag extends string>(place: Surroundings<Tag>): boolean {
  const clause = clauseBefore(place);
  const has = (terms: Term<Tag>[], ...tags: Grammar[]) => terms.some((term) => is(term, ...tags));
  const withholds = (term: Term<Tag>, at: number) =>
    is(term, 'unsure') ||
    (is(term, 'say') && has(clause.slice(at + 1, at + 7), 'not', 'none')) ||
    (is(term, 'allege') && !is(clause[at + 1], 'self', 'modal'));
  if (clause.some((term, at) => withholds(term, at) && governs(clause, at))) return true;
  // Hindi puts the negative on either side of its verb, and may put both after what they disclaim.
  for (const terms of [clause, place.after.slice(0, 8)])
    if (has(terms, 'sayInHindi') && has(terms, 'undoes')) return true;
  if (has(clauseAfter(place), 'orNot')) return true;
  const opener = place.before[clause.length]?.text === 'or' ? place.before : clause;
  return is(opener.at(-1), 'be', 'was', 'have', 'modal') && is(place.after.at(-1), 'question');
}
