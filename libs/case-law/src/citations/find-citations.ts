import { LRUCache } from 'lru-cache';
import { COURT_CODES } from '../courts/read-court.js';
import { type Paper, readPaper } from '../text/paper.js';
import { matchAt, outside, overlay, pattern, spanOf, wordSet, type Span } from '../text/patterns.js';
import { type Citation, type CitationParts, printedParts } from './citation.js';
import { fixedForms } from './fixed-forms.js';
import { withNumbersMended } from './misprints.js';
import { type PrintedParts, readHead, readTail, readTrailer } from './printed-parts.js';
import { bookName, type Reporter, REPORTER_BOOK } from './reporters.js';

/** A citation in clean text. With no `parts`, it is meant as a citation but cannot be read. */
export interface FoundCitation extends Span {
  parts?: CitationParts;
  doubtful?: true;
  /** The volume that a citation without its first page points into. */
  book?: string;
}

const LONGEST_HEAD = 40;
const LONGEST_NAME = 50;
const [DIGIT, WORD] = [/\d\P{L}*/gu, /(?<![\p{L}\p{M}])[\p{L}\p{M}]+/gu];

const bookOf = ({ reporter, year, volume }: Omit<CitationParts, 'page'>): string =>
  `${reporter} ${year} ${volume}`;

const opensAnother = (text: string, at: number): boolean =>
  text[at] === ' ' && Boolean(matchAt(/ Supp/y, text, at) ?? REPORTER_BOOK.at(text, at));

