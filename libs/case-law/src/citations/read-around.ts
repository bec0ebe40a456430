import { matchAt, pattern, type Span } from '../text/patterns.js';
import type { CitationParts } from './citation.js';
import { type PrintedParts, readHead, readTail, readTrailer } from './printed-parts.js';
import { bookName, type Reporter, REPORTER_BOOK } from './reporters.js';

/** A citation in clean text. With no `parts`, it is meant as a citation but cannot be read. */
export interface FoundCitation extends Span {
  parts?: CitationParts;
  doubtful?: true;
  /** The volume that a citation without its first page points into. */
  book?: string;
}

export const LONGEST_HEAD = 40;
/** A case's name, up to where its citation is due. */
export const NAME_BEFORE = pattern('')`
  (?:\s(?:v|[Vv]s|VS|[Vv]/[Ss]|[Vv]ersus)\.?|\b[Ii]n\s[Rr]e:?)\s[^\d;]{2,90}
  (?:[,;]\s|[([]|reported\s(?:in|as)\s|(?<=\b(?:[A-Z][\w.]*|others|another)\)?)\s(?:[-:]\s)?)$`;

export const bookOf = ({ reporter, year, volume }: Omit<CitationParts, 'page'>): string =>
  `${reporter} ${year} ${volume}`;

const opensAnother = (text: string, at: number): boolean =>
  text[at] === ' ' && Boolean(matchAt(/ Supp/y, text, at) ?? REPORTER_BOOK.at(text, at));

/** Reads outwards from a reporter's name. Nothing before `floor` belongs to this citation. */
export function readAround(
  text: string,
  name: Span,
  reporter: Reporter,
  floor: number,
  inList: boolean,
): FoundCitation | undefined {
  const { traits } = reporter;
  const leading = traits.includes('leads') ? readTail(text, name.end, reporter, {}, inList) : undefined;
  const before = text.slice(Math.max(floor, name.start - LONGEST_HEAD), name.start);
  const printedHead = readHead(before, reporter);
  // In `1968 AIR 1053 1968 SCR` and `1996 JT (8) SC 280` the year stands first after all.
  const leads =
    leading?.page !== undefined &&
    (printedHead.year ? leading.year && leading.court : (leading.year ?? leading.volume));
  const { length, ...head } = leads ? { length: 0 } : printedHead;
  const tail = length === 0 && leading ? leading : readTail(text, name.end, reporter, head, inList);
  const start = name.start - (length || (text[name.start - 1] === '(' && text[name.end] === ')' ? 1 : 0));

  const { year, volume, page } = tail;
  if (traits.includes('needs_volume') && !volume) return undefined;
  // `2010-11 ITR 5` is a year's tax return.
  if (year && text.startsWith(`${year}-${String(year + 1).slice(2)} `, start)) return undefined;
  // `12 IA 2019` is an interlocutory application: no volume of Indian Appeals has so many pages.
  if (reporter.name === 'IA' && (page ?? Infinity) > 1000) return undefined;
  if (reporter.name === 'IA' && /\bSections? $/i.test(text.slice(Math.max(0, start - 9), start)))
    return undefined;
  // `CH 9013.8010` is a heading of the customs tariff, and `1086 Ac. 142` a plot and its area.
  if (year && (year > 2999 || year < 1500 || length === 0) && traits.includes('foreign')) return undefined;
  const printed = text.slice(name.start, name.end);
  // `(2008), Ch. 1` is a book's chapter.
  if (reporter.name === 'Ch' && before.endsWith(', ')) return undefined;
  // In `Section 105E Cr.P.C.` the letter belongs to the number.
  if (/^\d[A-Z] [A-Z][a-z]/.test(text.slice(name.start - 1, name.end))) return undefined;
  // In `v. LIC [2004] 4 Supp. SCR 127` the name is a party, and the year is the next reporter's.
  if (length === 0 && !leading && opensAnother(text, tail.end)) return undefined;
  const inCapitals = printed === printed.toUpperCase();
  if (!(year && page) && traits.includes('foreign') && !/^\p{Lu}/u.test(printed)) return undefined;
  const placed =
    year ??
    (traits.includes('running') || traits.includes('foreign') || reporter.name === 'ILR'
      ? volume
      : undefined);
  const book = bookOf({ reporter: reporter.name, year, volume });
  if (page === undefined || placed === undefined || (year && year < 1000)) {
    const meant = year && (volume ?? (inCapitals && /^(?:AIR|SC[CR]|INSC|ILR)/.test(reporter.name)));
    // `1500-600 BC` is an age.
    return meant && !/^(?:AD|BC)$/.test(reporter.name) ? { start, end: tail.end, book } : undefined;
  }
  // `2019 scale 4` is a pay scale.
  if (
    !volume &&
    /^(?:scale|ch|ll|alt|adj)$/i.test(printed) &&
    !tail.court &&
    !/^\W|^SCALE/.test(text.slice(start, name.end)) &&
    !inCapitals
  )
    return undefined;

  const trailer = readTrailer(text, tail.end);
  const all: PrintedParts = { ...trailer, ...tail };
  // `AIR 1916 Bom 196 (1)` is the first case on that page.
  const ordinal = reporter.name === 'AIR' ? matchAt(/ ?\([12]\)/y, text, trailer.end) : null;
  // The oldest reports number leaves, and letter their two sides.
  const side = year && year < 1800 ? matchAt(/[ab]\b/y, text, trailer.end) : null;
  const series =
    /\b(?:A\.?I\.?R\.?|(?<!\. ?)L\. ?R\.) $/.exec(text.slice(Math.max(floor, start - 8), start))?.[0] ?? '';
  return {
    start: start - series.length,
    end: trailer.end + ((ordinal ?? side)?.[0].length ?? 0),
    parts: {
      reporter: bookName(reporter.name, all.series, all.supplement ?? false),
      year,
      volume,
      page,
      court: reporter.name === 'INSC' ? 'SC' : all.court,
      bench: all.bench,
    },
  };
}
