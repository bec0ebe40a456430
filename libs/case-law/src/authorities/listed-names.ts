import { lastAtMost } from '#documents/layout/running-text';
import { matchAt, pattern, type Span } from '../text/patterns.js';
import { BRINGS_IN } from './name-words.js';

export const LINK = /of an?|of|on|in|at|to|for|and|the|with|under|between|against|by|through|&|@|-/;
export const TITLE_WORD = /(?:\(?[\p{Lu}\d][\p{L}\d.'’/&-]{0,30}\)?|\[\p{Lu}{3,8}\]),?/u;
const TITLE_WORDS = pattern('u')`(?:(?:${TITLE_WORD}|${LINK}) ){0,20}`;
const SINCE_LAST_ENTRY = pattern(
  'u',
)`(?:\0[)\]]?; |[^\n]\[|\b(?:[Ii]n|[Ss]ee|case of) )(?=\p{Lu})(?!.*\b(?:[Ii]n|[Ss]ee|case\sof)\s)(${TITLE_WORDS})$`;
const UNTIL_CITATION = pattern('uy')`(,? ${TITLE_WORDS}${TITLE_WORD}?(?<=[\p{L}\d.)]))(?:,? ?[([]?|, )\0`;
const REPRESENTED =
  /(,? (?:by|through|thr\.?|rep\.?|represented) [\p{L} .&]{2,60}?(?:heirs?|representatives?|others|another))[ ,([]{0,3}\0/uy;
/** A judge, a court or a date, which stand beside a name and are no part of it. */
const BESIDE_A_NAME =
  /\b(?:Court|Bench|Judges?|Justice|JJ?|CJ|Reliance|AIR|SC|HC|[DFC]B|Decided|Dated|Reported|In)\b|\p{Ll}{4}\. |\d\.\d|\bon \d|^(?! \(\d\)$)[, (]*\d+\W*$|\b(?:of|on|in|at|to|for|and|the)$/u;
const LONGEST = 150;

function isOfTheName(words: string): boolean {
  const isBalanced = words.split('(').length === words.split(')').length;
  const brings = words
    .split(/[^\p{L}]+/u)
    .some((word) => /^\p{Lu}/u.test(word) && BRINGS_IN.has(word.toLowerCase()));
  return isBalanced && !brings && !BESIDE_A_NAME.test(words);
}

/**
 * Between one entry of a list and the next citation, every word with a capital is the name, though a
 * preposition or a number stands among them, as in "Officer on Special Duty".
 */
export function asListed(text: string, name: Span, limits: Span, noteAt: number): Span {
  const after = text.slice(name.end, Math.min(noteAt, name.end + 2 * LONGEST));
  // A footnote's mark stands for the citation in the note.
  const tail = noteAt === name.end + after.length && noteAt < text.length ? `${after}\0` : after;
  if (!tail.includes('\0')) return name;
  const lead =
    SINCE_LAST_ENTRY.exec(text.slice(Math.max(limits.start, name.start - LONGEST), name.start))?.[1] ?? '';
  const rest = matchAt(UNTIL_CITATION, tail, 0)?.[1] ?? matchAt(REPRESENTED, tail, 0)?.[1] ?? '';
  return {
    start: name.start - (isOfTheName(lead) && !/(?:,|\band) $/.test(lead) ? lead.length : 0),
    end: name.end + (isOfTheName(rest) && name.end + rest.length <= limits.end ? rest.length : 0),
  };
}

/** A footnote's mark comes after a name, unless it only comes before one of these. */
const INSIDE_A_NAME = / (?:and|&) (?:another|anr|others|ors)|\.? (?:Ltd|Pvt|of|vs?|versus)\b/iy;

const lastMark = (noteMarks: number[], at: number): number => lastAtMost(noteMarks, Number, at);

/** The next mark of a footnote, where a name must end. */
export function noteAfter(text: string, noteMarks: number[], from: number): number {
  const at = noteMarks[lastMark(noteMarks, from + 1) + 1];
  return at === undefined || matchAt(INSIDE_A_NAME, text, at) ? text.length : at;
}

/** The last mark of a footnote, before which no name can start. */
export function noteBefore(text: string, noteMarks: number[], from: number): number {
  const at = noteMarks[lastMark(noteMarks, from - 4)];
  return at === undefined || matchAt(INSIDE_A_NAME, text, at) ? 0 : at;
}
