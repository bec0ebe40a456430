import { readPlainText } from '#documents/layout/plain-text';
import type { Reading } from '#documents/layout/reading';
import { findReportHeads } from '#documents/layout/report-heads';
import { overlay, overwrite, spansOf, type Span } from '../text/patterns.js';
import type { ReportHead } from './report-head.js';

const AUTHORS_NOTE = /\*\s?Author\b/g;
const LONE_LETTER = /(?<=\s)[A-H](?=\s|$)/g;

/** A letter is the margin's when it continues the alphabet with the lone letters around it. */
function marginLetters(text: string): Span[] {
  const letters = spansOf(LONE_LETTER, text);
  const codeAt = (index: number) => text.charCodeAt(letters[index]?.start ?? -1);
  const follows = (a: number, b: number) => (codeAt(b) - codeAt(a) + 8) % 8 === 1;
  const inOrder = letters.filter(({ end }, at) => {
    const isArticle = text[end - 1] === 'A' && /[.“"] A \p{Ll}/u.test(text.slice(end - 3, end + 2));
    const reach = isArticle ? [1] : [1, 2];
    const [before, after] = [
      reach.some((by) => follows(at - by, at)),
      reach.some((by) => follows(at, at + by)),
    ];
    return isArticle ? before && after : before || after;
  });
  const isLettered = new Set(inOrder.map(({ start }) => text[start])).size === 8;
  return isLettered && inOrder.length > text.length / 1000 ? inOrder : [];
}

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
  const isLettered = isPaged && blocks.some(({ role }) => role === 'margin');
  const hasHeads = isPaged && blocks.some(({ role }) => role === 'running_head');
  const afterHead = (spans: Span[]) => spans.filter(({ start }) => start >= from);
  const heads = hasHeads ? [] : afterHead(findReportHeads(text));
  const headless = overwrite(text, heads, ' ');
  const strays = afterHead(overlay(spansOf(AUTHORS_NOTE, text), isLettered ? [] : marginLetters(headless)));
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
