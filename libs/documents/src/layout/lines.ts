import { columnsOf } from './columns.js';
import { marginsAmong, stampsAmong } from './margins.js';
import { lastOf, type PrintedPage, runsOf, usualSize, type Word } from './printed.js';
import type { Role, Span } from './reading.js';
import { phrasesOf, rowsOf, type Strip, stripOf } from './rows.js';
import { withTables } from './tables.js';
import { isLabel, isNoteLabel, raise } from './wording.js';

export interface Line {
  text: string;
  role: Role;
  left: number;
  /** Where its words start, after any paragraph number. */
  textLeft: number;
  right: number;
  /** The width of its first word, which tells whether the line above was broken for want of room. */
  opening: number;
  baseline: number;
  size: number;
  bold: boolean;
  italic: boolean;
  italics: Span[];
  stressed: Span[];
  /** A box or a shade lies around it. */
  framed?: true;
  /** Its raised numbers and signs. */
  marks: Span[];
  /** Counts the page's columns of text. */
  column: number;
  /** Count the page's table rows, and the row's cells. */
  row?: number;
  cell?: number;
}

/** A page's lines in reading order. It is plain data, and small enough to keep for every page. */
export interface Sheet {
  number: number;
  width: number;
  height: number;
  lines: Line[];
  /** Margin letters and stamps, which are read after the lines that they stand among. */
  asides: Line[];
}

const RAISED_NUMBER = /^[⁰¹²³⁴-⁹]+$/;

type Place = Pick<Line, 'role' | 'column' | 'row' | 'cell'>;
interface Placed {
  strip: Strip;
  place: Place;
  shift: number;
}

/** What this page alone can show. The roles that take other pages to see come later. */
function arrange({ words, width }: PrintedPage): Placed[] {
  const upright = words.filter(({ turned }) => !turned);
  const phrases = phrasesOf(upright);
  const stamps = new Set(stampsAmong(phrases, usualSize(upright)));
  const margins = new Set(marginsAmong(phrases.filter((phrase) => !stamps.has(phrase))));
  const rows = rowsOf(phrases.filter((phrase) => !stamps.has(phrase) && !margins.has(phrase)));
  let tableRows = 0;
  const text = columnsOf(rows, width).flatMap(({ rows, shift }, column) =>
    withTables(rows).flatMap((item): Placed[] => {
      if (!Array.isArray(item)) return [{ strip: item, shift, place: { role: 'body', column } }];
      const row = tableRows++;
      return item.flatMap((strips, cell) =>
        strips.map((strip) => ({ strip, shift, place: { role: 'cell', column, row, cell } })),
      );
    }),
  );
  const turned = runsOf(
    words.filter((word) => word.turned),
    () => false,
  ).map(stripOf);
  const aside = (role: Role) => (strip: Strip) => ({ strip, shift: 0, place: { role, column: 0 } });
  return [...text, ...[...margins].map(aside('margin')), ...[...stamps, ...turned].map(aside('stamp'))];
}

function extend(spans: Span[], start: number, { text }: Word): void {
  const last = spans.at(-1);
  if (last && start - last.end <= 1) last.end = start + text.length;
  else spans.push({ start, end: start + text.length });
}

function lineOf({ strip, place: { role, column, row, cell }, shift }: Placed): Line {
  const { words, baseline, size } = strip;
  const isRaised = (word: Word) =>
    word.size < size * 0.92 ? baseline - word.baseline > size * 0.12 : baseline - word.baseline > size * 0.25;
  const marks: Span[] = [];
  const [italics, stressed]: [Span[], Span[]] = [[], []];
  const parts: string[] = [];
  let length = 0;
  for (const word of words) {
    if (word.spaced && parts.length > 0) length += (parts.push(' '), 1);
    const isMark =
      (isRaised(word) && isNoteLabel(word.text.replace(/[,.]$/, ''))) || RAISED_NUMBER.test(word.text);
    const open = isMark ? marks.at(-1) : undefined;
    if (open?.end === length) open.end += word.text.length;
    else if (isMark) marks.push({ start: length, end: length + word.text.length });
    if (word.italic) extend(italics, length, word);
    if (word.bold || word.underlined) extend(stressed, length, word);
    parts.push(isMark ? raise(word.text) : word.text);
    length += word.text.length;
  }
  const [first, second] = words;
  const lettered = words.filter(({ text }) => text.length > 2 || words.length < 3);
  return {
    text: parts.join(''),
    left: strip.left + shift,
    textLeft: (second?.spaced && isLabel(first.text) ? second.left : strip.left) + shift,
    right: lastOf(words).right + shift,
    opening: first.right - first.left,
    baseline,
    size,
    bold: lettered.length > 0 && lettered.every(({ bold }) => bold),
    italic: lettered.filter(({ italic }) => italic).length > lettered.length * 0.8,
    italics,
    stressed,
    marks,
    role,
    column,
    row,
    cell,
  };
}

export function sheetOf(page: PrintedPage): Sheet {
  const { number, width, height } = page;
  const all = arrange(page).map(lineOf);
  const isAside = ({ role }: Line) => role === 'margin' || role === 'stamp';
  return { number, width, height, lines: all.filter((line) => !isAside(line)), asides: all.filter(isAside) };
}

/** The page's words, in the order that its text has them. */
export function wordsInOrder(page: PrintedPage): Word[] {
  return arrange(page).flatMap(({ strip }) => strip.words);
}
