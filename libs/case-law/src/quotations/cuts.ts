import { cut, oneLine } from '#contracts/wording';
import { additionsTo } from './additions.js';
import type { Alignment } from './align.js';
import { BRACKETS, EDITORS_NOTE } from './quoted-words.js';
import { type Reversal, reversalsAfter, reversalsAtEnd, reversalsBefore } from './reversals.js';
import { FULL_STOP, sentenceFrom, sentenceUpTo } from './sentence-edges.js';
import { wordsOf } from './words.js';

/** Words of the source that a matching quotation goes without, or words that it adds, and that may change its sense. */
export interface Cut {
  where: 'start' | 'end' | 'ellipsis' | 'brackets' | 'added';
  words: string;
  by?: Reversal['by'];
}

/** Brackets are there to replace such words. */
const POINTER =
  /^(?:an?|the|it|its|he|him|his|she|her|they|them|their|we|us|our|i|my|this|that|these|those|said)$/;
const LONGEST_SHOWN = 120;

const cutsAt = (where: Cut['where'], reversals: Reversal[]): Cut[] =>
  reversals.map(({ by, words }) => ({ where, by, words: cut(words, LONGEST_SHOWN) }));

/** Whole sentences can go. The sense turns on the one that an ellipsis breaks off, and the one that it breaks into. */
function reversalIn(omitted: string): Reversal[] {
  const sentences = omitted.split(FULL_STOP);
  return [...reversalsAfter(sentences[0] ?? ''), ...reversalsBefore(sentences.at(-1) ?? '')].slice(0, 1);
}

export function tellingCuts(quotation: string, source: string, { start, end, omissions }: Alignment): Cut[] {
  const brackets = quotation.replace(EDITORS_NOTE, '').split(new RegExp(`(${BRACKETS.source})`, 'u'));
  const supplied = wordsOf(brackets.filter((_, at) => at % 2 === 1).join(' ')).map(({ key }) => key);
  const rest = sentenceFrom(source, end);
  const closesWithWords = /^\[\p{Ll}[\p{L} ]*\]\W*$/u.test(brackets.slice(-2).join(''));
  const replaced = (words = ''): Cut[] =>
    wordsOf(words).some(({ key, mark }) => !mark && !POINTER.test(key) && !supplied.includes(key))
      ? [{ where: 'brackets', words: oneLine(words).replace(/^[,;.] /, '') }]
      : [];
  const cuts = [
    ...cutsAt('start', reversalsBefore(sentenceUpTo(source, start), source.slice(start, end))),
    ...omissions.flatMap(({ where, words }) =>
      where === 'brackets' ? replaced(words) : cutsAt(where, reversalIn(words)),
    ),
    ...(closesWithWords ? replaced(/^(?: \p{L}+){1,6}/u.exec(rest)?.[0]) : []),
    ...cutsAt('end', reversalsAtEnd(sentenceUpTo(source, end), rest)),
  ];
  if (cuts.some(({ where }) => where === 'brackets')) return cuts;
  return [
    ...cuts,
    ...additionsTo(quotation, source, { start, end }).map((words) => ({ where: 'added' as const, words })),
  ];
}
