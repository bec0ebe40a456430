import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { outside, overwrite, pattern, spansOf, type Span } from '../text/patterns.js';
import { FILLER } from './particulars.js';

const DOUBLE_MARK = /(?<opens>[“«]|(?<![\p{L}\d.?!)\]])"(?=\S)(?![,.;:)](?:\s|$)))|[”"»]/gu;
const SINGLE =
  /(?<=(?<![\p{L}\d])['‘])(?=[\p{L}\d.…[])(?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,2000}(?=['’](?![\p{L}\d]))/gu;
const SPREADSHEET_CELL = /["\d\0][,;]"$/;
const OPENING = /^(?:> ?)*["“‘']? ?(?:\d{1,3}(?:\.\d{1,2})*\.\s)?/;
const CLOSING =
  /["”’']?[.\s]{0,3}(?:[([][^()[\]]{0,30}(?:emphasis|underlin|italic)[^()[\]]{0,40}[)\]]\.?)?$/i;
const OPENS_WITH_NUMBER = /[\n“"‘'] ?(\d{1,3})(?:\.\d{1,2})*\.\s/;
const AUTHORS_OWN = /^\d{1,3}\.|:\s?-?$/;
const REPORTS_WORDS =
  /\b(?:held|holds|observe[ds]|observations?|opined|ruled|laid down|noted|stated|said|explained|reads?|reproduced|extracted|quoted?|relevant (?:para|portion|passage|extract)\w*)\b/;
const AS_UNDER = /\b(?:as (?:here)?under|as follows|below|thus|(?:following|these) (?:words|terms))/;
/** The group is an extract's first words. A colon alone announces one only at a paragraph's end, since "Held:" opens a summary. */
const ANNOUNCED = pattern('dgiu')`
  ${REPORTS_WORDS}(?:[^.:\n]{0,80}?${AS_UNDER}(?: ?[:-]|[.,]?(?=\n))|[^.:\n]{0,80}:[ -]{0,3}(?=\n))
  \P{L}{0,40}(?<opening>(?:\p{L}+[^\p{L}\n]{1,12}){4}\p{L}+)`;
const LONGEST = 30_000;
const FEWEST_WORDS = 5;

/** Spans that overlap become one. */
function outermost(spans: Span[]): Span[] {
  const kept: Span[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const last = kept.at(-1);
    if (!last || span.start >= last.end) kept.push({ ...span });
    else last.end = Math.max(last.end, span.end);
  }
  return kept;
}

/** A quotation of several paragraphs opens each with a mark. One that is never closed ends with its paragraph. */
function inDoubleMarks(text: string, paragraphs: Paragraph[]): Span[] {
  const indexAt = (at: number): number => lastAtMost(paragraphs, ({ start }) => start, at);
  // The last paragraph so far that is clearly the author's own words.
  let latest = 0;
  const resumed = paragraphs.map(({ role, start, end }, index) =>
    role === 'body' &&
    AUTHORS_OWN.test(`${text.slice(start, start + 9)} ${text.slice(Math.max(start, end - 4), end)}`)
      ? (latest = index)
      : latest,
  );
  const found: Span[] = [];
  const open: { start: number; paragraph: number }[] = [];
  const abandon = (): void => {
    for (const { start, paragraph } of open.splice(0))
      if (/(?:^|:-?|\bthat,?|\n)\s?.$/.test(text.slice(Math.max(0, start - 8), start)))
        found.push({ start, end: paragraphs[paragraph]?.end ?? start });
  };
  for (const { index, groups } of text.matchAll(DOUBLE_MARK)) {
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
    else if (groups?.opens) open.push({ start: index + 1, paragraph });
    else found.push({ start: open.pop()?.start ?? index, end: index });
  }
  abandon();
  return found.filter(({ start }) => !SPREADSHEET_CELL.test(text.slice(Math.max(0, start - 3), start)));
}

/** Each run of paragraphs that are set off as a quotation. A run that opens with a mark ends where that is closed. */
function setOff(text: string, paragraphs: Paragraph[]): Span[] {
  const blocks: Span[] = [];
  let unclosed = 0;
  for (const [index, { role, start, end }] of paragraphs.entries()) {
    if (role !== 'quotation') continue;
    const open = paragraphs[index - 1]?.role === role ? blocks.at(-1) : undefined;
    const isClosed =
      open &&
      (/["”]\.?\s+["“]$/.test(text.slice(open.end - 2, start + 1)) ||
        (unclosed === 0 && /^[> ]*“/.test(text.slice(open.start, open.start + 5))));
    if (open && !isClosed) open.end = end;
    else {
      blocks.push({ start, end });
      unclosed = 0;
    }
    for (const [mark] of text.slice(start, end).matchAll(/[“”]/g)) unclosed += mark === '“' ? 1 : -1;
  }
  return blocks.map(({ start, end }) => ({
    start: start + (OPENING.exec(text.slice(start, end))?.[0].length ?? 0),
    end:
      end - (CLOSING.exec(text.slice(Math.max(start, end - 90), end))?.[0].replace(/^\.$/, '').length ?? 0),
  }));
}

/** What a reader takes for a quotation, without its marks. A term or a case's name in quotes is no passage. */
export function findQuotations(text: string, paragraphs: Paragraph[], mentions: Span[]): Span[] {
  const prose = overwrite(text, mentions, ' ');
  const isPassage = ({ start, end }: Span): boolean =>
    (prose.slice(start, end).match(/\p{L}[\p{L}\p{M}]*/gu)?.length ?? 0) >= FEWEST_WORDS;
  const double = outermost([...inDoubleMarks(text, paragraphs), ...setOff(text, paragraphs)]).filter(
    isPassage,
  );
  const single = spansOf(SINGLE, text).filter(
    (span) => isPassage(span) && !text.slice(span.start, span.end).includes(FILLER.note),
  );
  return outermost([...single, ...double]);
}

/** In an extract that opens "73. The Court", 73. A list counts from 1, so that shows no paragraph. */
export function openingNumber(text: string, { start }: Span): number | undefined {
  const number = Number(OPENS_WITH_NUMBER.exec(text.slice(Math.max(0, start - 12), start + 12))?.[1]);
  return number > 1 ? number : undefined;
}

/** The first words of each extract that has no marks or indent. Nothing shows where it ends, so it cannot be checked. */
export function findUnmarkedExtracts(text: string, quotations: Span[], mentions: Span[]): Span[] {
  const openings = [...text.matchAll(ANNOUNCED)].map(({ indices }) => {
    const [start, end] = indices?.groups?.opening ?? [0, 0];
    return { start, end };
  });
  return outside(outside(openings, quotations), mentions);
}
