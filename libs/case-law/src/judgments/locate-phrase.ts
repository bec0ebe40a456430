import type { Alignment } from '../quotations/align.js';
import { type Span, spansOf, wordSet } from '../text/patterns.js';
import { firstSentenceOf, lastSentenceOf } from '../text/sentences.js';
import type { FlatText } from './flat-text.js';

const MOST_PLACES = 200;
/** In characters, on each side of the words. */
const REACH = 250;
const STEM = 5;
/** So many words seldom stand together in one paragraph by chance. */
const TELLING = 3;
const LONG_RUN = 7;
const EMPTY =
  wordSet(`the and that this such was were are has had have been being for with from its their any not
  can could shall should may must would will which who there also only but into upon under court case`);

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !EMPTY.has(word))
    .map((word) => word.replace(/s$/, '').slice(0, STEM));

const wordsIn = (text: string): string[] => text.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
const inARow = (words: string[]): string => words.join(String.raw`[\s,'’-]{1,3}`);

/**
 * Each place where a few words stand in a sentence that has most of what counsel's `clause` says around them.
 * In a `cited` paragraph, three words are enough alone.
 */
export function locatePhrase({ text }: FlatText, phrase: string, clause: string, cited: Span[]): Alignment[] {
  const words = wordsIn(phrase);
  const sought = new RegExp(String.raw`(?<!\p{L})${inARow(words)}(?!\p{L})`, 'giu');
  const stems = [...new Set(stemsOf(clause))];
  return spansOf(sought, text)
    .slice(0, MOST_PLACES)
    .filter(({ start, end }) => {
      if (words.length >= TELLING && cited.some((each) => each.start <= start && end <= each.end))
        return true;
      // A sentence's end shows only by the capital after it.
      const before = lastSentenceOf(text.slice(Math.max(0, start - REACH), start + 1)).slice(0, -1);
      const sentence = new Set(stemsOf(before + firstSentenceOf(text.slice(start, end + REACH))));
      return 2 * stems.filter((stem) => sentence.has(stem)).length > stems.length;
    })
    .map((span) => ({ ...span, changes: [], omissions: [] }));
}

/** Whether some words open or close with a long run of the judgment's own, as a quotation with its other half changed does. */
export function borrowsFrom({ text }: FlatText, quotation: string): boolean {
  const words = wordsIn(quotation);
  const runs = [words.slice(0, LONG_RUN), words.slice(-LONG_RUN)].map(inARow);
  return words.length >= LONG_RUN && new RegExp(runs.join('|'), 'iu').test(text);
}
