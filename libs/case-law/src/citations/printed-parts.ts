import { COURT_CODES } from '../courts/read-court.js';
import { matchAt, pattern } from '../text/patterns.js';
import { type Reporter, SERIES_BOOK } from './reporters.js';

/** What stands on one side of a reporter's name. */
export interface PrintedParts {
  year?: number;
  volume?: number;
  page?: number;
  court?: string;
  series?: string;
  bench?: string;
  supplement?: boolean;
}

const ROMAN: Readonly<Record<string, number>> = { I: 1, V: 5, X: 10, L: 50 };
const SUPP = /supp?l?(?:e(?:ment(?:ary|al)?)?)?(?![a-z])\.?/;
/** The reports number an additional volume in the year's own series. */
const ADDITIONAL = /\(addl\.?\)/;
const SUPPLEMENT = pattern('i')`[(\[]?${SUPP}[)\]]?`;
const GAP = /[\s,.-]{0,2}/;
const YEAR = /(?:[([] ?|(?<!\d|[^]\/|\d[.-]))(?<year>\d{4})(?:-\s?\d{1,2}(?=[)\]]))?(?!\d) ?[)\]]?/;
const VOLUME = /(?:[([] ?)?(?:vol(?:ume)?\.? ?)?(?<volume>\d{1,3}|[ivx]{1,4}) ?[)\]]?/;

const YEAR_FIRST = pattern('i')`
  ${YEAR}${GAP}(?<early>${SUPPLEMENT}${GAP})?(?:${VOLUME}(?:(?<=\d) ?\(\d\))?${GAP})?(?:(?<late>${SUPPLEMENT}${GAP})|${ADDITIONAL}${GAP})?\(?$`;
