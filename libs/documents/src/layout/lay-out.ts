import { carriesOver, type Frame, opensParagraph, stopsShort } from './breaks.js';
import { footOf, numberOf } from './footnotes.js';
import { markHeads } from './heads.js';
import type { Line, Sheet } from './lines.js';
import { type Paragraph, toReading } from './paragraphs.js';
import { lastOf, quantile, type Run, runsOf, usualSize } from './printed.js';
import { markQuotations, type Setting } from './quotations.js';
import type { Reading, Span } from './reading.js';
import { markApart } from './set-apart.js';
import { endsSentence, isUnfinished, noteKey, opensWithLabel } from './wording.js';
import { moved } from '../text/span.js';

const isText = ({ role }: Line): boolean => role === 'body' || role === 'cell';
const LONGEST_HEADING = 160;

function pitchOf(lines: readonly Line[]): number | undefined {
  const gaps: number[] = [];
  let last: Line | undefined;
  for (const line of lines) {
    const gap = line.baseline - (last?.baseline ?? Infinity);
    const follows = gap > 0 && gap < line.size * 3 && line.size === last?.size;
    if (follows && last && last.text.length > 30 && !endsSentence(last.text)) gaps.push(gap);
    last = line;
  }
  return gaps.length > 0 ? quantile(gaps, 0.6, Number) : undefined;
}

/** A book sets the text of its even pages to one side. This moves it back, so that indents compare. */
function alignFacingPages(sheets: readonly Sheet[]): void {
  const [even, odd] = [0, 1].map((side) => {
    const lines = sheets.flatMap(({ number, lines }) => (number % 2 === side ? lines.filter(isText) : []));
    if (lines.length < 20) return undefined;
    return {
      left: quantile(lines, 0.03, ({ left }) => left),
      right: quantile(lines, 0.9, ({ right }) => right),
    };
  });
  if (!even || !odd || Math.abs(odd.right - even.right - (odd.left - even.left)) > 6) return;
  const shift = odd.left - even.left;
  for (const line of sheets.flatMap(({ number, lines }) => (number % 2 === 0 ? lines : [])))
    Object.assign(line, {
      left: line.left + shift,
      textLeft: line.textLeft + shift,
      right: line.right + shift,
    });
}

function paragraphOf(lines: Run<Line>, page: number, number = ''): Paragraph {
  const whole = lines.map(({ text }) => text).join('\n');
  const text = whole.slice(number.length).trimStart();
  const [marks, italics, stressed]: [Span[], Span[], Span[]] = [[], [], []];
  let at = text.length - whole.length;
  for (const line of lines) {
    for (const span of line.marks) if (span.start + at >= 0) marks.push(moved(span, at));
    for (const span of line.italics) italics.push(moved(span, at));
    for (const span of line.stressed) stressed.push(moved(span, at));
    at += line.text.length + 1;
  }
  return text
    ? { page, role: lines[0].role, text, marks, number, italics, stressed }
    : { page, role: lines[0].role, text: whole, marks: [] };
}

function isHeading(lines: Run<Line>, text: string, size: number, frame: Frame): boolean {
  if (
    lines.length > 3 ||
    text.length > LONGEST_HEADING ||
    (isUnfinished(text) && !lines[0].bold) ||
    !/\p{L}{2}/u.test(text)
  )
    return false;
  const isCentred = ({ left, right }: Line) =>
    left - frame.left > size * 5 && Math.abs(left - frame.left - (frame.right - right)) < size;
  return (
    lines.every((line) => line.bold || (line.size > size * 1.12 && !endsSentence(text))) ||
    (!endsSentence(text) && (lines.every(isCentred) || /^[^\p{Ll}\p{Lo}\d]+$/u.test(text)))
  );
}

/** Walks the pages in order, and keeps what one page leaves open for the next. */
class Flow {
  readonly paragraphs: Paragraph[] = [];
  readonly settings: Setting[] = [];
  private readonly awaited = new Map<string, Paragraph['marks'][number]>();
  private lastOfBody?: { line: Line; frame: Frame };
  private unfinishedNote?: Line;
  private page = 0;
  private rows = 0;

  constructor(
    private readonly size: number,
    private readonly pitch: number,
  ) {}

  addSheet({ number, lines, asides }: Sheet): void {
    if (number !== this.page + 1 || lines.length === 0) this.lastOfBody = this.unfinishedNote = undefined;
    this.page = number;
    const text = lines.filter(isText);
    const first = this.paragraphs.length;
    const placed = new Map<Paragraph, Line>();
    const add = (run: Run<Line>, number?: string): Paragraph => {
      const paragraph = paragraphOf(run, this.page, number);
      placed.set(paragraph, run[0]);
      return paragraph;
    };
    for (const line of lines) if (!isText(line)) add([line]);
    for (const column of runsOf(text, (line, last) => line.column !== last.column))
      this.addColumn(column, add);
    const order = new Map(lines.map((line, index) => [line, index]));
    const inOrder = [...placed].sort(([, a], [, b]) => (order.get(a) ?? 0) - (order.get(b) ?? 0));
    this.paragraphs.splice(first, 0, ...inOrder.map(([paragraph]) => paragraph));
    for (const run of runsOf(asides, (line, last) => line.role === 'margin' || last.role === 'margin'))
      this.paragraphs.push({ ...paragraphOf(run, number), marks: [] });
    this.rows += lines.length;
  }

