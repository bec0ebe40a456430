import { type Span, spanOf, spansOf } from '../text/span.js';
import { SERIES, VOLUME } from './report-marks.js';

// The heads of the Supreme Court Reports, found by their words alone, as they must be in a copy that has lost its
// line breaks. The printed series ran to 2023, and the digital one followed it.

interface Head extends Span {
  page: number;
}

const LEFT_HEAD = new RegExp(
  String.raw`(?<!\S)(\d{1,4})\s+(?:${SERIES.source}\s+${VOLUME.source}|${VOLUME.source}\s+${SERIES.source})`,
  'gi',
);
const DIGITAL_RIGHT_HEAD = new RegExp(
  String.raw`(?<!^|REPORTS\s)(${VOLUME.source})\s+(\d{1,4})\s+(?![:\s])`,
  'g',
);
/** A head that was drawn twice is copied with each letter doubled: "SSTTAATTEE vv.. RRAAOO 655". */
const DOUBLED_HEAD =
  /(?<!\S)(?=([A-Z])\1(?!\1)[A-Z.]{2})(?:(?:(\S)\2)+\s|\d{1,4}\s(?=(\S)\3)){3,40}(?:\d{1,4}(?!\S))?/g;
const LONGEST_OPENING = 90;
const LONGEST_TITLE = 250;
const CAPITALS = String.raw`(?:vs?\.|M/s\.?|[^\s\p{Ll}\d[\]]+|\d{2,4})`;
const CAPITALS_BEFORE = new RegExp(String.raw`(?<=\s)(?:${CAPITALS}\s){0,25}(?:v\.)?$`, 'u');
const CAPITALS_AFTER = new RegExp(String.raw`^(?:\s${CAPITALS}(?!\S)){0,25}`, 'u');
const ODD_NUMBER = /(?<=\s|\sv\.)\d{0,3}[13579](?!\S)/g;
/** A left head can be lost. */
const PAGES_APART = 3;
const TITLE = /^(?:.{0,90}(?:S\.C\.R\.|INSC)[\s\d]+)?(?:CASE DETAILS)?([^]*?)(?:\(\p{Lu}\p{Ll}|\[|$)/u;
const AUTHOR = String.raw`\[[^[\]]{3,80}\b(?:JJ?|CJI?|J\.I)\.?\s?\]`;
const [AUTHOR_AFTER, AUTHOR_BEFORE] = [new RegExp(`^\\s${AUTHOR}`), new RegExp(`${AUTHOR}\\s$`)];

const wordsOf = (text: string): string[] => text.match(/\p{L}{2,}|\d+/gu) ?? [];
const median = (numbers: number[]): number => numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? 0;

const firstPage = (text: string): number =>
  Number(/\d+/.exec(text.slice(0, LONGEST_OPENING).replace(/^\[\d{4}\] (?:\d+ )?/, ''))?.[0]);

const titleOf = (text: string): string => TITLE.exec(text.slice(0, 2 * LONGEST_TITLE))?.[1] ?? '';

/** A copy can put a space inside a page's number. */
function leftHeads(text: string): Head[] {
  let last = firstPage(text);
  // The first page's own head opens the text, and is the report's citation.
  return [...text.matchAll(LEFT_HEAD)]
    .filter(({ index }) => index > 0)
    .map((head) => {
      const { start, end } = spanOf(head);
      const lead = /(?<!\S)\d{1,3}\s$/.exec(text.slice(Math.max(0, start - 5), start))?.[0] ?? '';
      const whole = Number(`${lead.trim()}${head[1]}`);
      const isSplit = whole > last && whole <= last + 2 * PAGES_APART;
      last = isSplit ? whole : Number(head[1]);
      return { start: isSplit ? start - lead.length : start, end, page: last };
    });
}

/** In the printed series the head of a right page is the report's title in capitals, with the page's number somewhere inside it. */
function printedRightHeads(text: string, lefts: Head[]): Span[] {
  const first = firstPage(text);
  let next = 0;
  const found = [...text.matchAll(ODD_NUMBER)].flatMap((match) => {
    const { end } = spanOf(match);
    while ((lefts[next]?.start ?? Infinity) < match.index) next++;
    const isDue = [lefts[next - 1]?.page ?? first, lefts[next]?.page ?? NaN].some(
      (page) => Math.abs(page - Number(match[0])) <= PAGES_APART,
    );
    if (match.index < LONGEST_TITLE || end <= (lefts[next - 1]?.end ?? 0)) return [];
    // A short title leaves room for the author on its own line, before the number.
    const reach = text.slice(Math.max(match.index - LONGEST_TITLE, lefts[next - 1]?.end ?? 0), match.index);
    const author = (reach.at(-2) === ']' ? AUTHOR_BEFORE.exec(reach)?.[0].length : 0) ?? 0;
    const start = match.index - author;
    const before = CAPITALS_BEFORE.exec(reach.slice(0, reach.length - author))?.[0] ?? '';
    const following = text.slice(end, Math.min(end + LONGEST_TITLE, lefts[next]?.start ?? Infinity));
    const after = author ? '' : (CAPITALS_AFTER.exec(following)?.[0] ?? '');
    const words = wordsOf(before + after);
    return words.filter((word) => /\D/.test(word)).length > 1 && !words.includes('REPORTS')
      ? { start, end, before, after, words, isDue }
      : [];
  });
  // A head can word the title otherwise than the first page does.
  const due = found.filter(({ isDue }) => isDue);
  const recurring = due
    .slice(0, 4)
    .flatMap(({ words }) => words)
    .filter((word) => !/^\d|^SC[CR]$/.test(word))
    .filter((word) => due.filter(({ words }) => words.includes(word)).length >= Math.max(2, due.length / 2));
  const title = [...wordsOf(titleOf(text)), ...recurring];
  const isOfTitle = (word: string): boolean =>
    title.some((each, at) => word === each || word === each + (title[at + 1] ?? ''));
  const ofTitle = (tokens: string[]): string[] => {
    const stop = tokens.findIndex(
      (token) => !/[\p{L}\d&@–-]/u.test(token) || !wordsOf(token).every(isOfTitle),
    );
    const own = tokens.slice(0, stop < 0 ? undefined : stop);
    return own.slice(0, own.findLastIndex((token) => !/^\s?[–-]\s?$/.test(token)) + 1);
  };
  const heads = found.flatMap(({ start, end, before, after, isDue }) => {
    const lead = ofTitle((before.match(/\S+\s?/g) ?? []).reverse()).join('');
    const rest = ofTitle(after.match(/\s\S+/g) ?? []).join('');
    // Any other number must have the title on both sides, or it may be the page of a citation.
    if (!isDue && (wordsOf(lead).length < 2 || wordsOf(rest).length === 0)) return [];
    const author =
      AUTHOR_AFTER.exec(text.slice(end + rest.length, end + rest.length + LONGEST_TITLE))?.[0] ?? '';
    return {
      start: start - lead.length,
      end: end + rest.length + author.length,
      size: wordsOf(`${lead} ${rest}`).length,
    };
  });
  const usual = median(heads.map(({ size }) => size).filter((size) => size > 1));
  return heads.filter(({ size }) => size > Math.max(1, usual / 2)).map(({ start, end }) => ({ start, end }));
}

/** The words with which most of these texts open. */
function commonOpening(texts: string[]): string {
  let rest = texts.map((text) => text.split(' '));
  const words: string[] = [];
  for (;;) {
    const word = rest.map((each) => each[words.length]).sort()[rest.length >> 1];
    rest = rest.filter((each) => each[words.length] === word);
    if (word === undefined || rest.length < 2 || rest.length < 0.7 * texts.length) return words.join(' ');
    words.push(word);
  }
}

/** The words that open `text` and repeat the title in its order. A head can shorten the title. */
function repeatOfTitle(text: string, title: string): string {
  const lettersOf = (word: string): string => word.toLowerCase().replace(/\P{L}/gu, '');
  const [words, own] = [text.split(' '), title.split(/\s/).map(lettersOf)];
  let next = 0;
  const stop = words.findIndex((word) => {
    const letters = lettersOf(word);
    if (/^(?:[&@]|v\.|(?:Ors|Anr|Etc|Ltd|Pvt)\.?)$/.test(word)) return false;
    const isTitles = (each: string): boolean =>
      each === letters || (word.endsWith('.') && each.startsWith(letters));
    next = letters ? own.findIndex((each, at) => at >= next && isTitles(each)) + 1 : 0;
    return next === 0;
  });
  return words.slice(0, stop < 0 ? undefined : stop).join(' ');
}

/** In the digital series it is the volume, the page's number and the title. */
function digitalRightHeads(text: string, lefts: Head[]): Span[] {
  const title = titleOf(text);
  const firstLeft = lefts[0] ? text.slice(lefts[0].start, lefts[0].end) : '';
  const pages = new Set([firstPage(text), ...lefts.map(({ page }) => page)]);
  const found = [...text.matchAll(DIGITAL_RIGHT_HEAD)].flatMap((match) => {
    const { start, end } = spanOf(match);
    const [, volume = '', page] = match;
    const after = text.slice(end, end + LONGEST_TITLE).replace(/\s/g, ' ');
    const repeat = repeatOfTitle(after, title);
    // A head can misprint the volume, and the report can cite another page of its own.
    const isDue = pages.has(Number(page) - 1) || pages.has(Number(page) + 1);
    return (isDue && (text.startsWith(volume) || firstLeft.includes(volume))) || wordsOf(repeat).length > 1
      ? { start, end, after, repeat }
      : [];
  });
  const usual = commonOpening(found.map(({ after }) => after));
  return found.map(({ start, end, after, repeat }) => ({
    start,
    end: end + (usual && after.startsWith(usual) ? usual : repeat).length,
  }));
}

/** The running heads of a report, in order. */
export function findReportHeads(text: string): Span[] {
  const lefts = leftHeads(text);
  const digital = digitalRightHeads(text, lefts);
  const rights = digital.length > lefts.length / 4 ? digital : printedRightHeads(text, lefts);
  const doubled = spansOf(DOUBLED_HEAD, text).filter(({ start }) => start > LONGEST_TITLE);
  return [...lefts, ...doubled, ...rights]
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, index, all) =>
      all.slice(Math.max(0, index - 3), index).every(({ end }) => end <= start),
    );
}
