import { cut, type Line } from './plain-text-lines.js';
import { VOLUME } from './report-marks.js';

// The Supreme Court Reports were scanned up to about 2017. In a copy of their text no head is spelt the same way
// twice, and no page break is left, so the furniture is known by what it nearly says.

const LINES_TO_THE_TITLE = 80;
const LONGEST_HEAD = 90;
const SERIES = 'SUPREMECOURTREPORTS';
/** What else a left head holds: a page, a year, a volume and the initials, however the brackets were read. */
const PART_OF_HEAD =
  /^(?:[\dIlJ[\](){} .,_-]*(?:SUPPL?\.?|\(ADDL\.?\))?[\d .]*S\. ?C\. ?R\.?[ ._]*|[[({]? ?\d{1,4} ?[\])}J]?)$/;
const OWN_CITATION = /^\S{5,7} .{0,12}S\. ?C\. ?R\. (\d+)(?: ?: \d{4} INSC \d+)?$/;
const BENCH = /\b(?:[JI]J|C\.? ?J\.?I?|J)\.? ?[\])}]$/;
const AUTHOR = /[[(][^[\]()]{3,60}(?:J|CJI)\.? ?[\])}]/;
const VERSUS = /(?<!\p{Ll})v[.,]/u;
const LONE_VERSUS = /^(?:[vV]|I\/)[.,]$/;
const [SIDE_NOTE_WIDTH, SIDE_NOTE_LINES] = [24, 5];
const ENDS_A_SIDE_NOTE = /(?:[J\]]\.?|C\. ?J\.)$/;
const LONGEST_ITEM = 30;
const LEAST_LETTERS = 8;

const capitalsOf = (text: string): string => text.toUpperCase().replace(/[^A-Z]/g, '');
const isInCapitals = (text: string): boolean =>
  (text.match(/\p{Ll}/gu)?.length ?? 0) <= capitalsOf(text).length / 5;

/** The share of a text's runs of three letters that `whole` has too. */
function shareIn(whole: string, text: string): number {
  const letters = capitalsOf(text);
  const runs = Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3));
  return runs.filter((run) => whole.includes(run)).length / Math.max(1, runs.length);
}

const isSeries = ({ text }: Line): boolean =>
  text.length <= LONGEST_HEAD &&
  /REP|COURT/.test(text) &&
  isInCapitals(text) &&
  capitalsOf(text).length < 1.5 * SERIES.length &&
  shareIn(capitalsOf(text), SERIES) > 0.7;

/** The lines next to one, for as long as they fit. */
function neighbours(
  lines: Line[],
  index: number,
  step: number,
  most: number,
  fits: (line: Line) => boolean,
): Line[] {
  const found: Line[] = [];
  for (let line; found.length < most && (line = lines[index + step * (found.length + 1)]) && fits(line);)
    found.push(line);
  return found;
}

function leftHead(lines: Line[], index: number): Line[] {
  const [line, last, lastButOne] = [lines[index], lines[index - 1], lines[index - 2]];
  if (!line || !isSeries(line)) return [];
  // A number straight after a reporter's name is a citation's page.
  const isAwaited = /\d\)? ?\S*(?:SC[CR]?|S\.C\.[CR]?\.?)$/.test(lastButOne?.text.slice(-20) ?? '');
  const above = last && PART_OF_HEAD.test(last.text) && !isAwaited ? [last] : [];
  const hasYear = /\d{4}/.test(line.text) && /C\. ?R/.test(line.text);
  return [
    ...above,
    line,
    ...neighbours(lines, index, 1, hasYear ? 0 : 1, ({ text }) => PART_OF_HEAD.test(text)),
  ];
}

/** The title in capitals, on one line or two, with the page's number and the author. */
function rightHead(lines: Line[], index: number, title: string): Line[] {
  const repeats = ({ text }: Line): boolean => {
    const words = text.replace(AUTHOR, '');
    return (
      text.length <= LONGEST_HEAD &&
      isInCapitals(words) &&
      !/\d\D+\d/.test(words) &&
      (capitalsOf(words).length < 3
        ? /^\d{0,4}$|^&? ?\p{Lu}{2}\.?$/u.test(words.trim())
        : shareIn(title, words.replace(VERSUS, '')) > 0.6)
    );
  };
  const line = lines[index];
  if (!line || !VERSUS.test(line.text) || capitalsOf(line.text).length < 6 || !repeats(line)) return [];
  const below = neighbours(lines, index, 1, AUTHOR.test(line.text) ? 1 : 3, repeats);
  return [
    ...neighbours(lines, index, -1, 1, (each) => /\p{L}{3}/u.test(each.text) && repeats(each)),
    line,
    ...below,
  ];
}