const VOLUME_FIRST = /(?<![\w.])(?<volume>\d{2,3}|[IVX]{1,4})\s?\((?<year>\d{4})\)\s?$/;
const VOLUME_ALONE = /(?:vol(?:ume)?\.? ?|(?<!\d|\w\/|\d[.,]))(?<volume>\d{1,3})[\s-]?$/i;
/** An English report cited without its year, straight after the name or at the head of a note. */
const VOLUME_OPENS = /(?<=\p{Cc}|\D, |[([])(?<volume>\d{1,2}) $/u;

function romanValue(printed: string): number {
  const values = Array.from(printed.toUpperCase(), (letter) => ROMAN[letter] ?? 0);
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

function volumeOf(printed: string | undefined): number | undefined {
  if (!printed) return undefined;
  // Indian Kanoon prints volume 0 for a reporter that has none.
  return (/\d/.test(printed) ? Number(printed) : romanValue(printed)) || undefined;
}

/** The year and volume that end `before`, and how many characters they take. */
export function readHead(before: string, { traits }: Reporter): PrintedParts & { length: number } {
  const head =
    (traits.includes('volume_first') ? VOLUME_FIRST.exec(before) : null) ??
    YEAR_FIRST.exec(before) ??
    (traits.includes('running') ? VOLUME_ALONE.exec(before) : null) ??
    (traits.includes('foreign') ? VOLUME_OPENS.exec(before) : null);
  const { year, volume, early, late } = head?.groups ?? {};
  return {
    year: year ? Number(year) : undefined,
    volume: volumeOf(volume),
    supplement: Boolean(early ?? late),
    length: head?.[0].length ?? 0,
  };
}

const SEPARATOR = /\.?\)?[ \t,:-]{0,3}(?:\n{1,2}(?!\n|\(?\d{1,3}[.)][ \t]\p{L}))?/uy;
const OPENING = /[([] ?/y;
const CLOSING = /\.? ?[)\]]/y;
const SUPPLEMENT_HERE = pattern('iy')`${SUPP}`;
const NUMBER =
  /(?:(?:at )?(?:page|pg|pp?)[.-]? ?(?:no\.? ?)?)?(\d{1,7})(?!\d|[./]\d{1,2}[./]\d|,\d\d,\d|\/-)/iy;
const BRACKETED_VOLUME =
  /[([] ?(?:vol\.? ?|v ?)?(\d{1,3}|[ivx]{1,4}) ?[)\]]|((?!L )[IVXL]{1,7})(?= [A-Z]|(?<=[IVXL]{2}) \d)/iy;
const NUMBERED_SUPPLEMENT = pattern('iy')`[(\[]${SUPP}[ -]?(\d{1,2})[)\]]`;
/** A tribunal's bench, as in `(Tri.-Del.)`, or a foreign reporter's series, as in `(Comm)`, `(4th)` or `(5 Wheat.)`. */
const OTHER_PLACE = /\((?:(?:\d{1,2} )?[A-Z][A-Za-z. -]{1,14}|\d(?:[nr]?d|th))\)(?= ?\d)/y;
/** Any other reporter has only these before its page, since a series that Vani does not know has pages of its own. */
const BENCH_OR_SERIES = /\((?:[DF]\.?B\.?|N\.?S\.?|\d(?:[nr]?d|th))\)(?= ?\d)/y;
const OTHER_COURT = /[A-Z][A-Za-z]{1,7}(?: [A-Z]{2,4})?(?= \d)/y;
const PAGE_AFTER_VOLUME = / \d{1,5}(?=\s*(?:$|[,;:]|\(|\d{4}|AIR|ILR))/y;
/** In `[2012] SCR 5 696 :` the volume has slipped behind the name. A note's mark has no space before it. */
const PAGE_ENDS_ENTRY = /\s\d{2,4}(?= ?[;:])/y;
const HIGH_COURT = /\.? ?(?:High Court|H\.?C\b)/iy;
const BENCH = /\.? ?[([-] ?([DFCSL])\.? ?B\b\.? ?[)\]]?/y;

/** A court, a side series or "Supp", with or without brackets. */
function readLabel(
  text: string,
  from: number,
): { parts: PrintedParts; end: number; bracketed: boolean } | undefined {
  const opening = matchAt(OPENING, text, from)?.[0] ?? '';
  const at = from + opening.length;
  if (!/\p{L}/u.test(text.charAt(at))) return undefined;
  const supplement = matchAt(SUPPLEMENT_HERE, text, at);
  const series = SERIES_BOOK.at(text, at);
  const court = COURT_CODES.at(text, at);

  let label: { parts: PrintedParts; end: number };
  if (supplement) label = { parts: { supplement: true }, end: at + supplement[0].length };
  else if (series) label = { parts: { series: series.meaning }, end: series.end };
  else if (court) {
    const suffix = matchAt(HIGH_COURT, text, court.end)?.[0] ?? '';
    label = { parts: { court: court.meaning.code }, end: court.end + suffix.length };
  } else return undefined;

  if (!opening) return { ...label, bracketed: false };
  const closing = matchAt(CLOSING, text, label.end);
  return closing ? { ...label, end: label.end + closing[0].length, bracketed: true } : undefined;
}

const afterSeparator = (text: string, at: number): number =>
  at + (matchAt(SEPARATOR, text, at)?.[0].length ?? 0);

/** What follows a reporter's name, up to its page. Without a page, `end` is where the reading broke off. */
export function readTail(
  text: string,
  from: number,
  { name, traits }: Reporter,
  head: PrintedParts,
  inList: boolean,
): PrintedParts & { end: number } {
  const parts = { ...head };
  const hasPlaces = traits.includes('needs_volume') || traits.includes('foreign');
  let end = from;
  for (let step = 0; step < 7; step++) {
    const at = afterSeparator(text, end);
    const year = parts.year ? null : matchAt(/[([] ?(\d{4})(?:-\d{2,4})? ?[)\]]|(\d{4})(?!\d)/y, text, at);
    const volume = parts.volume ? null : matchAt(BRACKETED_VOLUME, text, at);
    const label = readLabel(text, at);
    const number = matchAt(NUMBER, text, at);
    const supplement = matchAt(NUMBERED_SUPPLEMENT, text, at);
    const place = matchAt(hasPlaces ? OTHER_PLACE : BENCH_OR_SERIES, text, at);
    const code = traits.includes('any_court') && !parts.court ? matchAt(OTHER_COURT, text, at) : null;

    if (year && (year[1] ?? (traits.includes('leads') || !parts.volume))) {
      parts.year = Number(year[1] ?? year[2]);
      end = at + year[0].length;
    } else if (volume) {
      // AIR's own running volume, as in `AIR (28) 1941`, adds nothing to its year.
      if (name !== 'AIR') parts.volume = volumeOf(volume[1] ?? volume[2]);
      end = at + volume[0].length;
    } else if (label) {
      Object.assign(parts, label.parts);
      end = label.end;
    } else if (supplement) {
      Object.assign(parts, { supplement: true, volume: Number(supplement[1]) });
      end = at + supplement[0].length;
    } else if (place) {
      end = at + place[0].length;
    } else if (code) {
      parts.court = code[0];
      end = at + code[0].length;
    } else if (number) {
      const value = Number(number[1]);
      end = at + number[0].length;
      const beforeCourt =
        traits.includes('leads') && !parts.court && name !== 'AIR' && courtAndPageAt(text, end);
      const beforePage =
        inList || (parts.supplement && !head.supplement)
          ? matchAt(PAGE_AFTER_VOLUME, text, end)
          : head.year && /^SC[CR]$/.test(name) && matchAt(PAGE_ENDS_ENTRY, text, end);
      if (parts.volume || !(beforeCourt ? value < 200 : beforePage && value < 30))
        return { ...parts, page: value, end };
      parts.volume = value;
    } else break;
  }
  return { ...parts, end };
}

function courtAndPageAt(text: string, from: number): boolean {
  const label = readLabel(text, afterSeparator(text, from));
  return Boolean(label?.parts.court && matchAt(NUMBER, text, afterSeparator(text, label.end)));
}

/** The court, bench and section that may follow the page: `(P&H)(FB)`, `SC`, `(CN)`. */
export function readTrailer(text: string, from: number): PrintedParts & { end: number } {
  const parts: PrintedParts = {};
  let end = from;
  for (let step = 0; step < 3; step++) {
    const bench = matchAt(BENCH, text, end);
    const at = text[end] === ' ' || (text[end] === '\n' && text[end + 1] === '(') ? end + 1 : end;
    const label = readLabel(text, at);
    if (bench) {
      parts.bench = `${bench[1]}B`;
      end += bench[0].length;
    } else if (label && !label.parts.supplement && (label.bracketed || standsApart(text, at, label.end))) {
      Object.assign(parts, label.parts);
      end = label.end;
    } else break;
  }
  return { ...parts, end };
}

/** Without brackets, `Raj` may open the next name and `all` the next clause. */
function standsApart(text: string, start: number, end: number): boolean {
  const after = text.slice(end, end + 12);
  if (/^(?:S\.?C|P\.?C|NOC)$/.test(text.slice(start, end))) return !/^\.? ?(?:No\b|[A-Z][a-z.])/.test(after);
  return /^\p{Lu}/u.test(text.charAt(start)) && /^\.?(?:$|[\n\t,;:)\]])/.test(after);
}
