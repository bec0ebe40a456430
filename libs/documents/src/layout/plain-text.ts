import { withBracketedNotes } from './plain-text-bracketed-notes.js';
import { readFlatPages } from './plain-text-flat-pages.js';
import { markFurniture } from './plain-text-furniture.js';
import {
  type Line,
  linesOf,
  markSpreadLines,
  markWrappedNumbers,
  TAB_WIDTH,
  wraps,
} from './plain-text-lines.js';
import { markFootnotes, type TypedMark } from './plain-text-notes.js';
import { withPageBreaks } from './plain-text-page-markers.js';
import { markScannedReport } from './plain-text-scanned-report.js';
import { lastOf, quantile, runsOf } from './printed.js';
import type { Block, Reading } from './reading.js';
import { endsInStop } from './wording.js';
import { moved, spansOf } from '../text/span.js';

const ANNOUNCES = /:\s?[-–—]{0,2}[\d⁰¹²³⁴-⁹]{0,3}(?:\s?\([^()]{1,60}\))?$/;
/** The writer's own summary comes in lettered points or bullets. */
const OWN_POINT = /^(?:\(?[a-z]{1,4}[.)]\s|[-•▪●])/;
const NARROW_PAGE = 60;
const LEAST_DEPTH = 3;
/** As a chat or Markdown writes them. */
const ITALICS = /(?<![\p{L}\d*_])([*_])\p{L}[^*_]{0,2000}(?<!\s)\1(?![\p{L}\d*_])/gu;
const STRESSED = /(?<![\p{L}\d*_])(\*\*|__)[*_]?\p{L}[^*_]{0,2000}(?<!\s)[*_]?\1(?![\p{L}\d*_])/gu;
const CELL = /[^\t|\s](?:[^\t|]*[^\t|\s])?/g;

/** A quotation is marked with `>`, or is announced with a colon and stays indented. */
function markQuotations(body: Line[]): void {
  let margin: number | undefined;
  for (const [index, line] of body.entries()) {
    const [last, next] = [body[index - 1], body[index + 1]];
    if (margin === undefined && last && ANNOUNCES.test(last.text.slice(-70)) && !OWN_POINT.test(line.text))
      margin = last.indent;
    const onlyFirstLine =
      next && next.indent <= (margin ?? 0) + 1 && !next.afterBlank && wraps(line, next, NARROW_PAGE);
    if (margin !== undefined && (line.indent <= margin + 1 || onlyFirstLine)) margin = undefined;
    if (margin !== undefined || line.text.startsWith('>')) line.role = 'quotation';
  }
}

/** Marks each stretch of lines that is indented beyond both the line above and most of the text. */
function markApart(body: Line[]): void {
  const usual = quantile(body, 0.5, ({ indent }) => indent);
  let above: Line | undefined;
  for (const run of runsOf(body, (line, last) => line.afterBlank || line.indent !== last.indent)) {
    const [{ indent, text, role, afterBlank }] = run;
    const depth = indent - Math.max(usual, above?.indent ?? Infinity);
    // One line may be a first line, or the title of a page.
    const isBlock = run.length > 1 ? depth >= LEAST_DEPTH : depth > TAB_WIDTH && endsInStop(text);
    const opens = afterBlank || endsInStop(above?.text ?? '');
    if (role !== 'body') continue;
    if (isBlock && opens && !OWN_POINT.test(text) && !/^\d+\.\d/.test(text))
      for (const line of run) line.apart = true;
    else above = lastOf(run);
  }
}

/** Justified text has tabs too, but not as many on each line. */
function markCells(body: Line[]): void {
  const counts = body.map(({ text }) => (/[\t|]/.test(text) ? (text.match(CELL)?.length ?? 0) : 0));
  for (const [index, line] of body.entries()) {
    const count = counts[index] ?? 0;
    if (count > 1 && (count === counts[index - 1] || count === counts[index + 1])) line.role = 'cell';
  }
}

const cellsOf = ({ text, start, page }: Line, row: number): Block[] =>
  spansOf(CELL, text).map((cell) => ({ ...moved(cell, start), page, role: 'cell', row }));

/** The blocks, and the index of the one that each footnote opens. */
function blocksOf(lines: Line[]): { blocks: Block[]; notes: Map<Line | undefined, number> } {
  const blocks: Block[] = [];
  const notes = new Map<Line | undefined, number>();
  let [last, width]: [Line | undefined, number] = [undefined, 0];
  for (const [index, line] of lines.entries()) {
    const { start, end, page, role, margin, apart } = line;
    if (margin && margin.start < start) blocks.push({ ...margin, page, role: 'margin' });
    let continues = role === 'footnote' && !line.opensNote;
    if (role === 'body' || role === 'quotation') {
      const afterBlank = line.afterBlank && last === lines[index - 1];
      continues =
        last?.role === role && (last.apart || !apart) && wraps(last, { ...line, afterBlank }, width);
      width = continues ? Math.max(width, last?.text.length ?? 0) : 0;
      last = line;
    } else if (role === 'cell') last = line;
    const open = blocks.at(-1);
    if (line.opensNote) notes.set(line, blocks.length);
    if (role === 'cell') for (const cell of cellsOf(line, index)) blocks.push(cell);
    else if (continues && open?.role === role && open.page === page) open.end = end;
    else blocks.push({ start, end, page, role, ...(continues && { continues }), ...(apart && { apart }) });
    if (margin && margin.start > start) blocks.push({ ...margin, page, role: 'margin' });
  }
  return { blocks, notes };
}

function readLines(text: string, typed: Line[]): { lines: Line[]; marks: TypedMark[] } {
  markScannedReport(typed);
  markFurniture(typed);
  const { lines, marks: bracketed } = withBracketedNotes(text, typed);
  const marks = [...bracketed, ...markFootnotes(lines.filter(({ opensNote }) => !opensNote))]
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) => start >= (all[index - 1]?.end ?? 0));
  return { lines: lines.filter(({ numbersNote }) => !numbersNote), marks };
}

/** What plain text still shows of its layout. The reading's text is the text as given, but for page markers. */
export function readPlainText(given: string): Reading {
  const text = withPageBreaks(given);
  const typed = linesOf(text);
  const { lines, marks } = readFlatPages(text, typed) ?? readLines(text, typed);
  const body = lines.filter(({ role }) => role === 'body');
  markWrappedNumbers(body);
  markSpreadLines(body);
  markQuotations(body);
  markCells(body);
  markApart(body);
  const { blocks, notes } = blocksOf(lines);
  for (const block of blocks) {
    const words = text.slice(block.start, block.end);
    if (!/[*_]/.test(words)) continue;
    const [italics, stressed] = [spansOf(ITALICS, words), spansOf(STRESSED, words)];
    if (italics.length > 0) block.italics = italics;
    if (stressed.length > 0) block.stressed = stressed;
  }
  return {
    text,
    blocks,
    marks: marks.map(({ start, end, note }) => ({ start, end, ...(note && { note: notes.get(note) }) })),
  };
}
