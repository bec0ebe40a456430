import type { Span } from '../text/clean-text.js';

export interface Cell extends Span {
  text: string;
}

const PARTY_HEADINGS = /^(?:petitioner|appellant|plaintiff|applicant)\S*\t(?:respondent|defendant)/i;
const PARAGRAPH_HEADING = /[\t,;]"?(?:\w+ )?para(?:graph)?s?(?:\(s\))?\.?(?: nos?\.?| relied(?: \w+)?)?"?$/i;
const LAST_NUMBERS = /(?<=[\t,;]"?)\d{1,3}(?:(?:, ?| ?- ?| (?:to|and|&) )\d{1,3}){0,12}(?="?$)/;

/** Each line under a heading row, for as long as the lines have cells. */
function rowsUnder(text: string, isHeading: (line: string) => boolean): { heading: string; row: Cell }[] {
  let heading: string | undefined;
  return [...text.matchAll(/[^\n]+/g)].flatMap(({ 0: line, index }) => {
    if (!line.includes('\0') && isHeading(line)) heading = line;
    else if (heading && line.includes(/\t/.exec(heading)?.[0] ?? /[,;]/.exec(heading)?.[0] ?? '\t'))
      return { heading, row: { text: line, start: index, end: index + line.length } };
    else heading = undefined;
    return [];
  });
}

const partyColumn = (line: string): number =>
  line.split('\t').findIndex((cell, at, cells) => PARTY_HEADINGS.test(`${cell}\t${cells[at + 1]}`));

/** The names in a table that gives each side a column, and so has no "v.". */
export function namesInColumns(text: string): Cell[] {
  if (!text.includes('\t')) return [];
  return rowsUnder(text, (line) => partyColumn(line) >= 0).flatMap(({ heading, row }) => {
    const column = partyColumn(heading);
    const [first, second] = [...row.text.matchAll(/[^\t]+/g)].slice(column);
    if (!first || !second || !row.text.includes('\0') || (first[0] + second[0]).includes('\0')) return [];
    const [start, end] = [row.start + first.index, row.start + second.index + second[0].length];
    return { text: `${first[0]} v. ${second[0]}`, start, end };
  });
}

/** The numbers in a last column that is headed "Paras". */
export function paragraphsInColumns(text: string): Cell[] {
  return rowsUnder(text, (line) => PARAGRAPH_HEADING.test(line)).flatMap(({ row }) => {
    const numbers = row.text.includes('\0') ? LAST_NUMBERS.exec(row.text) : null;
    if (!numbers) return [];
    const start = row.start + numbers.index;
    return { text: numbers[0], start, end: start + numbers[0].length };
  });
}
