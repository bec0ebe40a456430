import { type Block, CONTENT_ROLES, type NoteMark, type Reading, type Role, type Span } from './reading.js';

/** A whole paragraph, cell or footnote in the running text. A line break inside it is only a wrap. */
export interface Paragraph extends Span {
  role: Role;
  /** The page on which it opens. */
  page: number;
  row?: number;
  apart?: true;
  /** For a footnote: the place in the running text at which its mark stood. */
  markedAt?: number;
}

/** What the author wrote, without furniture and note marks. The footnotes follow the last paragraph. */
export interface RunningText {
  /** A tab parts the cells of a row, and one or two line breaks part paragraphs. */
  text: string;
  paragraphs: Paragraph[];
  /** In order. A stretch that a page break parts is two. */
  italics: Span[];
  stressed: Span[];
  /** Where a span of the running text lies in the reading's text. It may take in furniture there. */
  origin: (span: Span) => Span;
  /** The page of a place in the running text. */
  pageAt: (at: number) => number;
}

/** A stretch that is copied unchanged from `from` in the reading to `at` in the running text. */
interface Piece {
  at: number;
  from: number;
  length: number;
  page: number;
}

const LINE = /\S(?:[^\n\r\f]*\S)?/g;

/** The index of the last item whose rising value is at most `limit`, or -1. */
export function lastAtMost<T>(items: readonly T[], valueOf: (item: T) => number, limit: number): number {
  let [low, high] = [-1, items.length - 1];
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if (valueOf(items[middle] as T) <= limit) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** Where a place in the reading lies in the running text, given the pieces of its block. */
function placeAmong(pieces: Piece[], place: number): number {
  const piece = pieces[lastAtMost(pieces, ({ from }) => from, place)];
  return piece ? piece.at + Math.min(place - piece.from, piece.length) : (pieces[0]?.at ?? 0);
}

/** The blocks of each paragraph, with the footnotes last. */
function paragraphsOf(blocks: Block[]): Block[][] {
  const [body, notes]: [Block[][], Block[][]] = [[], []];
  for (const block of blocks) {
    if (!CONTENT_ROLES.some((role) => role === block.role)) continue;
    const list = block.role === 'footnote' ? notes : body;
    const open = list.at(-1);
    if (block.continues && open?.[0]?.role === block.role) open.push(block);
    else list.push([block]);
  }
  return [...body, ...notes];
}

function gapBetween(text: string, last: Block | undefined, next: Block): string {
  if (!last) return '';
  if (next.row !== undefined && next.row === last.row) return '\t';
  if (next.role === 'footnote') return '\n\n';
  if (next.row !== undefined && last.row !== undefined) return '\n';
  // The turn of a page in mid-sentence says no more than the end of a line.
  const isCut = last.role === 'body' && next.role === 'body' && /\p{L}/u.test(text.charAt(last.end - 1));
  if (isCut && next.page !== last.page) return '\n';
  return /^[^\S\n]*\n[^\S\n]*$/.test(text.slice(last.end, next.start)) ? '\n' : '\n\n';
}

export function runningText({ text: source, blocks, marks }: Reading): RunningText {
  let text = '';
  const pieces: Piece[] = [];
  const markedAt = new Map<Block | undefined, number>();
  const styled: Pick<RunningText, 'italics' | 'stressed'> = { italics: [], stressed: [] };
  let gap = '';

  const copy = (from: number, to: number, page: number): void => {
    let end = from;
    for (const { 0: line, index } of source.slice(from, to).matchAll(LINE)) {
      widenGap(source.slice(end, from + index));
      text += gap;
      pieces.push({ at: text.length, from: from + index, length: line.length, page });
      text += line;
      [gap, end] = ['', from + index + line.length];
    }
    widenGap(source.slice(end, to));
  };
  const widenGap = (space: string): void => {
    if (space && text && (gap === '' || gap === ' ')) gap = /[\n\r\f]/.test(space) ? '\n' : ' ';
  };
  const dropMark = ({ start, end, note }: NoteMark): void => {
    if (note !== undefined && !markedAt.has(blocks[note])) markedAt.set(blocks[note], text.length);
    if (gap === ' ' && /[.,;:)\]]/.test(source.charAt(end))) gap = '';
    if (/[\p{L}\d]{2}/u.test(source.charAt(start - 1) + source.charAt(end))) gap ||= ' ';
  };
  const copyBlock = (block: Block): void => {
    const { start, end, page } = block;
    const count = pieces.length;
    let from = start;
    let next = lastAtMost(marks, ({ start }) => start, start - 1) + 1;
    for (let mark; (mark = marks[next]) && mark.start < end; next++) {
      copy(from, mark.start, page);
      dropMark(mark);
      from = mark.end;
    }
    copy(from, end, page);
    if (!block.italics && !block.stressed) return;
    const own = pieces.slice(count);
    for (const style of ['italics', 'stressed'] as const)
      for (const span of block[style] ?? []) {
        const placed = { start: placeAmong(own, start + span.start), end: placeAmong(own, start + span.end) };
        if (placed.start < placed.end) styled[style].push(placed);
      }
  };

  let last: Block | undefined;
  const paragraphs = paragraphsOf(blocks).flatMap((parts): Paragraph[] => {
    const [first] = parts;
    if (!first) return [];
    const count = pieces.length;
    gap = gapBetween(source, last, first);
    for (const part of parts) {
      if (part !== first) widenGap('\n');
      copyBlock(part);
    }
    const start = pieces[count]?.at;
    if (start === undefined) return [];
    last = parts.at(-1);
    const { role, page, row, apart } = first;
    return [{ start, end: text.length, role, page, row, apart, markedAt: markedAt.get(first) }];
  });

  const pieceAt = (at: number): Piece | undefined => pieces[lastAtMost(pieces, ({ at }) => at, at)];
  const originOf = (at: number, past: number): number => {
    const piece = pieceAt(at);
    return piece ? piece.from + Math.min(at - piece.at + past, piece.length) : 0;
  };
  return {
    text,
    paragraphs,
    ...styled,
    origin(span) {
      const start = originOf(span.start, 0);
      return { start, end: Math.max(start, originOf(span.end - 1, 1)) };
    },
    pageAt: (at) => pieceAt(at)?.page ?? 1,
  };
}
