import type { Span } from '../text/patterns.js';
import type { Cut } from './cuts.js';
import { ANY_CONDITION, reversalsAfter, reversalsBefore } from './reversals.js';
import { sentenceFrom, sentenceUpTo } from './sentence-edges.js';
import { wordsOf } from './words.js';

/** What stands before "the Court held" is counsel's own point, and a negation in it is not the court's. */
const UP_TO_THE_HOLDING =
  /^.*(?<!\b(?:not|never|nowhere)(?:\s\w+)?)\s(?:held|holds|observed|ruled|said|says|stated|noted|opined|laid\sdown|explained|clarified)\b/is;
const OPENING_MARKS = /[\s:“"‘'….-]+$/;
const STEM = 5;
/** How many of a condition's first words are looked for in counsel's sentence. */
const GIST = 6;

const stemsOf = (text: string): string[] =>
  wordsOf(text).flatMap(({ key }) => (key.length > 3 ? key.slice(0, STEM) : []));

/** Whether counsel's own sentence says what its quotation leaves off, as in: it was not “a factory”. */
export function isSupplied({ where, by, words }: Cut, paper: string, { start, end }: Span): boolean {
  if (where !== 'start' && where !== 'end') return false;
  const marks = OPENING_MARKS.exec(paper.slice(Math.max(0, start - 20), start))?.[0] ?? '';
  const lead = sentenceUpTo(paper, start - marks.length);
  const rest = /[.?]$/.test(paper.slice(start, end)) ? '' : sentenceFrom(paper, end).replace(/^[”"’']/, '');
  const reported = lead.replace(UP_TO_THE_HOLDING, '');
  if (by === 'denial') {
    const own = [...reversalsBefore(reported), ...(where === 'end' ? reversalsAfter(rest) : [])];
    return own.some((each) => each.by === 'denial');
  }
  const around = `${lead} ${rest}`;
  const said = new Set(stemsOf(around));
  const gist = stemsOf(words.replace(ANY_CONDITION, '')).slice(0, GIST);
  return ANY_CONDITION.test(around) && 3 * gist.filter((stem) => said.has(stem)).length >= gist.length;
}
