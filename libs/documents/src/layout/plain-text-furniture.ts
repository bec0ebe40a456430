import { AWAITS_NUMBER, cut, LIST_ITEM, type Line } from './plain-text-lines.js';
import { MARGIN_LETTER } from './report-marks.js';

export const PAGE_NUMBER =
  /.{0,60}\b(?:[Pp]age|PAGE)[ \t]{1,3}(?:No\.? ?)?\d{1,4} (?:of|OF) \d{1,4}|Page \d{1,4}|- ?\d{1,4} ?-|\d{1,4} ?\| ?P ?a ?g ?e/;
export const STAMP =
  /Signature Not Verified|::: ?(?:Up|Down)loaded on|Digitally [Ss]igned [Bb]y|Indian Kanoon - http|\(\d{1,4} of \d{1,4}\)\s+\[[A-Z]{2,8}-\d{1,6}\/\d{4}\]/;
const [IS_PAGE_NUMBER, IS_STAMP] = [
  new RegExp(`^(?:${PAGE_NUMBER.source})$`),
  new RegExp(`^(?:${STAMP.source})`),
];
const MARGIN_LETTERS = new RegExp(MARGIN_LETTER, 'g');
/** Not the number of a footnote that holds a citation or points back. */
const COUNTS_PAGES = /^\d{1,4}(?= (?!\(\d{4}\) \d+ \S+ \d|AIR|Ibid|Id\b|Supra))|(?<= )\d{1,4}$/i;
const END_OF_TITLE = /^(?:Ors|Anr|Etc)\b/i;
/** The same note can stand at the foot of two pages. */
const AS_A_NOTE = /^[([]\d{4}[)\]] |\b(?:supra|ibid)\b/i;
const LINES_AT_AN_EDGE = 3;
const SHORTEST_PAGE = 10;
const LONGEST_HEAD = 160;
const LINES_BETWEEN_LETTERS = 12;

