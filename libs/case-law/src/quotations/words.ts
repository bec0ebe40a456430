import { cleanText } from '../text/clean-text.js';
import { pattern, type Span } from '../text/patterns.js';

export interface Word extends Span {
  /** What is compared: no case, accent, apostrophe or thousands separator. */
  key: string;
  /** A number that may be a page, paragraph or footnote mark, and so need not be in the other text. */
  mark: boolean;
}

/** Only a year can stand here, and it has four digits. Any more are a footnote's mark, as pasted from a PDF. */
const BEFORE_A_YEAR = /(?:No\.\s?\d+\sof|(?:Act|Rules|Code),|\d(?:st|nd|rd|th)\s[A-Z][a-z]{2,8},?)\s/;
const YEAR = pattern('')`(?:\b\d\d?\.\d\d?\.|(?<=${BEFORE_A_YEAR}))(?:18|19|20)\d\d`;
const WORD = pattern('gu')`(?=\d)${YEAR}(?=\d)|\d+(?:[.,]\d+)*|&|${/\p{L}[\p{L}\p{M}]*(?:['’`]\p{L}+)*/u}`;

const keyOf = (word: string): string =>
  /^[a-z]+$/.test(word)
    ? word
    : word
        .normalize('NFKD')
        .toLowerCase()
        .replace('&', 'and')
        .replace(/[\u0300-\u036f'’`,]/g, '');

/** Whether a number is a mark: alone on its line, numbering a paragraph, in square brackets, or joined to a word. */
function standsApart(text: string, start: number, end: number): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 5), start), text.slice(end, end + 2)];
  if (/(?:^|\n)$/.test(before)) return /^(?:\n|\.\s)/.test(after);
  return (before.endsWith('[') && after.startsWith(']')) || /\p{Ll}{3}[.,”"]?$|\d$/u.test(before);
}

/** The words of a text, with offsets into it. Punctuation and page furniture are not words. */
export function wordsOf(input: string): Word[] {
  const clean = cleanText(input);
  return [...clean.text.matchAll(WORD)].map(({ 0: word, index }) => {
    const { start, end } = clean.excerpt({ start: index, end: index + word.length });
    const mark = /^\d{1,4}$/.test(word) && standsApart(clean.text, index, index + word.length);
    return { key: keyOf(word), mark, start, end };
  });
}
