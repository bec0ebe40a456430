import { cleanText, type Span } from '../text/clean-text.js';

export interface Word extends Span {
  /** What is compared: no case, accent, apostrophe or thousands separator. */
  key: string;
}

const WORD = /\d+(?:[.,]\d+)*|\p{L}[\p{L}\p{M}]*(?:['’`]\p{L}+)*/gu;

const keyOf = (word: string): string =>
  /^[a-z]+$/.test(word)
    ? word
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace(/[\u0300-\u036f'’`,]/g, '');

/** The words of a text, with offsets into it. Punctuation and page furniture are not words. */
export function wordsOf(input: string): Word[] {
  const clean = cleanText(input);
  return [...clean.text.matchAll(WORD)].map(({ 0: word, index }) => {
    const { start, end } = clean.excerpt({ start: index, end: index + word.length });
    return { key: keyOf(word), start, end };
  });
}