/** Wrapped text leaves a number alone on a line only as the last word of a paragraph. */
function isBareNumber(lines: Line[], index: number): boolean {
  const [last, line, next] = [lines[index - 1], lines[index], lines[index + 1]];
  if (!line || !/^\d{1,4}$/.test(line.text) || lines.length === 1) return false;
  if (Number(line.text) > 1700) return false;
  const numberFollows = next && /^\d/.test(next.text) && !LIST_ITEM.test(next.text);
  const awaited =
    last?.role === 'body' &&
    AWAITS_NUMBER.test(`${lines[index - 2]?.text.slice(-20) ?? ''} ${last.text}`.slice(-60));
  return !awaited || Boolean(numberFollows && !/^\d{1,3} [([\p{Lu}]/u.test(next.text));
}

/** Numbers that keep step with the pages are theirs, even where a citation is waiting for one. */
function markPageCounts(lines: Line[]): void {
  const byOffset = new Map<number, Map<number, Line>>();
  for (const line of lines) {
    if (!BARE_NUMBER.test(line.text)) continue;
    const offset = Number(line.text) - line.page;
    const pages = byOffset.get(offset) ?? new Map<number, Line>();
    if (pages.get(line.page)?.role !== 'page_number') pages.set(line.page, line);
    byOffset.set(offset, pages);
  }
  const least = Math.max(3, (lines.at(-1)?.page ?? 0) / 2);
  for (const pages of byOffset.values())
    for (const line of pages.size >= least ? pages.values() : [])
      if (line.role === 'body') line.role = 'page_number';
}

/** A line that may be a page's head, with the line that holds the page's number: itself or a neighbour. */
interface Counted {
  line: Line;
  numbered: Line;
  index: number;
  number: number;
}

const SPACE = /[\s\p{Cc}]+/gu;
const BARE_NUMBER = /^\d{1,4}$/;
/** A report opens with its own citation, which is also the head of its first page. */
const OWN_VOLUME = /^(\[\d{4}\] \d{1,2} [A-Z.]{3,9}) (\d{1,4})(?: ?:|$)/;

/** The ways to read a line as a head, by the words that would be the same on every page. */
function countedAt(lines: Line[], index: number, line: Line): [words: string, Counted][] {
  const spaced = line.text.replace(SPACE, ' ');
  const own = index < LINES_AT_AN_EDGE ? OWN_VOLUME.exec(spaced) : null;
  const inLine = own?.[2] ?? COUNTS_PAGES.exec(spaced)?.[0];
  const words = (own?.[1] ?? spaced.replace(COUNTS_PAGES, '')).replaceAll(' ', '');
  if (inLine) return [[words, { line, numbered: line, index, number: Number(inLine) }]];
  // Notes have their numbers on lines of their own too, but a note is not a year with no page.
  if (!/^\D*\d{4}\D.{0,16}\p{Lu}\.?$/u.test(spaced)) return [];
  return [lines[index + 1], lines[index - 1], lines[index - 2]].flatMap((numbered): [string, Counted][] =>
    numbered && BARE_NUMBER.test(numbered.text)
      ? [[words, { line, numbered, index, number: Number(numbered.text) }]]
      : [],
  );
}

/** Three lines a page or two apart that differ only in a number which counts up, as "[2026] 1 S.C.R. 3" does. */
function markCountingHeads(lines: Line[]): void {
  const runs = new Map<string, Counted[]>();
  const heads = new Set<string>();
  for (const [index, line] of lines.entries()) {
    if (line.role !== 'body' || line.text.length > LONGEST_HEAD || !/\d/.test(line.text)) continue;
    const readings = countedAt(lines, index, line);
    const [words, first] = readings[0] ?? [];
    if (!words || !first) continue;
    const run = runs.get(words) ?? [];
    const last = run.at(-1);
    const following =
      last && index - last.index >= SHORTEST_PAGE
        ? readings.find(([, { number }]) => [1, 2].includes(number - last.number))
        : undefined;
    if (!following) run.length = 0;
    run.push(following?.[1] ?? first);
    runs.set(words, run);
    const isOwn = ({ index: at, line: { text } }: Counted) => at < LINES_AT_AN_EDGE && OWN_VOLUME.test(text);
    if (run.length < (run[0] && isOwn(run[0]) ? 2 : 3)) continue;
    heads.add(words);
    for (const each of run.slice(-3).filter((counted) => !isOwn(counted))) {
      each.numbered.role = 'page_number';
      each.line.role = 'running_head';
    }
  }
  if (heads.size === 0) return;
  // A copy can move a page's number away from its head.
  const initials = new Set([...heads].map((head) => head[0]));
  for (const line of lines)
    if (initials.has(line.text[0]) && heads.has(line.text.replace(SPACE, ''))) line.role = 'running_head';
}

/** The lines at the top and foot of each page. Without form feeds, a stamp shows where a page ended. */
function edgeLines(lines: Line[]): { line: Line; sheet: number }[] {
  const paged = lines[0]?.page !== lines.at(-1)?.page;
  const sheets: Line[][] = [[]];
  for (const [index, line] of lines.entries()) {
    const isStamp = line.role !== 'body' && !/^\d+$/.test(line.text);
    if (paged ? index > 0 && line.page !== lines[index - 1]?.page : isStamp) sheets.push([]);
    if (line.role === 'body') sheets.at(-1)?.push(line);
  }
  return sheets.length < 2
    ? []
    : sheets.flatMap((own, sheet) =>
        own
          .filter(
            ({ text }, at) =>
              (at < LINES_AT_AN_EDGE || (at >= own.length - LINES_AT_AN_EDGE && !AS_A_NOTE.test(text))) &&
              text.length <= LONGEST_HEAD,
          )
          .map((line) => ({ line, sheet })),
      );
}

/** A running head comes again within two pages, the same but for a number that counts the pages. */
function markRunningHeads(lines: Line[]): void {
  const seen = new Map<string, { line: Line; sheet: number }>();
  const repeats = new Set<Line>();
  for (const { line, sheet } of edgeLines(lines)) {
    const words = line.text.replace(SPACE, ' ');
    const counted = words.replace(COUNTS_PAGES, (page) => `#${Number(page) - sheet}`);
    for (const key of new Set([words, counted])) {
      const earlier = seen.get(key);
      if (earlier && sheet - earlier.sheet <= 2 && (words.length > 5 || END_OF_TITLE.test(words)))
        repeats.add(line).add(earlier.line);
      seen.set(key, { line, sheet });
    }
  }
  // A head stands between the edge and the text, never inside the text.
  for (const inward of [lines, lines.toReversed()])
    for (const [index, line] of inward.entries()) {
      const outer = inward[index - 1];
      if (repeats.has(line) && (outer?.page !== line.page || outer.role !== 'body'))
        line.role = 'running_head';
    }
}

/** A law report letters its margin from A to H. Three letters in order, one in mid-sentence, are not initials. */
function markMarginLetters(lines: Line[]): void {
  let run: { line: Line; index: number; match: RegExpExecArray }[] = [];
  const close = (): void => {
    const interrupts = run.some(
      ({ line, index, match }) =>
        match[2] ??
        (/^.(?:$|\s+\p{Ll})/u.test(line.text) || / \p{Ll}+$/u.test(lines[index - 1]?.text.slice(-30) ?? '')),
    );
    for (const { line, match } of run.length >= 3 && interrupts ? run : []) {
      const start = match[1] ? line.start : line.end - 1;
      if (line.text.length === 1) line.role = 'margin';
      else {
        line.margin = { start, end: start + 1 };
        cut(line, match[1] ? match[0].length : 0, match[1] ? 0 : match[0].length);
      }
    }
    run = [];
  };
  const letterOf = (match: RegExpExecArray): number => match[0].trim().charCodeAt(0);
  for (const [index, line] of lines.entries()) {
    if (
      line.role !== 'body' ||
      line.margin ||
      !/^[A-H]\b|\b[A-H]$/.test(`${line.text.slice(0, 2)} ${line.text.slice(-2)}`)
    )
      continue;
    const last = run.at(-1);
    if (last && index - last.index > LINES_BETWEEN_LETTERS) close();
    const matches = [...line.text.matchAll(MARGIN_LETTERS)];
    const following =
      last && run.length > 0 && matches.find((each) => letterOf(each) === letterOf(last.match) + 1);
    const match =
      following || (run.length < 2 || matches.some((each) => letterOf(each) === 65) ? matches[0] : undefined);
    if (!match) continue;
    if (!following) close();
    run.push({ line, index, match });
  }
  close();
}

/** Gives each line that a printer or a portal added its role. */
export function markFurniture(lines: Line[]): void {
  for (const [index, line] of lines.entries()) {
    if (line.role !== 'body' || line.text.length > LONGEST_HEAD) continue;
    if (IS_STAMP.test(line.text)) line.role = 'stamp';
    else if (IS_PAGE_NUMBER.test(line.text) || isBareNumber(lines, index)) line.role = 'page_number';
  }
  markPageCounts(lines);
  markCountingHeads(lines);
  markRunningHeads(lines);
  markMarginLetters(lines);
}
