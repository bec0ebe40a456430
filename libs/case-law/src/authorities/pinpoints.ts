import { overlay, pattern, spanOf, type Span } from '../text/patterns.js';
import type { Pinpoint } from './authority.js';
import { MONTH } from './particulars.js';
import { paragraphsInColumn, type Row } from './tables.js';

export type Place = Pick<Pinpoint, 'unit' | 'first' | 'last'>;
export interface FoundPinpoint extends Span {
  places: Place[];
  /** The line of a table, when it stands in a column of paragraphs. */
  row?: Span;
  /** It may be a section, or the heading of an answer to the other side's paragraph. */
  uncertain?: true;
  /** It is given to a case only because that is the nearest. */
  guessed?: true;
}

const LONGEST_ITEM = 300;
const NUMBER = /\d{1,5}(?:\.\d{1,2}){0,2}(?![\d/]|\.\d)(?:\([a-z\d]{1,4}\)){0,2}/;
const RANGE = pattern('gi')`(${NUMBER})(?:\s?(?:-|to)\s?(${NUMBER}))?`;
const ITEM = pattern('i')`${NUMBER}(?:\s?(?:-|to)\s?${NUMBER})?`;
/** A citation, with any court after it, or "supra". */
const CITED = /\0(?: ?\([^()\0]{1,24}\))?|supra\)?/;
/** A year, a date and a count are no page. */
const BARE_PAGE = pattern('i')`
  (?!(?:19|20)\d\d)\d{1,4}(?:-\d{1,4})?(?![\w/-]|\.\d| (?:judges?|members?|others?|days|months|years|times|${MONTH})(?![a-z]))`;
const OF_AN_ACT = /[\w-]|,? (?:of |r\/w|read with|IPC|Cr\.? ?P|CPC|BNS|BSA|[\w.]+ Act)/;
/** Each branch first looks at the character under it, since looking behind at every place is slow. */
const PINPOINT = pattern('gi')`
  (?=[@¶पaps])(?:(?:\bat|@)\s)?(?:(?:SCC|AIR|SCR)\s)?
  (?:(?<paragraph>\bpara(?:graph)?(?:['’]?s|\(s\))?|¶¶?|पैरा|\bprs?(?=\.))|\bpages?|\bpg|(?<![a-z.])pp?(?=[. ])|(?<=${CITED}[\s,(]{1,3})(?:at(?=\s)|@))
  (?:\s(?:are|is)(?<=relevant\s\w+\s\w+))?[.:-]?\s?(?:(?:nos?|numbers?)\.?\s?)?(?<numbers>\(\d{1,3}\)(?! S)|${ITEM}(?:(?:, ?|; (?=\d{1,3}(?:[.;)\]](?!\d)|$))|,?\s(?:and|&)\s)${ITEM}(?![.)] [A-Z][a-z]+ [A-Zv])){0,12})|
  (?=§)(?<=(?:${CITED}[\s,([]{1,3}|\bat\s|["”][. ]{0,2}[([]))§§?\s?(?<signed>${ITEM}(?:(?:, ?|,?\s(?:and|&)\s)${ITEM}){0,12})(?!${OF_AN_ACT})|
  (?=\[)(?<=${CITED},?\s(?:at\s)?)(?<bracketed>\[\d{1,3}\](?:(?: ?- ?|, ?)\[\d{1,3}\]){0,12})(?:(?=[.,;)\n]|$)|(?<=at\s[^a-z]{3,90}))|
  \b(?<ordinal>\d{1,3})(?:st|nd|rd|th)\spara(?:graph)?\b|
  (?=\d)(?<=${CITED}(?:,\s| ?\((?=\d[\d-]{1,8}\))))(?<page>${BARE_PAGE})`;

function placesIn(numbers: string, unit: Place['unit']): Place[] {
  return [...numbers.matchAll(RANGE)].map(([, from = '', to = from]) => {
    const [first, end] = [String(parseInt(from)), String(parseInt(to))];
    // "112-15" is 112 to 115.
    const last = Number(first.slice(0, Math.max(0, first.length - end.length)) + end);
    return { unit, first: Number(first), last: Math.max(Number(first), last) };
  });
}

/** In "1. A v. B, (2014) 2 SCC 1, 2. C v. D", the 2 numbers the next item. */
function opensNextItem(text: string, { groups, index, 0: { length } }: RegExpExecArray): boolean {
  if (!groups?.page || !/^[.)]? /.test(text.slice(index + length, index + length + 2))) return false;
  const last = new RegExp(String.raw`(?:^|[\s(])${parseInt(groups.page) - 1}[.)]? \p{Lu}`, 'u');
  return last.test(text.slice(Math.max(0, index - LONGEST_ITEM), index));
}

export const isAloneOnItsLine = (text: string, { start, end }: Span): boolean =>
  /\n[-•* ]{0,3}$/.test(text.slice(Math.max(0, start - 4), start)) &&
  /^\.?(?:\n|$)/.test(text.slice(end, end + 2));

/** Every reference to a paragraph or page, whoever's it is, in a text whose citations are NUL. */
export function findPinpoints(text: string, rows: Row[]): FoundPinpoint[] {
  const labelled = [...text.matchAll(PINPOINT)]
    .filter((match) => !opensNextItem(text, match))
    .map((match) => {
      const {
        paragraph,
        ordinal,
        signed,
        page = '',
        numbers = ordinal ?? signed ?? page,
        bracketed,
      } = match.groups ?? {};
      return {
        ...spanOf(match),
        places: placesIn(
          bracketed?.replace(/[[\]]/g, '') ?? numbers,
          (paragraph ?? ordinal ?? signed ?? bracketed) ? 'paragraph' : 'page',
        ),
        ...((signed ?? isAloneOnItsLine(text, spanOf(match))) && { uncertain: true as const }),
      };
    });
  const inColumns = rows.flatMap((row) =>
    paragraphsInColumn(row).map(({ text: numbers, ...span }) => ({
      ...span,
      row,
      places: placesIn(numbers, 'paragraph'),
    })),
  );
  return overlay<FoundPinpoint>(labelled, inColumns);
}
