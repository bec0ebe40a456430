import { moved, type Span, spanOf, spansOf } from '../text/span.js';
import { citedPlaces, noteNumbers } from './plain-text-flat-notes.js';
import type { Line } from './plain-text-lines.js';
import type { TypedMark } from './plain-text-notes.js';
import { findReportHeads } from './report-heads.js';

// A judgment whose line breaks were lost has its heads, its margin letters and its
// footnotes in mid-sentence. The heads give the pages, and the rest is found by its place on the page.

interface Piece extends Span {
  role: Line['role'];
  /** For a footnote's number, which is left out: where its mark stands, if anywhere. */
  numbers?: { mark?: Span };
}

const OPENS_A_REPORT = /^[^a-z]{0,80}S\.C\.R\b/;
const LONGEST_PRINTED_LINE = 300;
const PAGE_COUNT = /\bPage \d{1,4} of \d{1,4}\b/g;
const LETTER = /(?<!\S)[A-H](?!\S)/g;
const A_LINE = 90;
/** The line breaks that are left follow a full stop, which can be an abbreviation's. */
const ABBREVIATED = /\b(?:\p{Lu}\p{L}{0,4}|vs?)\.$/u;

/** The letters are evenly spaced down the page, so of two alike the margin has the one nearer its place. */
function marginLetters(page: string): Piece[] {
  const all = [...page.matchAll(LETTER)];
  return [...'ABCDEFGH'].flatMap((letter, rank) => {
    const distance = ({ index }: RegExpExecArray): number => Math.abs(index - (rank * page.length) / 7);
    const [nearest] = all.filter(([each]) => each === letter).sort((a, b) => distance(a) - distance(b));
    const isWord = rank === 0 && nearest && nearest.index > 2 * A_LINE && page[nearest.index + 2] !== 'B';
    return nearest && !isWord ? { ...spanOf(nearest), role: 'margin' } : [];
  });
}

/** The first page has its number at its foot, or the note that marks the author. */
function firstFoot(page: string): string {
  const [foot = '', number] = /\s(?:(\d{1,4})|\*\s?Author)\s$/.exec(page.slice(-12)) ?? [];
  return !number || page.slice(0, Math.min(A_LINE, page.length - foot.length)).includes(number) ? foot : '';
}

/** A court's own copy has no heads, but can count its pages at their feet. */
function pageCounts(text: string): Span[] {
  const counts = spansOf(PAGE_COUNT, text);
  return counts.length > 1 ? counts : [];
}

function piecesOf(text: string): Piece[] {
  const heads = OPENS_A_REPORT.test(text) ? findReportHeads(text) : pageCounts(text);
  if (heads.length === 0) return [];
  // A report of a few pages has too few heads to tell by what follows them.
  const lettered =
    heads.filter(({ end }) => text.startsWith(' A ', end)).length >= heads.length / 4 ||
    (heads.length < 4 && (text.match(LETTER)?.join('') ?? '').includes('CDEFG'));
  const cited = citedPlaces(text);
  let due = 1;
  return [...heads, { start: text.length, end: text.length }].flatMap((head, index): Piece[] => {
    const from = heads[index - 1]?.end ?? 0;
    const foot = index === 0 ? firstFoot(text.slice(0, head.start)).length : 0;
    const page = text.slice(from, head.start - foot);
    const letters = lettered ? marginLetters(page) : [];
    const bare = letters.reduce((rest, { start, end }) => `${rest.slice(0, start)} ${rest.slice(end)}`, page);
    const notes = noteNumbers(bare, cited, due);
    due = (notes.at(-1)?.number ?? due - 1) + 1;
    const numbers = notes.map(({ start, end, mark }): Piece => ({
      start,
      end,
      role: 'footnote',
      numbers: { mark },
    }));
    const inside = [...letters, ...numbers]
      .sort((a, b) => a.start - b.start)
      .map(({ numbers, ...piece }) => ({
        ...piece,
        ...moved(piece, from),
        numbers: numbers && { mark: numbers.mark && moved(numbers.mark, from) },
      }));
    return [...inside, { start: head.start - foot, end: head.end, role: 'running_head' }];
  });
}

/** The lines of such a report, parted by role, and its footnotes' marks. Any other text gives nothing. */
export function readFlatPages(
  text: string,
  lines: Line[],
): { lines: Line[]; marks: TypedMark[] } | undefined {
  const isFlat = text.length > LONGEST_PRINTED_LINE * lines.length;
  // A typesetter's tab is copied as a backspace.
  const pieces = isFlat ? piecesOf(text.replaceAll('\b', ' ')) : [];
  if (pieces.length === 0) return undefined;
  const [parts, marks]: [Line[], TypedMark[]] = [[], []];
  let [at, from, role, opening]: [number, number, Line['role'], Piece['numbers']] = [0, 0, 'body', undefined];
  const take = (upTo: number, as: Line['role']): void => {
    for (let line; from < upTo && (line = lines[at]);) {
      const words = text.slice(from, Math.min(upTo, line.end));
      const start = from + words.search(/\S|$/);
      const part: Line = { ...line, text: words.trim(), start, end: start + words.trim().length, role: as };
      const last = parts.at(-1);
      if (start > line.start || last?.role !== 'body' || ABBREVIATED.test(last.text.slice(-9)))
        Object.assign(part, { afterBlank: false, endsLastLine: true });
      if (part.text) parts.push(part);
      if (part.text && opening && as === 'footnote') {
        part.opensNote = true;
        if (opening.mark) marks.push({ ...opening.mark, note: part });
        opening = undefined;
      }
      from += words.length;
      if (from >= line.end) at++;
    }
  };
  for (const piece of pieces) {
    take(piece.start, role);
    if (piece.numbers) [from, opening] = [piece.end, piece.numbers];
    else take(piece.end, piece.role);
    if (piece.role !== 'margin') role = piece.numbers ? 'footnote' : 'body';
  }
  return { lines: parts, marks: marks.sort((a, b) => a.start - b.start) };
}
