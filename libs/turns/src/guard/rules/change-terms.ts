import { is } from '../clauses.js';
import { Lexicon, type Term } from '../lexicon.js';
import { CHANGE_SUBJECTS, CHANGES } from '../phrases/changes.js';
import { GRAMMAR, type Grammar } from '../phrases/grammar.js';
import type { Word } from '../words.js';

export type ChangeTag = Grammar | keyof typeof CHANGES | keyof typeof CHANGE_SUBJECTS;

const LEXICON = new Lexicon<ChangeTag>(GRAMMAR, CHANGE_SUBJECTS, CHANGES);

/** Reads a sentence, telling the Brief from "brief facts" and "be brief". */
export function changeTerms(words: Word[]): Term<ChangeTag>[] {
  const terms = LEXICON.read(words);
  const capital = words.some((word, at) => at > 0 && word.text === 'brief' && word.capital);
  return terms.map((term, at) => {
    const [last, next] = [terms[at - 1], terms[at + 1]];
    if (term.text !== 'brief' || last?.text === 'a' || is(last, 'be')) return term;
    const noun =
      is(last, 'to', 'written', 'changed') ||
      is(next, 'be', 'was', 'have', 'adverb', 'written', 'changed', 'holds', 'postposition');
    return capital || noun ? { ...term, tag: 'brief' } : term;
  });
}

/** The stems of the words that say what a change is about. */
export function topicsIn(terms: Term<ChangeTag>[]): string[] {
  return terms
    .filter(
      (term, at) => is(term, 'word', 'name', 'number', 'thing', 'actor') && !is(terms[at - 1], 'version'),
    )
    .filter((term) => term.text.length > 3 || is(term, 'number', 'name'))
    .map((term) => term.text.slice(0, 6).replace(/s$/, ''));
}
