import { lastOf, runsOf } from '#documents/layout/printed';
import { type Paper, paragraphAt } from '../text/paper.js';
import type { Span } from '../text/patterns.js';
import { HOLDS, sentenceBefore } from './attribution.js';
import { withoutEdges } from './quotation-blocks.js';
import { FEWEST_IN_A_PHRASE, FEWEST_WORDS, hasWords, isProse, OPENING_LENGTH } from './quotation-prose.js';

const OPENS_A_CLAUSE = /(?:\bthat,?|[:-]|\b(?:held|said|observed),?)\s?$/;
const [NAME_BEFORE, NAME_AFTER] = [/^\P{L}*\0\P{L}*/u, /[.\s]*[([:-] ?\0\P{L}*$/u];
const ARGUES = /\b(?:submit|contend|argue|urge|pray|aver)\w* that,?[\s*_]{0,4}$/;
const IN_SUMMARY = /^Held\b|\bthat\b[^:\n]*$/;
const LONGEST_UPRIGHT = 40;
/** Emphasis seldom runs for so many words. */
const LONG_ITALICS = 12;

/** Within italics, emphasis is shown by a few upright words. */
function carriesOn(text: string, last: Span, { start }: Span): boolean {
  if (start - last.end > LONGEST_UPRIGHT) return false;
  const gap = text.slice(last.end, start);
  if (!/\p{L}/u.test(gap)) return !/[\n\t]/.test(gap);
  const isInProse = hasWords(text, last, FEWEST_IN_A_PHRASE) && isProse(text, last);
  return isInProse && /^[\p{L} ,-]+$/u.test(gap) && gap.search(HOLDS) < 0;
}

/** The stretches in one style that are long enough for a quotation, less a case's name at either end. */
function inStyle(text: string, styled: Span[], { paragraphs }: Paper): { span: Span; isWhole: boolean }[] {
  const runs = runsOf(styled, (span, last) => !carriesOn(text, last, span)).map((run) => ({
    start: run[0].start,
    end: lastOf(run).end,
  }));
  if (2 * runs.reduce((sum, { start, end }) => sum + end - start, 0) > text.length && runs.length > 3)
    return [];
  return runs.flatMap((run) => {
    const paragraph = paragraphAt(paragraphs, run.start);
    if (!paragraph || paragraph.role === 'heading' || !hasWords(text, run, FEWEST_WORDS)) return [];
    const words = text.slice(run.start, run.end);
    const [before = '', after = ''] = [
      NAME_BEFORE.exec(words)?.[0],
      NAME_AFTER.exec(words.slice(-OPENING_LENGTH))?.[0],
    ];
    const span = withoutEdges(text, { start: run.start + before.length, end: run.end - after.length });
    return { span, isWhole: run.start === paragraph.start && paragraph.end - run.end < 3 };
  });
}

/** The italics that fill their paragraphs, and those that make a clause. */
export function inItalics(text: string, paper: Paper): { whole: Span[]; clauses: Span[] } {
  const [whole, clauses]: [Span[], Span[]] = [[], []];
  for (const { span, isWhole } of inStyle(text, paper.italics, paper)) {
    const lead = isWhole ? '' : sentenceBefore(text, span.start);
    if (isWhole) whole.push(span);
    else if ((hasWords(text, span, LONG_ITALICS) || OPENS_A_CLAUSE.test(lead)) && !ARGUES.test(lead))
      clauses.push(span);
  }
  return { whole, clauses };
}

/** Counsel stress their own points too, so bold or underlined words count only after a court speaks. */
export const stressedHoldings = (text: string, paper: Paper): Span[] =>
  inStyle(text, paper.stressed, paper).flatMap(({ span }) => {
    const lead = sentenceBefore(text, span.start);
    return lead.search(HOLDS) >= 0 && !ARGUES.test(lead) ? span : [];
  });

/** Whether words stand in indirect speech, or in a note that opens "Held:". Counsel word both for themselves. */
export function isInSummary(text: string, { start }: Span): boolean {
  const lead = sentenceBefore(text, start);
  return IN_SUMMARY.test(lead.slice(lead.search(HOLDS)));
}
