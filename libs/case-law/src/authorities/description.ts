import { findDates, MONTHS } from '#documents/values/dates';
import { readCourt } from '../courts/read-court.js';
import { judgesIn } from '../judgments/bench.js';
import { overlay, pattern, type Span, spanOf } from '../text/patterns.js';
import { COURT_IN_WORDS, MONTH } from './particulars.js';

/** One thing that a text says of who decided a case, or when. */
export type Description =
  /** `YYYY-MM-DD`, or as much of it as is given. */
  | { kind: 'date'; day: string }
  | { kind: 'court'; court: string }
  | { kind: 'bench'; least: number; most?: number }
  | { kind: 'judge'; judge: string; wrote: boolean };

/** Words that describe some decision. Which one is for the words around them to show. */
export interface Describing extends Span {
  says: Description[];
}

const NUMBERS = 'one two three four five six seven eight nine ten eleven twelve thirteen'.split(' ');
const NUMBER = pattern('i')`\b(?:${NUMBERS.join('|')}|1[0-3]|[1-9])(?:\s\(\d{1,2}\))?`;
const STYLE = /(?:(?:hon['’`]?ble|honou?rable|learned)\s)?/;
const SIZES: Readonly<Record<string, { least: number; most?: number }>> = {
  single: { least: 1, most: 1 },
  // The Supreme Court calls a bench of three a Division Bench too.
  division: { least: 2, most: 3 },
  db: { least: 2, most: 3 },
  larger: { least: 2 },
  full: { least: 3 },
  fb: { least: 3 },
  constitution: { least: 5 },
  constitutional: { least: 5 },
  cb: { least: 5 },
};
const BENCH = pattern('gi')`
  (?:\b(?:bench|coram)\s(?:of|(?:comprising|consisting|composed)(?:\sof)?)\s)(?<of>${NUMBER})(?:\s${STYLE}(?:judges|justices)\b|(?=[,.)]|\sin\b))|
  \bbench\sstrength[\s:-]+(?:of\s)?(?<strength>${NUMBER})\b|
  (?<count>${NUMBER})(?:\s?-\s?|\s)${STYLE}(?:(?:judges?|justices)\b['’]?(?:\sbench)?|member\sbench)|
  \b(?<named>single(?=[\s-](?:judge|bench))|(?:division|larger|full|constitution(?:al)?)(?=\sbench))[\s-]\w+|
  (?<=\()(?<code>[DFC]\.?B)\.?(?=\))|(?<=\()(?<short>\d{1,2})[\s-]?JJ?\.?(?=\)|\sbench)`;

const NOT_A_NAME =
  /(?:In|Per|As|The|A|And|But|See|Thus|While|When|Speaking|Writing|Bench|Court|Judges?|Justices?|Chief|Hon|His|Her|Lordships?|However|Further|Moreover|Hence|Therefore|Again|Later|Here|There|Also|Even|[A-Za-z]{4,}ly|Mrs?|Ms|Dr)(?![A-Za-z.])|C\.?J|JJ/;
const NAME = pattern('')`
  (?:(?!${NOT_A_NAME})(?:[A-Z]\.\s?|[A-Z][A-Za-z-]*\s)){0,4}(?!${NOT_A_NAME})[A-Z][A-Za-z-]{2,20}`;
const NAMES = pattern('')`${NAME}(?:,\s${NAME}){0,11}(?:,?\s(?:and|&)\s${NAME})?`;
const TITLE = /(?:(?:Mrs?|Ms|Dr)\.?\s)?/;
const JUDGE = pattern('g')`
  (?=[A-Z])(?<![A-Za-z.])(?:${TITLE}(?:(?:Chief\s)?Justice|CJI)\s${TITLE}(?<one>${NAME})|Justices\s(?<many>(?:${NAME},\s){0,11}${NAME},?\s(?:and|&)\s${NAME})|
  ${TITLE}(?<all>${NAMES}),?\sJJ\b\.?|${TITLE}(?<before>${NAME}),?\s(?:C\.?J\.?(?:I\b\.?)?|J\b\.?)(?!\s?[A-Z]\.|[A-Za-z]))`;
const SIGN_OF_A_JUDGE = /Justice|[\s,.CJ]J\b(?!\.\s?[A-Z]\.)|CJI/;
const SIGN_OF_A_DAY = pattern('i')`\d\s?[./–-]\s?\d\d?\s?[./–-]\s?\d\d|\b${MONTH}[\s,'’/-]{1,3}\d`;
const WROTE_BEFORE =
  /\b(?:speaking\sthrough|(?:authored|written|penned|delivered)\s(?:for\sthe\s\w+\s)?by|per|opinion\sof)\s(?:\S+\s){0,3}$/i;
const WROTE_AFTER =
  /^[\s,]*(?:\([^()]*\)[\s,]*)?(?:who\s)?(?:speaking|spoke|writing|wrote|delivering|delivered|authored)\b/i;
const COURT = pattern(
  'gu',
)`(?=[A-Z])\b(?:High\sCourt\sof\sJudicature\s(?:at|for)\s\p{Lu}\p{L}+|${COURT_IN_WORDS}|Apex\sCourt)`;
const NOT_A_PLACE = /^(?:(?:The|In|A|Of|By)\s)+/;

const PERIOD = pattern('gi')`
  \bin\s(?:(?<month>${MONTH}),?\s|the\syear\s)?(?<year>(?:19|20)\d\d)\b|\b(?<of>(?:19|20)\d\d)(?=\s(?:judge?ment|decision|ruling))`;

function periodsIn(text: string): Describing[] {
  return [...text.matchAll(PERIOD)].map((match) => {
    const { month = '', of = '', year = of } = match.groups ?? {};
    const number = MONTHS.get(month.toLowerCase().replace('.', ''));
    const day = number ? `${year}-${String(number).padStart(2, '0')}` : year;
    return { ...spanOf(match), says: [{ kind: 'date', day }] };
  });
}

function benchesIn(text: string): Describing[] {
  return [...text.matchAll(BENCH)].map((match) => {
    const { strength, of = strength, count = of, short, named, code } = match.groups ?? {};
    const number = (count ?? short)?.toLowerCase().split(' ')[0] ?? '';
    const size = NUMBERS.indexOf(number) + 1 || Number(number);
    const known = SIZES[(named ?? code ?? '').toLowerCase().replace('.', '')];
    return { ...spanOf(match), says: [{ kind: 'bench', ...(known ?? { least: size, most: size }) }] };
  });
}

function judgesNamedIn(text: string): Describing[] {
  if (!SIGN_OF_A_JUDGE.test(text)) return [];
  return [...text.matchAll(JUDGE)].map((match) => {
    const { one, many, all, before } = match.groups ?? {};
    const span = spanOf(match);
    const judges = judgesIn(one ?? many ?? all ?? before ?? '');
    const wrote =
      judges.length === 1 &&
      (WROTE_BEFORE.test(text.slice(0, span.start)) || WROTE_AFTER.test(text.slice(span.end)));
    return { ...span, says: judges.map((judge) => ({ kind: 'judge', judge, wrote })) };
  });
}

/** "The High Court", with no place, is words to be read over, and says nothing. */
function courtsIn(text: string): Describing[] {
  if (!/(?:High|Supreme|Apex) Court|H\.?C\b/.test(text)) return [];
  return [...text.matchAll(COURT)].map((match) => {
    const court = readCourt(match[0].replace(NOT_A_PLACE, '').replace('Apex', 'Supreme'));
    return { ...spanOf(match), says: court ? [{ kind: 'court', court: court.name }] : [] };
  });
}

const datesIn = (text: string): Describing[] =>
  (SIGN_OF_A_DAY.test(text) ? findDates(text) : [])
    .sort((a, b) => a.start - b.start)
    .filter(({ start }, at, all) => start >= (all[at - 1]?.end ?? 0))
    .map(({ start, end, value }) => ({ start, end, says: [{ kind: 'date', day: String(value) }] }));

/** Each date, court, bench and judge in a few lines of text, in order. */
export const findDescribing = (text: string): Describing[] =>
  overlay(datesIn(text), periodsIn(text), benchesIn(text), judgesNamedIn(text), courtsIn(text));