  private addColumn(lines: Run<Line>, add: (run: Run<Line>, number?: string) => Paragraph): void {
    const frame = {
      left: Math.min(...lines.map(({ left }) => left)),
      right: Math.max(...lines.map(({ right }) => right)),
      pitch: Math.max(this.pitch, pitchOf(lines) ?? 0),
    };
    const { start, openers } = footOf(
      lines,
      this.size,
      new Set([...this.awaited.keys()].slice(-3)),
      this.unfinishedNote,
    );
    const body = lines.slice(0, start);
    let index = 0;
    const runs = runsOf(body, (line, last, open) => {
      index++;
      if (line.role === 'cell' || last.role === 'cell')
        return line.row !== last.row || line.cell !== last.cell;
      return opensParagraph(line, open, body[index + 1], frame);
    });
    for (const run of runs) this.addBody(run, add(run), frame, run === runs[0]);

    for (const run of runsOf(lines.slice(start), (line) => openers.has(line))) {
      const number = openers.has(run[0]) ? numberOf(run[0]) : undefined;
      const note = Object.assign(add(run, number), { role: 'footnote' as const });
      if (number === undefined) note.continues = true;
      const mark = this.awaited.get(noteKey(number ?? ''));
      if (mark) mark.note = note;
      this.awaited.delete(noteKey(number ?? ''));
    }
    const last = lastOf(lines);
    const runsOn =
      start < lines.length &&
      !endsSentence(last.text) &&
      (isUnfinished(last.text) || !stopsShort(last, last, frame));
    this.unfinishedNote = runsOn ? last : undefined;
  }

  private addBody(lines: Run<Line>, paragraph: Paragraph, frame: Frame, isFirst: boolean): void {
    const [first, ...wrapped] = lines;
    for (const mark of paragraph.marks) {
      const key = noteKey(paragraph.text.slice(mark.start, mark.end));
      this.awaited.delete(key);
      this.awaited.set(key, mark);
    }
    const before = this.lastOfBody;
    this.lastOfBody = undefined;
    if (first.row !== undefined) {
      paragraph.row = this.rows + first.row;
      return;
    }
    if (isFirst && before && carriesOver(before.line, first, before.frame)) paragraph.continues = true;
    else if (isHeading(lines, paragraph.text, this.size, frame)) paragraph.role = 'heading';
    if (paragraph.role === 'body') this.lastOfBody = { line: lastOf(lines), frame };
    const hangs =
      opensWithLabel(first.text) &&
      first.left < frame.left + 2 &&
      this.settings.at(-1)?.edge === first.textLeft;
    this.settings.push({
      paragraph,
      edge:
        wrapped.length > 0
          ? Math.min(...wrapped.map(({ left }) => left))
          : hangs
            ? first.textLeft
            : undefined,
      first: first.left,
      size: usualSize(lines),
      italic: lines.every(({ italic }) => italic),
      framed: lines.every(({ framed }) => framed),
    });
  }
}

/** Where notes are numbered once through the file, a mark with no note of its own repeats an earlier one. */
function tieRepeatedMarks(paragraphs: readonly Paragraph[]): void {
  const numbered = paragraphs.filter(({ number }) => number);
  const notes = new Map(numbered.map((note) => [noteKey(note.number ?? ''), note]));
  if (notes.size < numbered.length || notes.size < 3) return;
  for (const { text, marks, page } of paragraphs)
    for (const mark of marks) {
      const note = notes.get(noteKey(text.slice(mark.start, mark.end)));
      if (note && note.page <= page) mark.note ??= note;
    }
}

/** Reads printed pages, from a PDF or from OCR, into blocks. Pages that are not given come out empty. */
export function layOut(sheets: readonly Sheet[], pageCount: number): Reading {
  const lines = sheets.flatMap((sheet) => sheet.lines);
  const size = usualSize(lines);
  const pitch = pitchOf(lines) ?? size * 1.5;
  // Bold sets nothing apart in a file that is mostly bold.
  if (lines.filter(({ bold }) => bold).length > Math.max(10, lines.length * 0.7))
    for (const line of lines) line.bold = false;
  markHeads(sheets, size, pitch);
  alignFacingPages(sheets);
  const flow = new Flow(size, pitch);
  for (const sheet of sheets) flow.addSheet(sheet);
  markQuotations(flow.settings);
  markApart(flow.settings);
  tieRepeatedMarks(flow.paragraphs);
  return toReading(flow.paragraphs, pageCount);
}
