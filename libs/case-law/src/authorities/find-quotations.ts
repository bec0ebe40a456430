import { lastOf, runsOf } from '#documents/layout/printed';
import { lastAtMost } from '#documents/layout/running-text';
import { taker } from '#documents/text/span';
import type { Paper } from '../text/paper.js';
import { outside, overlay, overwrite, pattern, type Span } from '../text/patterns.js';
import { HOLDS, sentenceBefore } from './attribution.js';
import { FILLER } from './particulars.js';
import { blocksOf, withoutEdges } from './quotation-blocks.js';
import { inDoubleMarks, inSingleMarks } from './quotation-marks.js';
import { extractInColumn, type Row } from './tables.js';

/**
 * Words that are, or may be, another's.
 * - `quoted`: between marks, or in a block that is announced as a quotation.
 * - `apart`: a paragraph that only its layout sets apart.
 * - `phrase`: a clause in italics, or a few words between marks.
 * - `unmarked`: the first words of an announced extract, whose end nothing shows.
 */
export interface Passage extends Span {
  form: 'quoted' | 'apart' | 'phrase' | 'unmarked';
  /** The quotations that stand inside it. */
  inner?: Passage[];
}

const OPENS_WITH_NUMBER = /[\n“"‘'] ?(?:(\d{1,3})(?:\.\d{1,2})*\.|\[(\d{1,3})\])\s/;
const REPORTS_WORDS =
  /\b(?:held|holds|observe[ds]|observations?|opined|ruled|laid down|noted|stated|said|explained|reads?|reproduced|extracted|quoted?|words of|dict(?:um|a)|relevant (?:para|portion|passage|extract)\w*)\b/;
const AS_UNDER = /\b(?:as (?:here)?under|as follows|below|thus|(?:following|these) (?:words|terms))/;
const IN_SENTENCE = /[^.:\n]|\.(?<=\b\p{L}\.)/u;
/** The group is an extract's first words. A colon alone announces one only at a paragraph's end, since "Held:" opens a summary. */
const ANNOUNCED = pattern('dgiu')`
  (?:${REPORTS_WORDS}(?:[^.:\n]{0,80}?${AS_UNDER}(?: ?[:-]|[.,]?(?=\n))|${IN_SENTENCE}{0,80}[:-][ -]{0,3}(?=\n))|
  \nquote(?=\n))
  \P{L}{0,40}(?<opening>(?:\p{L}+[^\p{L}\n]{1,12}){4}\p{L}+)`;
const OPENS_A_CLAUSE = /(?:\bthat,?|[:-]|\b(?:held|said|observed),?)\s?$/;
const [NAME_BEFORE, NAME_AFTER] = [/^\P{L}*\0\P{L}*/u, /[.\s]*[([:-] ?\0\P{L}*$/u];
const ARGUES = /\b(?:submit|contend|argue|urge|pray|aver)\w* that,?\s?$/;
/** Words with which counsel speak of their own paper, or to the court. */
const OWN_VOICE =
  /\b(?:is submitted|(?:humbly|respectfully) \w+|this Hon.ble|annex(?:ed|ure)|prayed|in (?:view|(?:the )?light) of the (?:above|afore\w+|foregoing))\b/i;
/** None of these is also Latin. */
const ENGLISH =
  /\b(?:the|of|to|is|are|not|and|be|that|for|by|with|or|was|has|have|must|shall|may|cannot|on|an)\b/;
const HELD_THAT = /\b(?:held|holds|observed|ruled|laid down),? that\b/;
const [OPENING_LENGTH, LONGEST_UPRIGHT] = [300, 40];
const [FEWEST_WORDS, FEWEST_IN_A_PHRASE] = [5, 3];
/** Emphasis seldom runs for so many words. */
const LONG_ITALICS = 12;

const wordsIn = (text: string, { start, end }: Span): string[] =>
  text.slice(start, end).match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];

/** A title, a name and a maxim are no prose. */
function isProse(text: string, span: Span): boolean {
  const words = wordsIn(text, span);
  const small = words.filter((word) => /^\p{Ll}/u.test(word));
  return small.length > 0.6 * words.length && ENGLISH.test(small.join(' '));
}

/** Counsel speak for themselves, or name a case and announce its words. */
const isCounsels = (words: string): boolean =>
  OWN_VOICE.test(words.slice(0, OPENING_LENGTH)) || /\0[^\n]*:\W*$/.test(words.slice(-OPENING_LENGTH));

/** The passages that have no quotation in them, or only one that is part of their own words. */
function enclosing(text: string, passages: Passage[], quotations: Span[]): Passage[] {
  const rest = overwrite(text, quotations, FILLER.note);
  return passages.filter((passage) => {
    const { start, end } = passage;
    const own = rest.slice(start, end);
    if (!own.includes(FILLER.note)) return true;
    const cutsOne = [start - 1, end].some((at) => rest[at] !== text[at]);
    return !cutsOne && wordsIn(rest, passage).length >= FEWEST_WORDS && own.search(HOLDS) < 0;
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

/** Within italics, emphasis is shown by a few upright words. */
function carriesOn(text: string, last: Span, { start }: Span): boolean {
  if (start - last.end > LONGEST_UPRIGHT) return false;
  const gap = text.slice(last.end, start);
  if (!/\p{L}/u.test(gap)) return !/[\n\t]/.test(gap);
  const isInProse = wordsIn(text, last).length >= FEWEST_IN_A_PHRASE && isProse(text, last);
  return isInProse && /^[\p{L} ,-]+$/u.test(gap) && gap.search(HOLDS) < 0;
}

/** The italics that fill their paragraphs, and those that make a clause. A case's name at either end is left out. */
function inItalics(text: string, { italics, paragraphs }: Paper): { whole: Span[]; clauses: Span[] } {
  const runs = runsOf(italics, (span, last) => !carriesOn(text, last, span)).map((run) => ({
    start: run[0].start,
    end: lastOf(run).end,
  }));
  const [whole, clauses]: [Span[], Span[]] = [[], []];
  if (2 * runs.reduce((sum, { start, end }) => sum + end - start, 0) > text.length && runs.length > 3)
    return { whole, clauses };
  for (const run of runs) {
    const paragraph = paragraphs[lastAtMost(paragraphs, ({ start }) => start, run.start)];
    if (!paragraph || paragraph.role === 'heading') continue;
    const words = text.slice(run.start, run.end);
    const [before = '', after = ''] = [
      NAME_BEFORE.exec(words)?.[0],
      NAME_AFTER.exec(words.slice(-OPENING_LENGTH))?.[0],
    ];
    const span = withoutEdges(text, { start: run.start + before.length, end: run.end - after.length });
    const { length } = wordsIn(text, span);
    if (length < FEWEST_WORDS) continue;
    const lead = sentenceBefore(text, span.start);
    if (run.start === paragraph.start && paragraph.end - run.end < 3) whole.push(span);
    else if ((length >= LONG_ITALICS || OPENS_A_CLAUSE.test(lead)) && !ARGUES.test(lead)) clauses.push(span);
  }
  return { whole, clauses };
}

function openingsOfExtracts(text: string): Span[] {
  return [...text.matchAll(ANNOUNCED)].map(({ indices }) => {
    const [start, end] = indices?.groups?.opening ?? [0, 0];
    return { start, end };
  });
}

/** What a reader may take for a quotation, without its marks, in text order. A term or a case's name in quotes is none. */
export function findPassages(paper: Paper, cited: string, mentions: Span[], rows: Row[]): Passage[] {
  const { paragraphs } = paper;
  const text = overwrite(cited, mentions, FILLER.citation);
  const hasWords = (fewest: number) => (span: Span) => wordsIn(text, span).length >= fewest;
  const mayBeAnothers = (span: Span): boolean =>
    hasWords(FEWEST_WORDS)(span) && isProse(text, span) && !isCounsels(text.slice(span.start, span.end));
  const as = (form: Passage['form'], spans: Span[]): Passage[] =>
    outermost(spans).map((span) => ({ ...span, form }));

  const marked = [...inDoubleMarks(cited, paragraphs), ...inSingleMarks(cited)];
  const blocks = blocksOf(text, paragraphs, ({ role }) => role === 'quotation');
  const quoted = as('quoted', [...marked, ...blocks].filter(hasWords(FEWEST_WORDS)));
  const italics = inItalics(text, paper);
  const apart = [
    ...blocksOf(text, paragraphs, ({ apart }) => apart === true),
    ...rows.flatMap(extractInColumn).map((cell) => withoutEdges(text, cell)),
    ...italics.whole,
  ];
  const likely = overlay(
    as('apart', apart.filter(mayBeAnothers)),
    as('phrase', italics.clauses.filter(mayBeAnothers)),
  );
  const few = marked.filter(
    (span) =>
      hasWords(FEWEST_IN_A_PHRASE)(span) &&
      isProse(text, span) &&
      HELD_THAT.test(sentenceBefore(text, span.start)),
  );
  const passages = overlay(
    enclosing(text, likely, quoted),
    quoted,
    as('phrase', few),
    as('unmarked', outside(openingsOfExtracts(cited), mentions)),
  );
  const takeMarked = taker(marked.filter(hasWords(FEWEST_WORDS)).sort((a, b) => a.start - b.start));
  return passages.map((passage) => {
    const inside = takeMarked(passage.end).filter(({ start }) => start > passage.start + 1);
    return inside.length > 0 ? { ...passage, inner: as('quoted', inside) } : passage;
  });
}

/** In an extract that opens "73. The Court", 73. A list counts from 1, so that shows no paragraph. */
export function openingNumber({ text, paragraphs }: Paper, { start }: Span): number | undefined {
  const paragraph = paragraphs[lastAtMost(paragraphs, (each) => each.start, start)];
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
