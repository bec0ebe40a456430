import type { Paragraph } from '#documents/layout/running-text';
import { taker } from '#documents/text/span';
import { type Paper, paragraphAt } from '../text/paper.js';
import { matchAt, outside, overlay, overwrite, pattern, type Span } from '../text/patterns.js';
import { HOLDS } from './attribution.js';
import type { Likely } from './authority.js';
import { FILLER } from './particulars.js';
import { blocksOf, restOfUnclosed, withoutEdges } from './quotation-blocks.js';
import { inDoubleMarks, inSingleMarks } from './quotation-marks.js';
import { clauseAround, givenToCourt } from './quotation-phrases.js';
import { isQuotedPoint, summaryPoints } from './quotation-points.js';
import { FEWEST_WORDS, hasWords, isCounsels, isProse } from './quotation-prose.js';
import { inItalics, isInSummary, stressedHoldings } from './quotation-styles.js';
import { extractInColumn, type Row } from './tables.js';

/**
 * Words that are, or may be, another's.
 * - `quoted`: between marks, or in a block that is announced as a quotation.
 * - `apart`: a paragraph that only its layout sets apart, or that follows a mark which is never closed.
 * - `phrase`: a clause in italics, bold or underlined, or a few words between marks.
 * - `unmarked`: the first words of an announced extract, whose end nothing shows.
 */
export interface Passage extends Span {
  form: 'quoted' | 'apart' | 'phrase' | 'unmarked';
  /** The quotations that stand inside it. */
  inner?: Passage[];
  /** For a word or two: what the paper says around them. */
  clause?: string;
  likely?: Likely;
}

