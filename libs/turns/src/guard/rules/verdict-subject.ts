import { clauseBefore, is, until } from '../clauses.js';
import { qualifies, standsAlone } from '../nouns.js';
import { isNoun, isVerdict, type Part, type Place } from './verdict-terms.js';

/** What a verdict is said of. `other` is a noun that no table lists. */
export type Subject = 'authority' | 'thing' | 'actor' | 'name' | 'vague' | 'other';

/** The noun in "a fake, unreported judgment". */
export function nounDescribed({ before, after }: Place): Subject | undefined {
  const lead = before.find((term) => !is(term, 'adverb'));
  if (is(lead, 'self') || lead?.text === 'have') return undefined;
  const listed = (term: Part, at: number) =>
    isVerdict(term) || (is(term, 'comma', 'and') && isVerdict(after[at + 1]));
  const [first, second] = after.slice(until(after, (term, at) => !listed(term, at)).length);
  // A tag after a case, as in "A v. B (verified)", is not said of the next name.
  if (is(lead, 'authority', 'colon') && is(first, 'name')) return undefined;
  if (isNoun(first)) return first?.tag as Subject;
  if (!is(first, 'word')) return undefined;
  if (isNoun(second)) return second?.tag as Subject;
  return is(lead, 'be', 'was', 'pronoun') || isNoun(lead) ? undefined : 'thing';
}

/** "This is a fake citation" points at one. "Courts punish fake citations" does not. */
export function isPointedAt(term: Part, place: Place): boolean {
  const clause = clauseBefore(place);
  const lead = clause.filter((each) => !is(each, 'adverb', 'not', 'word') && !isVerdict(each));
  const predicate =
    is(lead[is(lead[0], 'article', 'pronoun') ? 1 : 0], 'be', 'was') ||
    (is(lead[0], 'authority') && is(place.after[1], 'be'));
  if (is(term, 'weakVerdict', 'weakChecked')) return predicate && !is(place.after[1], 'to', 'preposition');
  const definite =
    is(lead[0], 'pronoun', 'number') ||
    is(lead[1], 'pronoun') ||
    /^(?:the|your|their)$/.test(lead[0]?.text ?? '');
  const label = clause.length === 0 && (is(place.after[1], 'colon') || place.after.length === 1);
  if (predicate || definite || label) return true;
  return clause.some(
    (each) => is(each, 'self') || /^(?:cites|cited|relies|relied|contains|here)$/.test(each.text),
  );
}

/** The noun in "I verified all of the citations". */
export function objectOf(term: Part, { before, after }: Place, past: () => Part[]): Subject | undefined {
  const weak = is(term, 'weakVerdict', 'weakChecked');
  if (weak && is(after[0], 'that') && !isNoun(after[1])) return 'thing';
  const phrase = until(
    after,
    (each) => !isNoun(each) && !is(each, 'article', 'pronoun', 'number', 'that', 'of', 'aspect', 'word'),
  );
  const noun = phrase.find(isNoun);
  if (noun) return noun.tag as Subject;
  return phrase.some((each, at) => standsAlone(each, after[at + 1]))
    ? antecedent([...before, ...past()])
    : undefined;
}

/** The noun in "the judgment cited in the affidavit is fake". */
export function subjectOf(before: Part[], past: () => Part[]): Subject {
  for (const [place, term] of before.entries()) {
    // "Result: fabricated" is a label.
    if (is(term, 'vague') && is(before[place - 1], 'colon'))
      return antecedent([...before.slice(place + 1), ...past()]);
    if (
      is(term, 'which') ||
      (is(term, 'that') && is(before[place - 1], 'be', 'was') && is(before[place + 1], 'thing', 'authority'))
    )
      return (before.slice(place).find(isNoun)?.tag ?? 'other') as Subject;
    const pronoun =
      standsAlone(term, before[place - 1]) && !is(before[place - 1], 'of') && !isNoun(before[place - 1]);

    if (!(pronoun || isNoun(term)) || qualifies(before, place, isVerdict)) continue;
    return pronoun ? antecedent([...before.slice(place + 1), ...past()]) : (term.tag as Subject);
  }
  // A bare "Verified." is said of whatever was last spoken of.
  const bare =
    is(before[0], 'comma', 'colon', 'and', 'postposition') || !before.some((term) => is(term, 'word'));
  return bare ? antecedent([...before, ...past()]) : 'vague';
}

/** What a pronoun stands for. With nothing to go on, it is taken for an authority. */
export function antecedent(before: Part[]): Subject {
  const known = before.find(
    (term, place) => is(term, 'authority', 'thing') && !qualifies(before, place, isVerdict),
  );
  const any =
    known ??
    before.find((term) => is(term, 'authority', 'thing')) ??
    before.find((term, place) => is(term, 'vague', 'other') && !qualifies(before, place));
  return (any?.tag ?? 'authority') as Subject;
}
