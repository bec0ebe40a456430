import { readPlainText } from '#documents/layout/plain-text';
import type { Reading } from '#documents/layout/reading';
import { lastAtMost, type Paragraph, runningText } from '#documents/layout/running-text';
import { cleanRunningText, type Excerpt } from './clean-text.js';
import type { Span } from './patterns.js';

/** A reading as the parser wants it: its running text, cleaned, with each paragraph on one line. */
export interface Paper {
  text: string;
  /** The same text at the same offsets, with its lines as they were printed. */
  lines: string;
  paragraphs: Paragraph[];
  italics: Span[];
  /** What is bold or underlined. */
  stressed: Span[];
  /** What the reading says at a span of the text. */
  excerpt: (span: Span) => Excerpt;
  /** The words at a span as they were printed, on one line. A row of crosses or stars becomes an ellipsis. */
  wordsAt: (span: Span) => string;
  pageAt: (at: number) => number;
  /** Whether a span ends inside a printed number, whose last digits were taken for a note's mark. */
  cutsNumber: (span: Span) => boolean;
}

/** The last paragraph that starts by a place. */
export const paragraphAt = (paragraphs: Paragraph[], at: number): Paragraph | undefined =>
  paragraphs[lastAtMost(paragraphs, ({ start }) => start, at)];

const OMISSION = /^(?:[x*] *){3,}$/gim;

export function readPaper(input: string | Reading): Paper {
  const reading = typeof input === 'string' ? readPlainText(input) : input;
  const running = runningText(reading);
  const clean = cleanRunningText(running.text);
  const paragraphs = running.paragraphs.map((paragraph) => ({
    ...paragraph,
    start: clean.placeOf(paragraph.start),
    end: clean.placeOf(paragraph.end),
    markedAt: paragraph.markedAt === undefined ? undefined : clean.placeOf(paragraph.markedAt),
  }));
  const unwrapped = paragraphs.map(
    ({ start, end }, index) =>
      clean.text.slice(paragraphs[index - 1]?.end ?? 0, start) +
      clean.text.slice(start, end).replaceAll('\n', ' '),
  );
  const placed = ({ start, end }: Span): Span => ({ start: clean.placeOf(start), end: clean.placeOf(end) });
  return {
    text: unwrapped.join(''),
    lines: clean.text,
    paragraphs,
    italics: running.italics.map(placed),
    stressed: running.stressed.map(placed),
    excerpt(span) {
      const { start, end } = running.origin(clean.excerpt(span));
      return { text: reading.text.slice(start, end), start, end };
    },
    wordsAt: (span) =>
      clean
        .excerpt(span)
        .text.replace(/^(?:> ?)+/gm, '')
        .replace(OMISSION, '…')
        .replace(/(?<=\p{L}-)\n(?=\p{Ll})/gu, '')
        .replace(/\s+/g, ' ')
        .trim(),
    cutsNumber(span) {
      const { end } = running.origin(clean.excerpt(span));
      return /^\d\d$/.test(reading.text.slice(end - 1, end + 1));
    },
    pageAt: (at) => running.pageAt(clean.excerpt({ start: at, end: at }).start),
  };
}
