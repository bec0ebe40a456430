import type { Court } from '../courts/courts.js';
import { COURT_CODES, readCourt } from '../courts/read-court.js';
import { matchAt, pattern, type Span } from '../text/patterns.js';

/** What may follow a name or a citation and still be part of the mention. */
export interface Particulars {
  end: number;
  court?: Court;
  year?: number;
  case_number?: Span;
}

/** What citations, case numbers and pinpoints are overwritten with, so that no name runs into one. `note` opens a footnote. */
export const FILLER = { citation: '\0', case_number: '\u0001', pinpoint: '\u0002', note: '\u0003' } as const;

const LEAD = /\.?[ \t,:-]{0,3}\n?(?:[([] ?|(?:Court|Year|Date) ?: ?)?/;
const YEAR = /(?:18|19|20)\d\d(?!\d)/;
export const MONTH = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?/;
const DAY = pattern(
  'i',
)`\d{1,2}[./-]\d{1,2}[./-]|\d{1,2}(?:st|nd|rd|th)?[\s-]${MONTH},?[\s-]|${MONTH}\s\d{1,2},\s`;
const DATE = pattern('iy')`
  ${LEAD}(?:(?:(?:judgment|order|decision)\s)?(?:decided\s(?:on|in)|dated|dt\.?|on)\s?)?(?:${DAY})?(?<year>${YEAR})(?![/-]\d)`;
const SUPRA = pattern(
  'iy',
)`(?:['’]s\s?|['’]?\s)(?:case|judge?ment(?= \(supra))\b(?!\sof\b|\sno\b)|(?:['’]s?)?${LEAD}supra\b`;
const CASE_NUMBER = pattern(
  'y',
)`${LEAD}(?:in\s)?(?:(?:Civil|Criminal)\sAppeals?\s(?:arising\sout\sof\s|@\s)?)?(?<number>${FILLER.case_number}+)`;
const PINPOINT = pattern('y')`(?!\.\s)${LEAD}(?:in\s|see\s)?${FILLER.pinpoint}+(?!${FILLER.pinpoint}|\sof\s)`;
export const COURT_IN_WORDS = pattern('u')`
  (?:\p{Lu}[\p{L}&.]{0,14}\s(?:and\s|&\s)?){0,3}
  (?:High\sCourt(?:\s(?:of|at)(?:\s\p{Lu}\p{L}{2,14}){1,2})?|Supreme\sCourt(?:\sof\sIndia)?|H\.?C\b|House\sof\sLords)`;
const COURT = pattern('uy')`
  (?!\.\s\p{L})${LEAD}(?<court>${COURT_IN_WORDS}|\p{Lu}[\p{L}&.]{1,9})(?=\.? ?[)\],;\t\n]|\.?$|\.\s| \(?${YEAR})`;
const BENCH = /[ ,]{0,2}\((?:[DFC]\.?B\.?|(?:\w{1,8}[ -]){1,2}(?:Bench|Judges?))\)/iy;

function courtOf(printed: string): Court | undefined {
  return /\s/.test(printed) ? readCourt(printed) : COURT_CODES.get(printed)?.court;
}

const DECIDED_IN = pattern('u')`
  (?<court>${COURT_IN_WORDS}),?\s(?:has\s)?(?:held\s)?in\s(?:the\s(?:case|matter)\sof\s)?$`;

/** "The Delhi High Court in", before a name. */
export function courtBefore(text: string, start: number): Court | undefined {
  const before = text.slice(Math.max(0, start - 90), start);
  return before.includes('Court') ? readCourt(DECIDED_IN.exec(before)?.groups?.court ?? '') : undefined;
}

/** Reads on from `from`, over "(supra)", a court, a date, a case number and pinpoints, in any order. */
export function readParticulars(text: string, from: number, ceiling: number): Particulars {
  const found: Particulars = { end: from };
  for (let step = 0; step < 8; step++) {
    const at = found.end;
    const within = (form: RegExp): RegExpExecArray | undefined => {
      const match = matchAt(form, text, at);
      return match && at + match[0].length <= ceiling ? match : undefined;
    };
    const [date, number, named] = [within(DATE), within(CASE_NUMBER), within(COURT)];
    const court = named && courtOf(named.groups?.court ?? '');
    const match = date ?? number ?? (court && named) ?? within(SUPRA) ?? within(PINPOINT) ?? within(BENCH);
    if (!match) break;
    found.end += match[0].length;
    if (date) found.year ??= Number(date.groups?.year);
    else if (number)
      found.case_number ??= { start: found.end - (number.groups?.number?.length ?? 0), end: found.end };
    else if (court) found.court ??= court;
    const opened = /[([][^()[\]]*$/.test(text.slice(from, found.end));
    if (opened) found.end += matchAt(/\.? ?[)\]]/y, text, found.end)?.[0].length ?? 0;
  }
  return found;
}
