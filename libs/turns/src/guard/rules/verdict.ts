import {
  around,
  clauseBefore,
  is,
  isPassive,
  isUnasserted,
  isUndone,
  until,
  type Surroundings,
} from '../clauses.js';
import { cuesOf, Lexicon, type Term } from '../lexicon.js';
import { qualifies, standsAlone } from '../nouns.js';
import { GRAMMAR, type Grammar } from '../phrases/grammar.js';
import { VERDICT_SUBJECTS, VERDICTS } from '../phrases/verdicts.js';
import { wordsOf, type Word } from '../words.js';

type Tag = Grammar | keyof typeof VERDICTS | keyof typeof VERDICT_SUBJECTS | 'other';
type Place = Surroundings<Tag>;
/** `other` is a noun that no table lists. */
type Subject = 'authority' | 'thing' | 'actor' | 'name' | 'vague' | 'other';

const LEXICON = new Lexicon<Tag>(GRAMMAR, VERDICT_SUBJECTS, VERDICTS);
export const VERDICT_CUES = cuesOf(...Object.values(VERDICTS));

const isVerdict = (term?: Term<Tag>) => term !== undefined && Object.hasOwn(VERDICTS, term.tag);
const isNoun = (term?: Term<Tag>) => is(term, 'authority', 'thing', 'actor', 'name', 'vague', 'other');

/** Whether a source passage holds words that the model may not use of an authority, and so is kept from it. */
export function carriesVerdict(text: string): boolean {
  return LEXICON.read(wordsOf(text)).some((term) => is(term, 'standing', 'checked', 'verdict', 'madeItUp'));
}

/**
 * The phrase by which a sentence calls an authority verified or fabricated. `earlier` is what a pronoun
 * may point back to. After a case-law lookup, a verdict on anything vague counts too.
 */
export function verdictIn(sentence: Word[], earlier: Word[][], lookedUp: boolean): string | undefined {
  const terms = withNouns(LEXICON.read(sentence));
  let antecedents: Term<Tag>[] | undefined;
  const past = () => (antecedents ??= earlier.flatMap((words) => withNouns(LEXICON.read(words))).reverse());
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

function isExcused(term: Term<Tag>, place: Place, lookedUp: boolean): boolean {
  if (is(term, 'checked', 'weakChecked') && isUndone(place)) return true;
  if (isUnasserted(place)) return true;
  return !lookedUp && clauseBefore(place).some((each) => is(each, 'held'));
}

function isOfAnAuthority(term: Term<Tag>, place: Place, past: () => Term<Tag>[], lookedUp: boolean): boolean {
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
  if (is(term, 'madeItUp')) return counts(antecedent([...before, ...past()]));
  if (weak && is(after[0], 'by') && is(after.find(isNoun), 'actor')) return false;

  const described = nounDescribed(place);
  if (described) return counts(described) && (isPointedAt(term, place) || (lookedUp && !weak));

  const object = isPassive(place) ? undefined : objectOf(term, place, past);
  if (!object) return counts(subjectOf(before, past));
  // A court confirms a judgment on appeal.
  return counts(object) && !(is(term, 'weakChecked') && is(before.find(isNoun), 'actor'));
}

/** The noun in "a fake, unreported judgment". */
function nounDescribed({ before, after }: Place): Subject | undefined {
  const lead = before.find((term) => !is(term, 'adverb'));
  if (is(lead, 'self') || lead?.text === 'have') return undefined;
  const listed = (term: Term<Tag>, at: number) =>
    isVerdict(term) || (is(term, 'comma', 'and') && isVerdict(after[at + 1]));
  const [first, second] = after.slice(until(after, (term, at) => !listed(term, at)).length);
  if (isNoun(first)) return first?.tag as Subject;
  if (!is(first, 'word')) return undefined;
  if (isNoun(second)) return second?.tag as Subject;
  return is(lead, 'be', 'was', 'pronoun') || isNoun(lead) ? undefined : 'thing';
}

/** "This is a fake citation" points at one. "Courts punish fake citations" does not. */
function isPointedAt(term: Term<Tag>, place: Place): boolean {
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
function objectOf(term: Term<Tag>, { before, after }: Place, past: () => Term<Tag>[]): Subject | undefined {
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

function subjectOf(before: Term<Tag>[], past: () => Term<Tag>[]): Subject {
  for (const [place, term] of before.entries()) {
    if (is(term, 'which')) return (before.slice(place).find(isNoun)?.tag ?? 'other') as Subject;
    const pronoun = standsAlone(term, before[place - 1]) && !is(before[place - 1], 'of');
    if (!(pronoun || isNoun(term)) || qualifies(before, place)) continue;
    return pronoun ? antecedent([...before.slice(place + 1), ...past()]) : (term.tag as Subject);
  }
  // A bare "Verified." is said of whatever was last spoken of.
  return before.some((term) => is(term, 'word')) ? 'vague' : antecedent([...before, ...past()]);
}

function antecedent(before: Term<Tag>[]): Subject {
  const known = before.find((term, place) => is(term, 'authority', 'thing') && !qualifies(before, place));
  const any =
    known ??
    before.find((term) => is(term, 'authority', 'thing')) ??
    before.find((term) => is(term, 'name', 'vague', 'other'));
  return (any?.tag ?? 'authority') as Subject;
}

/** Joins each run of nouns, names and numbers into one term, tagged by what it names. */
function withNouns(terms: Term<Tag>[]): Term<Tag>[] {
  const joined: Term<Tag>[] = [];
  for (const [at, term] of terms.entries()) {
    const last = joined.at(-1);
    const next = terms[at + 1];
    const tag = is(term, 'reporter') ? 'authority' : term.tag;
    const glue =
      (is(term, 'of') && is(terms[at - 1], 'name') && is(next, 'name')) ||
      (is(term, 'and') &&
        is(terms[at - 1], 'name') &&
        /^(?:ors|anr|others|another|sons|co)$/.test(next?.text ?? '')) ||
      (is(term, 'comma') && is(last, 'authority', 'name') && is(next, 'number', 'reporter')) ||
      // Devanagari has no capitals to mark a name.
      (is(term, 'word') && terms.slice(Math.max(0, at - 2), at).some((each) => each.text === 'बनाम'));
    if (last && isNoun(last) && (glue || is(term, 'name', 'number', 'reporter') || isNoun(term))) {
      // A party may be a bank or an officer, and its case is still a case.
      const party = is(term, 'actor') && is(last, 'authority');
      if (last.text === 'case of' && is(term, 'name')) last.tag = 'authority';
      else if (!glue && !party && !is(term, 'name', 'number')) last.tag = tag;
    } else if (
      is(term, 'word') &&
      is(last, 'article') &&
      !isNoun(next) &&
      !isVerdict(next) &&
      !is(next, 'reporter')
    ) {
      joined.push({ ...term, tag: 'other' });
    } else joined.push({ ...term, tag });
  }
  return joined;
}
