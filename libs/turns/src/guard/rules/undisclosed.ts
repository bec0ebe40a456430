import { around, clauseAfter, clauseBefore, is, isUnasserted, isUndone } from '../clauses.js';
import { Lexicon, type Term } from '../lexicon.js';
import { GAPS } from '../phrases/gaps.js';
import { GRAMMAR, type Grammar } from '../phrases/grammar.js';
import type { Word } from '../words.js';

type Tag = Grammar | keyof typeof GAPS;

export interface Gaps {
  unavailable: boolean;
  missed: boolean;
}

const LEXICON = new Lexicon<Tag>(GRAMMAR, GAPS);

/** The phrase by which a sentence passes off a gap as a clean result, or a lookup that never ran as a miss. */
export function glossIn(sentence: Word[], { missed }: Gaps): string | undefined {
  const terms = LEXICON.read(sentence);
  const owned = ownsUp(terms);
  return terms.find((term, at) => {
    if (!is(term, 'allClear', 'miss', 'couldNotFind', 'found')) return false;
    const place = around(terms, at);
    if (isUnasserted(place)) return false;
    if (is(term, 'allClear')) return !isUndone(place);
    if (is(term, 'miss')) return !missed && !is(place.after[0], 'disclosure');
    if (is(term, 'couldNotFind')) return !missed && !owned;
    const clause = [...clauseBefore(place), ...clauseAfter(place)];
    const narrowed = [...place.before, ...place.after].some((each) => is(each, 'except'));
    return clause.some((each) => is(each, 'all')) && !narrowed && !owned && !isUndone(place);
  })?.text;
}

/** Whether a sentence says that something could not be checked. */
export function discloses(sentence: Word[]): boolean {
  return ownsUp(LEXICON.read(sentence));
}

function ownsUp(terms: Term<Tag>[]): boolean {
  return terms.some((term, at) => {
    if (!is(term, 'disclosure')) return false;
    const place = around(terms, at);
    const clause = clauseBefore(place);
    // "Nothing was unavailable" owns up to nothing.
    if (clause.some((each) => is(each, 'none', 'history')) || is(clause[0], 'not')) return false;
    return !clauseAfter(place).some((each) => is(each, 'history'));
  });
}
