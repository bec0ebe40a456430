import { oneLine } from '#contracts/wording';
import type { Alignment } from './align.js';
import { BRACKETS, EDITORS_NOTE } from './quoted-words.js';
import { wordsOf } from './words.js';

/** Words of the source that a matching quotation goes without, and that may change its sense. */
export interface Cut {
  where: 'start' | 'ellipsis' | 'brackets';
  words: string;
}

/** In characters: how far a negation reaches over the words that follow it. */
const REACH = 60;
const CLAUSE_END = /[.,;:?–—“"]|\n\n|\b(?:and|but|because|since|if|when|where|whether)\b/i;
const NEGATION = /\b(?:not|no(?!\.?\s?\d)|never|nor|neither|cannot|nothing|none)\b|n['’]t\b/i;
/** "There is no doubt that" affirms what follows. */
const AFFIRMS =
  /\b(?:doubt|disput|den[iy]|gainsa|hesita|forg[eo]t|overlook|ignor|sight|res integra|not only)/i;
/** Brackets are there to replace such words. */
const POINTER =
  /^(?:an?|the|it|its|he|him|his|she|her|they|them|their|we|us|our|i|my|this|that|these|those|said)$/;

/** The end of a text from the negation in its last clause, if that has one. */
function negationEnding(text: string): string | undefined {
  const clause = text.slice(-REACH).split(CLAUSE_END).at(-1) ?? '';
  const at = clause.search(NEGATION);
  return at < 0 || AFFIRMS.test(clause) ? undefined : oneLine(clause.slice(at));
}

/** Whether counsel's own sentence has a negation before the quotation, as in: it was not “a factory”. */
export const negatesQuotation = (lead: string): boolean =>
  NEGATION.test(
    lead
      .slice(-3 * REACH)
      .split(/[a-z]{3}\.\s|\n\n(?=.*\p{L})/u)
      .at(-1) ?? '',
  );

export function tellingCuts(quotation: string, source: string, { start, end, omissions }: Alignment): Cut[] {
  const brackets = quotation.replace(EDITORS_NOTE, '').split(new RegExp(`(${BRACKETS.source})`, 'u'));
  const supplied = wordsOf(brackets.filter((_, at) => at % 2 === 1).join(' ')).map(({ key }) => key);
  const closesWithWords = /^\[\p{Ll}[\p{L} ]*\]\W*$/u.test(brackets.slice(-2).join(''));
  const rest = closesWithWords ? (/^(?: \p{L}+){1,6}/u.exec(source.slice(end, end + REACH))?.[0] ?? '') : '';
  const telling = (where: Cut['where'], words: string): string | undefined =>
    where === 'brackets'
      ? wordsOf(words).some(({ key, mark }) => !mark && !POINTER.test(key) && !supplied.includes(key))
        ? oneLine(words)
        : undefined
      : negationEnding(words);
  const left: Cut[] = [
    { where: 'start', words: source.slice(Math.max(0, start - REACH), start) },
    ...omissions,
    { where: 'brackets', words: rest },
  ];
  return left.flatMap(({ where, words }) => {
    const told = telling(where, words);
    return told ? { where, words: told } : [];
  });
}
