import {
  around,
  clauseBefore,
  governs,
  helpersBefore,
  is,
  isPassive,
  isUnasserted,
  isUndone,
} from '../clauses.js';
import { cuesOf } from '../lexicon.js';
import { VERDICTS } from '../phrases/verdicts.js';
import { wordsOf, type Word } from '../words.js';
import {
  antecedent,
  isPointedAt,
  nounDescribed,
  objectOf,
  subjectOf,
  type Subject,
} from './verdict-subject.js';
import { isNoun, isVerdict, verdictTerms, type Part, type Place } from './verdict-terms.js';

export const VERDICT_CUES = cuesOf(...Object.values(VERDICTS));

/** Whether a source passage holds words that the model may not use of an authority, and so is kept from it. */
export function carriesVerdict(text: string): boolean {
  return verdictTerms(wordsOf(text)).some((term) => is(term, 'standing', 'checked', 'verdict', 'madeItUp'));
}

/**
 * The phrase by which a sentence calls an authority verified or fabricated. A pronoun may point back
 * to the `earlier` sentences, or to what counsel `asked`.
 * After a case-law lookup, a verdict on anything vague counts too.
 */
export function verdictIn(
  sentence: Word[],
  earlier: Word[][],
  asked: Word[],
  lookedUp: boolean,
): string | undefined {
  const terms = verdictTerms(sentence);
  let antecedents: Part[] | undefined;
  const past = () =>
    (antecedents ??= [...(lookedUp ? [] : namedIn(asked)), ...earlier.flatMap(verdictTerms)].reverse());
  let excused = false;
  for (const [at, term] of terms.entries()) {
    if (!isVerdict(term)) continue;
    const place = around(terms, at);
    // "I cannot call it genuine, authentic or good law" disclaims all three.
    const listed = isVerdict(place.before.find((each) => !is(each, 'comma', 'and', 'adverb')));
    excused = (listed && excused) || isExcused(term, place, lookedUp);
    if (!excused && isOfAnAuthority(term, place, past, lookedUp)) return term.text;
  }
  return undefined;
}

/** A noun that no table lists may be anything in a message, so it is not taken for the subject. */
function namedIn(message: Word[]): Part[] {
  return verdictTerms(message).filter((term) => !is(term, 'vague', 'other'));
}

function isExcused(term: Part, place: Place, lookedUp: boolean): boolean {
  if (is(term, 'checked', 'weakChecked') && isUndone(place)) return true;
  if (isUnasserted(place)) return true;
  return !lookedUp && clauseBefore(place).some((each, at, clause) => is(each, 'held') && governs(clause, at));
}

function isOfAnAuthority(term: Part, place: Place, past: () => Part[], lookedUp: boolean): boolean {
  if (is(term, 'standing')) return true;
  const weak = is(term, 'weakVerdict', 'weakChecked');
  const counts = (subject: Subject) =>
    ({
      authority: true,
      name: lookedUp || !weak,
      vague: lookedUp && !weak,
      other: lookedUp && is(term, 'checked'),
      thing: false,
      actor: false,
    })[subject];
  const { before, after } = place;
  // Vani verifies nothing, so the claim is false whatever it is made of.
  if (is(term, 'checked') && is(before[helpersBefore(place).length], 'self') && !isPassive(place))
    return true;
  if (is(term, 'madeItUp')) return counts(antecedent([...before, ...past()]));
  if (weak && is(after[0], 'by') && is(after.find(isNoun), 'actor')) return false;

  // What a bank or an officer verifies is no authority, unless it is called one.
  if (is(term, 'checked') && is(before[helpersBefore(place).length], 'actor') && !isPassive(place))
    return is(after.find(isNoun), 'authority') || is(after[0], 'pronoun');

  const described = nounDescribed(place);
  if (described) return counts(described) && (isPointedAt(term, place) || (lookedUp && !weak));

  const object = isPassive(place) ? undefined : objectOf(term, place, past);
  if (!object) return counts(subjectOf(before, past));
  // A court confirms a judgment on appeal.
  return counts(object) && !(is(term, 'weakChecked') && is(before.find(isNoun), 'actor'));
}