/** Until 1969 the margin of each page has the year, the parties and the judge, a few words to a line. */
function sideNote(lines: Line[], index: number): Line[] {
  const line = lines[index];
  if (!line || !LONE_VERSUS.test(line.text)) return [];
  // A list can have its numerals on lines of their own.
  const above = lines.slice(Math.max(0, index - LONGEST_ITEM), index);
  if (above.findLast(({ text }) => /^i?v\.$/.test(text))?.text === 'iv.') return [];
  // The title of the next report is in capitals.
  if ([lines[index - 1], lines[index + 1]].every((each) => isInCapitals(each?.text ?? ''))) return [];
  const isNarrow = ({ text }: Line): boolean =>
    text.length <= SIDE_NOTE_WIDTH && !/\p{Lu}\.? \d{2}|^\p{Ll}+(?: \p{Ll}+)*\.$/u.test(text);
  const upTo = (side: Line[], last: RegExp): Line[] =>
    side.slice(0, side.findIndex(({ text }) => last.test(text)) + 1 || 2);
  return [
    ...upTo(neighbours(lines, index, -1, SIDE_NOTE_LINES, isNarrow), /^\d{4}$/),
    line,
    ...upTo(neighbours(lines, index, 1, SIDE_NOTE_LINES, isNarrow), ENDS_A_SIDE_NOTE),
  ];
}

/** The report's citation heads its first page, and a copy can put it at that page's foot, beside the page's number. */
function isOwnCitation(line: Line, lines: Line[]): boolean {
  const page = OWN_CITATION.exec(line.text)?.[1];
  if (!page) return false;
  const firstPage = lines
    .slice(0, 2 * LINES_TO_THE_TITLE)
    .filter((each, at) => at < LINES_TO_THE_TITLE || (each.page === 1 && lines.at(-1)?.page !== 1));
  return line === lines[0] || (firstPage.includes(line) && firstPage.some(({ text }) => text === page));
}

/** A line that comes again and again with a volume and no page is a part of a head, wherever the copy has put it. */
function markVolumes(body: Line[], lines: Line[]): void {
  const volumes = body.filter(({ text }) => VOLUME.exec(text)?.[0] === text);
  const usual = volumes.map(({ text }) => text).sort()[volumes.length >> 1];
  const same = volumes.filter(({ text }) => text === usual);
  const repeated = same.length > 2 ? same : [];
  for (const line of [...repeated, ...body.filter((each) => isOwnCitation(each, lines))])
    line.role = 'running_head';
}

/** A scan reads B as 8 and C as c, and leaves a letter at either end of a line. "A" can also be a word. */
function markLetters(lines: Line[]): void {
  const alone = lines.filter(({ text }) => /^[A-Hc]$/.test(text));
  if (alone.length < LEAST_LETTERS) return;
  for (const [index, line] of lines.entries()) {
    const [last, next] = [lines[index - 1], lines[index + 1]];
    if (line.role !== 'body' || line.margin) continue;
    const isB = line.text === '8' && (last?.text === 'A' || /^[Cc]$/.test(next?.text ?? ''));
    const opening =
      /^[B-H] /.test(line.text) || (line.text.startsWith('A ') && last?.role === 'running_head');
    if (isB || /^[A-Hc]$/.test(line.text)) line.role = 'margin';
    else if (opening) {
      line.margin = { start: line.start, end: line.start + 1 };
      cut(line, line.text.length - line.text.slice(1).trimStart().length);
    } else if (
      /(?<!\b(?:Schedule|Annexure|Form|Part|Class|Group|Exhibit|and|or|\d+)) [A-H]$/.test(
        line.text.slice(-12),
      )
    ) {
      line.margin = { start: line.end - 1, end: line.end };
      cut(line, 0, line.text.length - line.text.slice(0, -1).trimEnd().length);
    }
  }
}

/** Gives the heads, side notes and margin letters of a scanned report their roles. Any other text is left as it is. */
export function markScannedReport(lines: Line[]): void {
  const opening = lines.slice(0, LINES_TO_THE_TITLE);
  const isReport = lines
    .slice(0, 3 * LINES_TO_THE_TITLE)
    .some((line) => isSeries(line) || isOwnCitation(line, lines));
  const bench = opening.findIndex(({ text }) => BENCH.test(text));
  if (!isReport || bench < 0) return;
  const title = capitalsOf(
    opening
      .slice(0, bench)
      .map(({ text }) => text)
      .join(''),
  );
  markVolumes(lines.slice(bench + 1), lines);
  for (let index = bench + 1; index < lines.length; index++) {
    for (const line of [...leftHead(lines, index), ...rightHead(lines, index, title)])
      line.role = 'running_head';
    for (const line of sideNote(lines, index)) line.role = 'margin';
  }
  markLetters(lines.slice(bench + 1));
}
