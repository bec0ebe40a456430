import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { overlay, pattern, spansOf, type Span } from '../text/patterns.js';
import { FILLER } from './particulars.js';

/** A straight mark opens where a word starts. An opening mark that ends a sentence was typed the wrong way. */
const OPENS = /(?<![\p{L}.])“|“(?=\p{L})|«|``|(?<![\p{L}\d.?!)\]])"(?=\S)(?![,.;:)](?:\s|$))/u;
const DOUBLE_MARK = pattern('gu')`(?<opens>${OPENS})|[“”"»]|''(?<=\x60\x60[^\x60]{1,2000})`;
/** Some courts' PDFs print ― and ‖ for the two marks, and the first has been cleaned to a hyphen. */
const WITH_BARS = pattern('gu')`(?<opens>${OPENS}|(?<=\s)-(?=[\p{L}\d.…]))|[“”"»‖]`;

const OPENS_SINGLE = /(?<![\p{L}\d])['‘`]/u;
const CLOSES_SINGLE = /['’](?![\p{L}\d])/u;
const IN_SINGLE = pattern('u')`[^'‘’\x60]|(?<=\p{L})['’](?=\p{L})|(?<= )‘[^'‘’]{1,200}’(?!\p{L})`;
const SINGLE = pattern('gu')`(?<=${OPENS_SINGLE})(?=[\p{L}\d.…[])${IN_SINGLE}{1,2000}(?=${CLOSES_SINGLE})`;
/** The mark in "the creditors’ vote" closes nothing if a surer one follows. */
const PAST_POSSESSIVES = pattern('gu')`
  (?<=${OPENS_SINGLE})(?=[\p{L}\d.…[])(?:${IN_SINGLE}|(?<=s)['’](?= )){1,2000}(?<!s)(?=${CLOSES_SINGLE})`;

const SPREADSHEET_CELL = /["\d\0][,;]"$/;
const AUTHORS_OWN = /^\d{1,3}\.|:\s?-?$/;
const LONGEST = 30_000;

type Marked = Span & { unclosed?: true };

const isIntroduced = (text: string, mark: number): boolean =>
  /(?:^|:-?|\bthat,?|\n)\s?$/.test(text.slice(Math.max(0, mark - 7), mark));

/** With nothing open, a mark that is spaced or turned as a closing one may be a typist's slip. */
const opensAfterAll = (text: string, mark: number): boolean =>
  text[mark] === '“' || (isIntroduced(text, mark) && /^ ?\p{L}/u.test(text.slice(mark + 1, mark + 3)));

/** A quotation of several paragraphs opens each with a mark. One that is never closed ends with its paragraph. */
export function inDoubleMarks(text: string, paragraphs: Paragraph[]): Marked[] {
  const indexAt = (at: number): number => lastAtMost(paragraphs, ({ start }) => start, at);
  // The last paragraph so far that is clearly the author's own words.
  let latest = 0;
  const resumed = paragraphs.map(({ role, start, end }, index) =>
    role === 'body' &&
    AUTHORS_OWN.test(`${text.slice(start, start + 9)} ${text.slice(Math.max(start, end - 4), end)}`)
      ? (latest = index)
      : latest,
  );
  const found: Marked[] = [];
  const open: { start: number; paragraph: number }[] = [];
  const abandon = (): void => {
    for (const { start, paragraph } of open.splice(0))
      if (isIntroduced(text, start - 1))
        found.push({ start, end: paragraphs[paragraph]?.end ?? start, unclosed: true });
  };
  for (const { index, groups, 0: mark } of text.matchAll(text.includes('‖') ? WITH_BARS : DOUBLE_MARK)) {
    const [paragraph, last] = [indexAt(index), open.at(-1)];
    const inAnotherNote = paragraphs[paragraph]?.role === 'footnote' && last?.paragraph !== paragraph;
    const hasLeftBlock =
      last && paragraphs[last.paragraph]?.role === 'quotation' && (resumed[paragraph] ?? 0) > last.paragraph;
    if (last && (index - last.start > LONGEST || inAnotherNote || hasLeftBlock)) abandon();
    const goesOn =
      open.length > 0 &&
      last?.paragraph === paragraph - 1 &&
      paragraphs[paragraph]?.start === index &&
      !/:\s?-?\s+$/.test(text.slice(Math.max(0, index - 5), index));
    if (goesOn) last.paragraph = paragraph;
    else if (groups?.opens || (open.length === 0 && opensAfterAll(text, index)))
      open.push({ start: index + mark.length, paragraph });
    else found.push({ start: open.pop()?.start ?? index, end: index });
  }
  abandon();
  return found.filter(({ start }) => !SPREADSHEET_CELL.test(text.slice(Math.max(0, start - 3), start)));
}

export const inSingleMarks = (text: string): Span[] =>
  overlay(spansOf(PAST_POSSESSIVES, text), spansOf(SINGLE, text)).filter(
    ({ start, end }) => !text.slice(start, end).includes(FILLER.note),
  );