/** Reads outwards from a reporter's name. Nothing before `floor` belongs to this citation. */
function readAround(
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
  // `CH 9013.8010` is a heading of the customs tariff.
  if (year && year > 2999 && traits.includes('foreign')) return undefined;
  const printed = text.slice(name.start, name.end);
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
    return meant ? { start, end: tail.end, book } : undefined;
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

/** A year that has lost a digit, or a volume in Roman numerals with no year. */
const GARBLED_HEAD =
  /(?:[([]\d{3}[)\]] ?(?:\(?\d{1,2}\)? )?|\b\d{3} (?:\(\d{1,2}\) )?|(?:\bVol\.? ?)?\b[IVXLC]{1,8}\.? )$/;

/** Such a head is no sign of a citation in prose, but it is where one is due: after a name, a colon or a note's number. */
function garbledAround(
  text: string,
  name: Span,
  reporter: Reporter,
  floor: number,
  read?: FoundCitation,
): FoundCitation | undefined {
  if (read?.parts?.year) return undefined;
  const head = GARBLED_HEAD.exec(text.slice(Math.max(floor, name.start - LONGEST_HEAD), name.start))?.[0];
  if (!head || (read?.parts && !/^[([]/.test(head))) return undefined;
  const start = name.start - head.length;
  const before = text.slice(Math.max(0, start - 100), start);
  const { page, end } = readTail(text, name.end, reporter, {}, false);
  return page && (/(?:\d ?[:=]\s|(?!\s)\p{Cc})$/u.test(before) || NAME_BEFORE.test(before))
    ? { start, end }
    : undefined;
}

/** A reporter's name has a number close before or after it. Most words of a paper have none. */
function* wordsNearNumbers(text: string): Generator<{ text: string; index: number }> {
  let from = 0;
  for (const digit of text.matchAll(DIGIT)) {
    from = Math.max(from, digit.index - LONGEST_NAME);
    for (
      let word;
      (word = matchAt(WORD, text, from)) && word.index <= digit.index + digit[0].length + LONGEST_HEAD / 2;
    ) {
      from = word.index + word[0].length;
      yield { text: word[0], index: word.index };
    }
  }
}

function knownReporters(text: string, inList: boolean): FoundCitation[] {
  const found: FoundCitation[] = [];
  let floor = 0;
  for (const word of wordsNearNumbers(text)) {
    if (word.index < floor) continue;
    // A roman volume can be glued on, as in `(1990)IILLJ70`.
    const roman = /[\d)]/.test(text.charAt(word.index - 1))
      ? (/^[IVX]{1,4}/.exec(word.text)?.[0].length ?? 0)
      : 0;
    // So can the last word of a name, as in `AssamAIR 1961`.
    const glued =
      roman || (word.text.endsWith('AIR') && /\p{Ll}AIR$/u.test(word.text) ? word.text.length - 3 : 0);
    if (!glued && !REPORTER_BOOK.opensWith(word.text)) continue;
    for (const start of new Set([word.index, word.index + glued])) {
      const named = REPORTER_BOOK.at(text, start);
      if (!named) continue;
      const name = { start, end: named.end };
      const read = readAround(text, name, named.meaning, floor, inList);
      const citation = garbledAround(text, name, named.meaning, floor, read) ?? read;
      if (!citation) continue;
      found.push(citation);
      // An incomplete citation takes no text from the next: in `AIR 1981 (4) SCC 675` the year belongs to the next reporter.
      if (citation.parts) floor = citation.end;
      break;
    }
  }
  return found;
}

const NOT_A_REPORTER =
  wordSet(`act acts section sections sec ss rule rules order article art no nos rs inr usd page pages para paras
  paragraph of and the in on at to by for from dated vs v versus january february march april may june july august september october
  november december jan feb mar apr jun jul aug sep sept oct nov dec schedule chapter part clause form annexure exhibit item ex exh pw dw
  fir ipc crpc cpc bns bnss wp slp ita ca oa ma ia cc os rfa rsa lpa crl ps ay fy am pm gst cgst pin ph tel dt sl sr edn ed edition
  regulation regulations amendment code table volume vol supp total amount year years days months flat plot block sector room`);
const OPENED_BEFORE_A_YEAR = /[([] ?(?=\d{4}(?![-\d]| ?[)\]]))/y;
const NAME_BEFORE = pattern('')`
  (?:\s(?:v|[Vv]s|VS|[Vv]/[Ss]|[Vv]ersus)\.?|\b[Ii]n\s[Rr]e:?)\s[^\d;]{2,90}
  (?:[,;]\s|[([]|reported\s(?:in|as)\s|(?<=\b(?:[A-Z][\w.]*|others|another)\)?)\s(?:[-:]\s)?)$`;
/** "PLJ", "Guj", "LawSuit" or "Supreme", but no word of a sentence. */
const AN_ABBREVIATION = /^(?!OnLine|[IVXL]{2,}$)(?:[A-Z][a-z]{0,3})+$|^Supreme$/;
const UNKNOWN_WORD = /[A-Z][A-Za-z]{0,13}(?![A-Za-z])/;
const UNKNOWN_SHAPE = pattern('g')`
  (?<head>[(\[]\d{4}[)\]] ?(?:\(?\d{1,3}\)? ?)?|(?<![\d/.-])\d{4} ?(?:\((?:\d{1,3}|[IVX]{1,4})\) ?|\d{1,3} )?)
  (?<name>${UNKNOWN_WORD}(?:(?:\.? ?& ?|\. ?| )${UNKNOWN_WORD}){0,4})\.?
  (?=(?<rest>(?:, (?!\d{4}))? ?(?:\([A-Za-z&. ]{2,12}\) ?[A-Z]{0,3} ?)?\d{1,5}))`;

/** In prose the shape is not enough. The name must look like a reporter's, or stand where a citation does. */
function readsAsCitation(before: string, head: string, name: string, rest: string): boolean {
  if (!/^\W?(?:1[5-9]|20)/.test(head)) return false;
  const words = name.split(/[. &]+/);
  const common = words.filter((word) => NOT_A_REPORTER.has(word.toLowerCase()));
  const isPlaced =
    /\breported (?:in|as|at) $/.test(before) ||
    (words.every((word) => AN_ABBREVIATION.test(word)) && NAME_BEFORE.test(before));
  const [bracketed, hasVolume] = [/[([]/.test(head), /\d\D+\d/.test(head)];
  if (common.length > 0) return isPlaced && hasVolume && common.length < words.length;
  const abbreviated = bracketed
    ? /[A-Z]\.?[A-Z]|Law|Cases|Report|Journal/
    : /^(?:[A-Z][a-z]{1,4}\.? ?)?[A-Z. ]{0,6}L\.? ?[JRTW]\.?[A-Z]?$/;
  return isPlaced || (!rest.startsWith(',') && (abbreviated.test(name) || (bracketed && hasVolume)));
}

/** A year, a name in capitals and a page have the shape of a citation, whatever the reporter. */
function unknownReporters(text: string, inList: boolean): FoundCitation[] {
  return [...text.matchAll(UNKNOWN_SHAPE)].flatMap((match): FoundCitation[] => {
    const { head = '', name = '', rest = '' } = match.groups ?? {};
    const words = name.split(/[. &]+/);
    if (
      !inList &&
      !readsAsCitation(text.slice(Math.max(0, match.index - 100), match.index), head, name, rest)
    )
      return [];
    const end = match.index + match[0].length;
    const reporter = { name: words.join(' ').toUpperCase(), traits: [] };
    const citation = readAround(
      text,
      { start: match.index + head.length, end },
      reporter,
      match.index,
      inList,
    );
    if (!citation?.parts) return rest.includes('(') ? [{ start: match.index, end: end + rest.length }] : [];
    // In `(2005) 12 SC 747` the reporter is missing, and guessing it would hide the slip. Old reports went by
    // their court's name alone, as `(1897) 19 All. 489` does, and `(1968) 45 T.C. 18` is in no yearly series.
    const { year = Infinity, volume } = citation.parts;
    const isSlip = COURT_CODES.get(name) && !(volume && (year < 1950 || volume > 30) && name !== 'SC');
    return [isSlip ? { start: citation.start, end: citation.end } : citation];
  });
}

const VOLUME_NAME_PAGE =
  /(?=\d)(?<=[,\p{L}.] |[\d)] ?[:=]\s?|[([])(\d{1,3})\s((?:[A-Z][A-Za-z]{0,5}(?:\.\s?|\s)(?:& )?){0,3}[A-Z][A-Za-z]{0,5}\.?\s)(\d{1,4})(?=[.,;:)\]]|\s[:(=-]|\s(?:and|at|where|wherein|it|the|this)\s|$)/gmu;

/** An old or foreign report with no year has too plain a shape to be known anywhere but after a name or a colon. */
function reportersWithNoYear(text: string): FoundCitation[] {
  return [...text.matchAll(VOLUME_NAME_PAGE)].flatMap((match) => {
    const [, volume, printed = '', page] = match;
    const name = printed.replace(/[.\s]+/g, ' ').trim();
    const before = text.slice(Math.max(0, match.index - 100), match.index);
    const isDotted = /\.\s?[A-Z]/.test(printed) && NAME_BEFORE.test(before.replace(/ $/, ', '));
    const isPlaced = /[:=]\s$|\p{L} \d+:$/u.test(before) || NAME_BEFORE.test(before) || isDotted;
    if (!isPlaced || /^[AP] M$/.test(name) || name.length < 2 || REPORTER_BOOK.get(name)) return [];
    if (name.split(' ').some((word) => NOT_A_REPORTER.has(word.toLowerCase()))) return [];
    const parts = { reporter: name.toUpperCase(), volume: Number(volume), page: Number(page) };
    return { ...spanOf(match), parts };
  });
}

/** What is left of a citation that lost its year, its page or a digit. */
const FRAGMENT = pattern('g')`
  (?=[MAIS(\[\dOlX_?])(?:\bMANU ?/[A-Z\d/]{2,20}|
  \b(?:A\.?I\.?R|I\.?L\.?R)\.? ?(?:p\. ?\d{1,4}|(?:\(?\w{1,5}\)? ){1,2}[A-Z][A-Za-z]{1,9}\.? \d{1,4}\b|S\.?C\.? \d{1,4})|
  (?:[(\[]?\b[\dOlIX_?]{2,5}[)\]]? )?(?:\(?\b\d{1,2}\)? )?\b(?:S\.?C\.?[CR]\.?(?: On[Ll]ine(?: [A-Z][A-Za-z]{1,4})?)?|INSC) \(?\d{1,5}\b\)?|
  \(?\b\d{4}\)? On[Ll]ine [A-Z][A-Za-z]{1,4} \d{1,6}|
  \([\dOlI]{4}\) \d{1,2} SC[CR]\b|
  \b\d{2,5}[ :]?INSC[ :]?\d{1,5}|
  \b\d{3,5}:[A-Z]{1,4}HC\b[:\w-]{0,12})`;

/** A reporter also prints statutes and articles, on pages of their own. */
const NOT_THE_REPORTS = /\((?:St|Stat|Statutes?|Jour|Journal)\.?\)/;
const JOURNAL_PAGE = / J-\d/y;
/** In `3B3` and `30S` the page that was read is only a part of what is printed. */
const MISPRINTED_END = /(?<=\d)(?:\p{L}\d|[SZ]\b)/uy;

/** Every citation in clean text, in order. In a vendor's list, anything of the right shape is one. */
export function findCitations(printed: string, inList = false): FoundCitation[] {
  const { text, mended } = withNumbersMended(printed);
  const known = knownReporters(text, inList);
  const found = overlay<FoundCitation>(
    ...fixedForms(text),
    known.filter(({ parts }) => parts),
    unknownReporters(text, inList),
    known.filter(
      ({ parts }, index) => !parts && (known[index + 1]?.start ?? Infinity) >= (known[index]?.end ?? 0),
    ),
    [...text.matchAll(FRAGMENT)].map(spanOf),
    reportersWithNoYear(text),
  ).filter(
    ({ start, end }) => !NOT_THE_REPORTS.test(text.slice(start, end)) && !matchAt(JOURNAL_PAGE, text, end),
  );
  const sound = new Set(outside(found, mended));
  return withShortCitations(text, found).map((each) => {
    const isSound =
      !each.parts || (!matchAt(MISPRINTED_END, text, each.end) && (sound.has(each) || each.book));
    return withoutOuterBracket(text, isSound ? each : { ...each, doubtful: true });
  });
}

/** "(1994) 6 SCC at 675" and "AIR p. 342" point into a report that was cited before. */
function withShortCitations(text: string, found: FoundCitation[]): FoundCitation[] {
  const cited = new Map<string | undefined, CitationParts>();
  let hasAir = false;
  return found.flatMap((each) => {
    if (each.parts) cited.set(bookOf(each.parts), each.parts);
    hasAir ||= each.parts?.reporter === 'AIR';
    if (each.parts) return each;
    if (matchAt(/A\.?I\.?R\.? ?p\./y, text, each.start) && (hasAir || matchAt(/, para/y, text, each.end)))
      return [];
    return matchAt(/,? at \d/y, text, each.end) ? { ...each, parts: cited.get(each.book) } : each;
  });
}

/** In "[1994 (6) SCC 651]" the first bracket is the sentence's, and not the year's. */
function withoutOuterBracket(text: string, found: FoundCitation): FoundCitation {
  const opening = found.parts && matchAt(OPENED_BEFORE_A_YEAR, text, found.start);
  const inside = text.slice(found.start, found.end);
  const isOpen = inside.split(/[([]/).length > inside.split(/[)\]]/).length;
  return opening && isOpen ? { ...found, start: found.start + opening[0].length } : found;
}

/** The citation as a caller gets it, if it can be read. */
export function toCitation(paper: Paper, found: FoundCitation, excerpt = paper.excerpt(found)): Citation[] {
  if (!found.parts) return [];
  const isDoubtful = found.doubtful ?? paper.cutsNumber(found);
  return [{ ...excerpt, ...printedParts(found.parts), ...(isDoubtful && { doubtful: true }) }];
}

function read(input: string, inList: boolean): Citation[] {
  const paper = readPaper(input);
  return findCitations(paper.text, inList).flatMap((found) => toCitation(paper, found));
}

/** Every readable citation in running text, in order, repeats included. */
export const readCitations = (text: string): Citation[] => read(text, false);

/** The same records are candidates for many authorities, and each step of an audit reads their lists. */
const readLists = new LRUCache<string, Citation[]>({
  maxSize: 100_000,
  sizeCalculation: (_, text) => text.length + 1,
  memoMethod: (text) => read(text, true),
});

/** The citations of a record, such as Indian Kanoon's "Equivalent citations", repeats included. */
export const readCitationList = (text: string): Citation[] =>
  readLists.memo(text).map((each) => ({ ...each }));
