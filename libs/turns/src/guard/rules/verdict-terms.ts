import { is, type Surroundings } from '../clauses.js';
import { Lexicon, type Term } from '../lexicon.js';
import { GRAMMAR, type Grammar } from '../phrases/grammar.js';
import { VERDICT_SUBJECTS, VERDICTS } from '../phrases/verdicts.js';
import type { Word } from '../words.js';

type Tag = Grammar | keyof typeof VERDICTS | keyof typeof VERDICT_SUBJECTS | 'other';
export type Part = Term<Tag>;
export type Place = Surroundings<Tag>;

const LEXICON = new Lexicon<Tag>(GRAMMAR, VERDICT_SUBJECTS, VERDICTS);
const AND_OTHERS = /^(?:ors|anr|others|another|sons|co)$/;

export const isVerdict = (term?: Part): boolean => term !== undefined && Object.hasOwn(VERDICTS, term.tag);
export const isNoun = (term?: Part): boolean =>
  is(term, 'authority', 'thing', 'actor', 'name', 'vague', 'other');

/** Reads a sentence, joining each run of nouns, names and numbers into one term, tagged by what it names. */
export function verdictTerms(words: Word[]): Part[] {
  const terms = LEXICON.read(words);
  const joined: Part[] = [];
  for (const [at, term] of terms.entries()) {
    const last = joined.at(-1);
    if (last && isNoun(last) && continuesNoun(terms, at)) last.tag = tagOfRun(last, term);
    else joined.push({ ...term, tag: tagAlone(term, last, terms[at + 1]) });
  }
  return joined;
}

function continuesNoun(terms: Part[], at: number): boolean {
  const [last, term, next] = [terms[at - 1], terms[at], terms[at + 1]];
  if (is(term, 'of')) return is(last, 'name') && is(next, 'name');
  if (is(term, 'and')) return is(last, 'name') && AND_OTHERS.test(next?.text ?? '');
  if (is(term, 'comma')) return is(last, 'authority', 'name', 'number') && is(next, 'number', 'reporter');
  // Devanagari has no capitals to mark a name.
  if (is(term, 'word')) return [last, terms[at - 2]].some((each) => each?.text === 'बनाम');
  return isNoun(term) || is(term, 'number', 'reporter');
}

/** The last common noun decides: a "Supreme Court judgment" is an authority, and a "case diary" is not. */
function tagOfRun(run: Part, term: Part): Part['tag'] {
  if (is(term, 'reporter') || (run.text === 'case of' && is(term, 'name'))) return 'authority';
  // A party may be a bank or an officer, and its case is still a case.
  if (is(term, 'actor') && is(run, 'authority')) return run.tag;
  return isNoun(term) && !is(term, 'name') ? term.tag : run.tag;
}

function tagAlone(term: Part, last?: Part, next?: Part): Part['tag'] {
  if (is(term, 'reporter')) return 'authority';
  const leadsMore = isNoun(next) || isVerdict(next) || is(next, 'reporter');
  return is(term, 'word') && is(last, 'article') && !leadsMore ? 'other' : term.tag;
}
