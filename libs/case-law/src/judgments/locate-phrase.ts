import type { Alignment } from '../quotations/align.js';
import { spansOf, wordSet } from '../text/patterns.js';
import type { FlatText } from './flat-text.js';

const MOST_PLACES = 200;
/** In characters, on each side of the words. */
const REACH = 250;
const STEM = 5;
const SENTENCE_END = /(?<=[a-z]{3})[.?]\s|\n\n/;
const EMPTY =
  wordSet(`the and that this such was were are has had have been being for with from its their any not
  can could shall should may must would will which who there also only but into upon under court case`);

const stemsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter((word) => !EMPTY.has(word))
    .map((word) => word.replace(/s$/, '').slice(0, STEM));

/** Each place where a word or two stand in a sentence that has most of what counsel's `clause` says around them. */
export function locatePhrase({ text }: FlatText, phrase: string, clause: string): Alignment[] {
  const words = phrase.match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  const sought = new RegExp(String.raw`(?<!\p{L})${words.join(String.raw`[\s,'’-]{1,3}`)}(?!\p{L})`, 'giu');
  const stems = [...new Set(stemsOf(clause))];
  return spansOf(sought, text)
    .slice(0, MOST_PLACES)
    .filter(({ start, end }) => {
      const before = text
        .slice(Math.max(0, start - REACH), start)
        .split(SENTENCE_END)
        .at(-1);
      const sentence = new Set(stemsOf(`${before} ${text.slice(start, end + REACH).split(SENTENCE_END)[0]}`));
      return 2 * stems.filter((stem) => sentence.has(stem)).length > stems.length;
    })
    .map((span) => ({ ...span, changes: [], omissions: [] }));
}
