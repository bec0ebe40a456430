import { overwrite, type Span } from '../text/patterns.js';

export interface Cell extends Span {
  text: string;
}

/** A line of a table that holds a citation. */
export interface Row extends Span {
  headings: string[];
  cells: Cell[];
}

const CELLS: Readonly<Record<string, RegExp>> = {
  '\t': /[^\t]+/g,
  ';': /(?<=^|;) *(?:"[^"]*"|[^;]*)/g,
  ',': /(?<=^|,) *(?:"[^"]*"|[^,]*)/g,
};
const LONGEST_HEADING = 30;
const CASE = /^(?:cause )?(?:case|name|title|part(?:ies|iculars)|judge?ment|authorit)/i;
const CITATION = /^(?:\w+ )?citations?\b/i;
const FIRST_SIDE = /^(?:petitioner|appellant|plaintiff|applicant)/i;
const SECOND_SIDE = /^(?:respondent|defendant)/i;
const PARAGRAPH = /^(?:\w+ )?para(?:graph)?s?(?:\(s\))?\.?(?: nos?\.?| relied(?: \w+)?)?$/i;
const EXTRACT = /\b(?:extracts?|excerpts?|quot(?:e|ation)s?|portions?|passages?|observations?)\b/i;
const NUMBERS = /^\d{1,3}(?:\.\d{1,2})?(?:(?:, ?| ?- ?| (?:to|and|&) )\d{1,3}){0,12}$/;

function cellsOf(line: string, offset: number, separator: string): Cell[] {
  return [...line.matchAll(CELLS[separator] ?? /^/g)].map(({ 0: padded, index }) => {
    const text = padded.trim().replace(/^"(.*)"$/, '$1');
    const start = offset + index + padded.indexOf(text);
    return { text, start, end: start + text.length };
  });
}

function readHeading(line: string): { separator: string; headings: string[] } | undefined {
  const separator = Object.keys(CELLS).find((each) => line.includes(each));
  if (!separator || line.includes('\0') || !/citation|para/i.test(line)) return undefined;
  const headings = cellsOf(line, 0, separator).map(({ text }) => text);
  // One such word is not enough: a line of prose can end with ", at para".
  const known =
    [CASE, FIRST_SIDE, CITATION, PARAGRAPH].filter((kind) => headings.some((each) => kind.test(each)))
      .length > 1;
  return known && headings.every(({ length }) => length <= LONGEST_HEADING)
    ? { separator, headings }
    : undefined;
}

/** The rows under each line of headings, for as long as the lines have cells. Citations are NUL. */
export function findRows(text: string): Row[] {
  let table: ReturnType<typeof readHeading>;
  return [...text.matchAll(/[^\n]+/g)].flatMap(({ 0: line, index }) => {
    table = readHeading(line) ?? (table && line.includes(table.separator) ? table : undefined);
    if (!table || !line.includes('\0')) return [];
    const cells = cellsOf(line, index, table.separator);
    return { start: index, end: index + line.length, headings: table.headings, cells };
  });
}

/** Tabs in place of a spreadsheet's commas and quotation marks, so that no name runs into the next cell. */
export function withCellsParted(text: string, rows: Row[]): string {
  const borders = rows
    .filter(({ cells, headings }) => cells.length === headings.length)
    .flatMap(({ cells }) =>
      cells.slice(1).map(({ start }, at) => ({ start: cells[at]?.end ?? start, end: start })),
    );
  return overwrite(text, borders, '\t');
}

/** The name in a row that gives each side a column, and so has no "v.". */
export function nameInColumns({ headings, cells }: Row): Cell[] {
  const column = headings.findIndex(
    (each, at) => FIRST_SIDE.test(each) && SECOND_SIDE.test(headings[at + 1] ?? ''),
  );
  const [first, second] = [cells[column], cells[column + 1]];
  if (!first?.text || !second?.text || (first.text + second.text).includes('\0')) return [];
  return [{ text: `${first.text} v. ${second.text}`, start: first.start, end: second.end }];
}

/** The numbers under "Paras". In a row with a cell too many or too few, only the last column is sure. */
export function paragraphsInColumn({ headings, cells }: Row): Cell[] {
  const column = headings.findIndex((heading) => PARAGRAPH.test(heading));
  const isLast = column === headings.length - 1;
  const cell = isLast ? cells.at(-1) : cells.length === headings.length ? cells[column] : undefined;
  return cell && NUMBERS.test(cell.text) ? [cell] : [];
}

export function extractInColumn({ headings, cells }: Row): Cell[] {
  return cells.length === headings.length ? cells.filter((_, at) => EXTRACT.test(headings[at] ?? '')) : [];
}
