import type { Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { FILLER } from './particulars.js';

/** Under the case's own number, a report lists those that were heard with it. The list holds no word of prose. */
const HEARD_WITH =
  /JURISDICTION ?:[^]{0,600}?\sW(?:ith|ITH)\s+((?:(?:[\p{Lu}\d(&][^\s]*|of|and)\s+){1,200}\S*(?:19|20)\d\d)/u;
const NUMBERS_OF_A_YEAR = /(?<!\d)((?:\d{1,7}\s?(?:[-,&]|and)\s?){0,60}\d{1,7})(?:\sof\s|\s?\/\s?)(\d{4})/gi;
const NUMBER_THEN_TITLE = new RegExp(
  `(?<!${FILLER.case_number})(${FILLER.case_number}+)[\\s,:([-]{1,4}(?:titled\\s(?:as\\s)?)?$`,
);
const OPENS_AN_ITEM = /(?:(?:^|\s)\(?(?:\d{1,2}|[a-z]|[ivx]{1,5})[.)]|;)\s+$/i;
const A_TRIAL = /\b(?:Sessions? (?:Trial|Case)|Crime|F\.?I\.?R|S\.?T|L\.?A\.?O\.?P|M\.?A\.?C\.?P)\b/i;
/** Counsel may cite even a trial court, and then the title keeps its row. */
const RELIANCE =
  /\b(?:rel(?:y|i[ea])\w*|held|holds|observed|see|cit(?:e[sd]?|ing)|view|ruled|ruling|decision|similar\w*|precedent|authorit\w+|para\w*)\b/i;
const NEARBY = 100;
const LONGEST_NUMBER = 90;
/** A page's head and its notes can fall between two items. */
const BETWEEN_ITEMS = 200;

/** "457/2023" and "458/2023", from "Nos. 457 and 458 of 2023". */
const numbersIn = (printed: string): string[] =>
  [...printed.matchAll(NUMBERS_OF_A_YEAR)].flatMap(([, numbers = '', year]) =>
    (numbers.match(/\d+/g) ?? []).map((number) => `${number}/${year}`),
  );

/** With a citation or a date, or in a list of cases, a title is a decision already given, and not a proceeding. */
function numberOf(text: string, mention: Mention): Span | undefined {
  const { name, start, case_number, year, listed, citations } = mention;
  if (!name || (year ?? listed ?? citations.length > 0)) return undefined;
  const from = Math.max(0, start - LONGEST_NUMBER);
  const before = NUMBER_THEN_TITLE.exec(text.slice(from, start));
  if (!before) return case_number;
  return { start: from + before.index, end: from + before.index + (before[1]?.length ?? 0) };
}

/** A paper tells of the trial from which its own case arose, and gives that trial's number and title. */
export function isTrialBelow(lines: string, text: string, mention: Mention): boolean {
  const number = numberOf(text, mention);
  if (!number || !A_TRIAL.test(lines.slice(Math.max(0, number.start - 6), number.end))) return false;
  const from = Math.max(0, Math.min(number.start, mention.start) - NEARBY);
  return !RELIANCE.test(lines.slice(from, mention.end + NEARBY));
}

/**
 * The mentions of cases that a report decides along with its own. One is known by a number that the report lists as
 * heard with it. A petition gets a new number with its leave, so the rest are known by their company: a list of
 * numbers and titles that has the report's own case as an item, and is no longer than the batch.
 */
export function connectedCases(
  lines: string,
  text: string,
  mentions: Mention[],
  isOwn: (mention: Mention) => boolean,
): Set<Mention> {
  const batch = new Set(numbersIn(HEARD_WITH.exec(lines)?.[1] ?? ''));
  if (batch.size === 0) return new Set();
  const heard: Mention[] = [];
  const lists: Mention[][] = [];
  for (const mention of mentions) {
    const number = numberOf(text, mention);
    if (!number) continue;
    if (numbersIn(lines.slice(number.start, number.end)).some((each) => batch.has(each))) heard.push(mention);
    const start = Math.min(number.start, mention.start);
    if (!OPENS_AN_ITEM.test(text.slice(Math.max(0, start - 12), start))) continue;
    const list = lists.at(-1);
    const gap = text.slice(list?.at(-1)?.end ?? start, start);
    // Words between two items can bring in a list of another kind.
    if (list && gap.length < BETWEEN_ITEMS && !/\b(?!supra|and|[ivx]+\b)\p{Ll}{2}|\0/u.test(gap))
      list.push(mention);
    else lists.push([mention]);
  }
  const ofTheBatch = lists.filter((list) => list.length <= batch.size + 1 && list.some(isOwn));
  return new Set([...heard, ...ofTheBatch.flat()]);
}
