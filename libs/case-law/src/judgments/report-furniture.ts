import { readPlainText } from '#documents/layout/plain-text';
import type { Reading } from '#documents/layout/reading';
import { findReportHeads } from '#documents/layout/report-heads';
import { overlay, overwrite, spansOf, type Span } from '../text/patterns.js';
import type { ReportHead } from './report-head.js';

const AUTHORS_NOTE = /\*\s?Author\b/g;

const BEFORE_A_PARAGRAPH =
  /(?<=[.:”"?)\]-] {1,9})(?<!\b(?:Nos?|Rs|[Pp]aras?|Art|[Ss]s?|pp?|v)\. +) (?=[1-9]\d{0,2}\. ?[A-Z“])/g;
const AROUND_AN_AUTHOR =
  /(?<=[a-z]{2}[.”] +|Court |COURT |delivered by +)((?:[A-Z][\w.]*,? +){1,5}(?:J\.|CJI\.?)(?: \([^()]{3,40}\))?) +(?=1\. |Table of|INDEX|Index|Leave granted)/g;

function withLineBreaks(text: string): string {
  return text
    .replace(/(?<![\s])\n(?=\S)/g, ' ')
    .replace(/(?<=[a-z.])(?=AIR \d{4})/g, ' ')
    .replace(AROUND_AN_AUTHOR, '\n\n$1\n\n')
    .replace(/(?<=[.:”"?)\]-]) (?=\d)/g, '  ')
    .replace(BEFORE_A_PARAGRAPH, '\n\n');
}

/**
 * A report without the running heads and margin letters that its reading could not see, as in text that
 * was copied out of a PDF. `from` is where the report's head ends in the reading.
 */
export function withoutReportFurniture(reading: Reading, head: ReportHead, from: number): Reading {
  const { text, blocks } = reading;
  const isPaged = text.includes('\f');
  // A reading parts such text at its margin letters, so only the text itself shows that it has no lines.
  const runTogether = head.runTogether || !text.slice(0, from).includes('\n');
  const hasHeads = isPaged && blocks.some(({ role }) => role === 'running_head');
  const afterHead = (spans: Span[]) => spans.filter(({ start }) => start >= from);
  const heads = hasHeads ? [] : afterHead(findReportHeads(text));
  const headless = overwrite(text, heads, ' ');
  // Text with no pages is read again below, once its margins are gone.
  const margins = isPaged ? [] : blocks.filter(({ role }) => role === 'margin');
  const strays = afterHead(overlay(spansOf(AUTHORS_NOTE, text), margins));
  const bare = overwrite(headless, strays, ' ');
  if (isPaged || (heads.length === 0 && !runTogether)) return { ...reading, text: bare };

  // Each running head shows where a page began.
  const pages = [...heads, undefined].map((each, at) =>
    bare.slice(heads[at - 1]?.end ?? 0, each?.start).trim(),
  );
  // The first page has its number at the foot.
  const [firstPage = '', ...later] = pages;
  const paged = [
    later.length > 0 && /\p{Lu}{3}$/u.test(head.title.replace(/\W+$/, ''))
      ? firstPage.replace(/\s\d{1,4}$/, '')
      : firstPage,
    ...later,
  ].join('\n\f');
  return readPlainText(runTogether ? withLineBreaks(paged) : paged);
}