/** In words. A shorter point is like some passage of any judgment on its subject. */
const LONG_POINT = 10;
const OPENS_WITH_NUMBER = /[\n“"‘'] ?(?:(\d{1,3})(?:\.\d{1,2})*(?:\.[\s.…]|…)|\[(\d{1,3})\]\s)/;
const REPORTS_WORDS =
  /\b(?:held|holds|observe[ds]|observations?|opined|ruled|laid down|noted|stated|said|explained|reads?|reproduced|extracted|quoted?|words of|dict(?:um|a)|relevant (?:para|portion|passage|extract)\w*)\b/;
const AS_UNDER = /\b(?:as (?:here)?under|as follows|below|thus|(?:following|these) (?:words|terms))/;
const IN_SENTENCE = /[^.:\n]|\.(?<=\b\p{L}\.)/u;
/** A pattern that ignores case in every script is slow to scan with, so this finds the places to try it at. */
const MAY_ANNOUNCE = pattern('gi')`${REPORTS_WORDS}|\nquote`;
/** The group is an extract's first words. A colon alone announces one only at a paragraph's end, since "Held:" opens a summary. */
const ANNOUNCED = pattern('diuy')`
  (?:${REPORTS_WORDS}(?:[^.:\n]{0,80}?${AS_UNDER}(?: ?[:-]|[.,]?(?=\n))|${IN_SENTENCE}{0,80}[:-][ -]{0,3}(?=\n))|
  \nquote(?=\n))
  \P{L}{0,40}(?<opening>(?:\p{L}+[^\p{L}\n]{1,12}){4}\p{L}+)`;

/** The passages that have no quotation in them, or only one that is part of their own words. */
function enclosing(text: string, passages: Passage[], quotations: Span[]): Passage[] {
  const rest = overwrite(text, quotations, FILLER.note);
  return passages.filter((passage) => {
    const { start, end } = passage;
    const own = rest.slice(start, end);
    if (!own.includes(FILLER.note)) return true;
    const cutsOne = [start - 1, end].some((at) => rest[at] !== text[at]);
    return !cutsOne && hasWords(rest, passage, FEWEST_WORDS) && own.search(HOLDS) < 0;
  });
}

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

const inSummary = (passage: Passage): Passage => ({ ...passage, likely: 'summary' });

function openingsOfExtracts(text: string): Span[] {
  const openings: Span[] = [];
  for (const { index } of text.matchAll(MAY_ANNOUNCE)) {
    if (index < (openings.at(-1)?.end ?? 0)) continue;
    const [start, end] = matchAt(ANNOUNCED, text, index)?.indices?.groups?.opening ?? [];
    if (start !== undefined && end !== undefined) openings.push({ start, end });
  }
  return openings;
}

/** What a reader may take for a quotation, without its marks, in text order. A term or a case's name in quotes is none. */
export function findPassages(paper: Paper, cited: string, mentions: Span[], rows: Row[]): Passage[] {
  const { paragraphs } = paper;
  const text = overwrite(cited, mentions, FILLER.citation);
  const isLong = (span: Span): boolean => hasWords(text, span, FEWEST_WORDS);
  const mayBeAnothers = (span: Span): boolean =>
    isLong(span) && isProse(text, span) && !isCounsels(text.slice(span.start, span.end));
  const as = (form: Passage['form'], spans: Span[]): Passage[] =>
    outermost(spans).map(({ start, end }) => ({
      start,
      end,
      form,
      ...(form !== 'quoted' && { likely: 'styled' }),
    }));

  const doubled = inDoubleMarks(cited, paragraphs);
  const marked = [...doubled, ...inSingleMarks(cited)].sort((a, b) => a.start - b.start);
  const long = marked.filter(isLong);
  const points = summaryPoints(text, paragraphs);
  const isPoint = (each: Paragraph): boolean => points.has(each) || isQuotedPoint(text, each);
  const blocks = blocksOf(text, paragraphs, (each) => each.role === 'quotation' && !isPoint(each));
  const quoted = as('quoted', [...long, ...blocks.filter(isLong)]);
  const italics = inItalics(text, paper);
  const apart = [
    ...blocksOf(text, paragraphs, (each) => each.apart === true && !isPoint(each)),
    ...rows.flatMap(extractInColumn).map((cell) => withoutEdges(text, cell)),
    ...italics.whole,
  ];
  const likely = overlay(
    as('apart', apart.filter(mayBeAnothers)),
    as('phrase', italics.clauses.filter(mayBeAnothers)),
  );
  const unclosed = doubled.filter((span) => span.unclosed);
  const sure = overlay(
    enclosing(text, likely, quoted),
    quoted,
    as(
      'phrase',
      [...points.values()].filter((span) => hasWords(text, span, LONG_POINT)),
    ).map(inSummary),
    as('unmarked', outside(outside(openingsOfExtracts(cited), mentions), [...points.keys()])),
  );
  const later = as('apart', restOfUnclosed(text, paragraphs, unclosed, sure).filter(isLong));
  const stressed = enclosing(text, as('phrase', stressedHoldings(text, paper).filter(mayBeAnothers)), quoted);
  const wide = overlay(
    sure,
    later,
    stressed.map((each) => (isInSummary(text, each) ? inSummary(each) : each)),
  );
  const few = givenToCourt(
    text,
    outside(marked, wide).filter((span) => !isLong(span)),
  );
  const passages = overlay(
    wide,
    as('phrase', few).map((phrase): Passage => ({
      ...phrase,
      likely: 'brief',
      clause: clauseAround(text, phrase),
    })),
  );
  const takeMarked = taker(long);
  return passages.map((passage): Passage => {
    const { form, start, end } = passage;
    const within = takeMarked(end);
    const inside = within.filter((span) => span.start > start + 1);
    // Marks around less than half of a block are a quotation within it.
    const inMarks = within.reduce((sum, span) => sum + span.end - span.start, 0);
    const isBare = form === 'quoted' && 2 * inMarks < end - start;
    return {
      ...passage,
      ...(inside.length > 0 && { inner: as('quoted', inside) }),
      ...(isBare && { likely: 'block' }),
    };
  });
}

/** In an extract that opens "73. The Court", 73. A list counts from 1, so that shows no paragraph. */
export function openingNumber({ text, paragraphs }: Paper, { start }: Span): number | undefined {
  const paragraph = paragraphAt(paragraphs, start);
  // Before the mark, the number of an ordinary paragraph is counsel's own.
  if (
    paragraph?.role === 'body' &&
    !paragraph.apart &&
    /^[\d.]+\s\W$/.test(text.slice(paragraph.start, start))
  )
    return undefined;
  const [, dotted, bracketed] = OPENS_WITH_NUMBER.exec(text.slice(Math.max(0, start - 12), start + 12)) ?? [];
  const number = Number(dotted ?? bracketed);
  return number > 1 ? number : undefined;
}
