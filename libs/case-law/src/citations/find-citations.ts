import { LRUCache } from 'lru-cache';
import { type Paper, readPaper } from '../text/paper.js';
import { matchAt, outside, overlay, pattern, spanOf } from '../text/patterns.js';
import { type Citation, type CitationParts, printedParts } from './citation.js';
import { fixedForms } from './fixed-forms.js';
import { knownReporters } from './known-reporters.js';
import { withNumbersMended } from './misprints.js';
import { bookOf, type FoundCitation } from './read-around.js';
import { reportersWithNoYear, unknownReporters } from './unknown-reporters.js';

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

const OPENED_BEFORE_A_YEAR = /[([] ?(?=\d{4}(?![-\d]| ?[)\]]))/y;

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
