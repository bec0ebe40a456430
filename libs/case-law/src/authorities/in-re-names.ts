import { matchAt, pattern, spansOf } from '../text/patterns.js';
import { canBeParty, type FoundName, isCited, nameAt } from './found-name.js';
import { asListed, noteAfter, noteBefore } from './listed-names.js';
import { partyEnd, subjectStart } from './party-bounds.js';

const IN_RE = /\b(?:[Ii]n [Rr]e|IN RE)\b[:.,-]{0,2}(?: :)?|\bRe(?::|ference re)?(?= \p{Lu})/gu;
const CLOSES_A_SENTENCE = /(?<=\p{Lu}\p{Ll}{2,20}, )In re\. (?:The|This|That|It|What|We|In)\b/uy;
const LINKS = /[Bb]etween|[Uu]nder|[Dd]uring|[Rr]egarding|[Aa]gainst|for|to|from|with|by|of|on|in|at/;
/** "Interplay between Arbitration Agreements under the … Act, 1996", up to a citation or the end of a line. */
const REST_OF_SUBJECT = pattern('uy')`
  (?:\s${LINKS}(?:,?\s(?:${LINKS}|and|the|an?|matter|&|\(?[\p{Lu}\d][\p{L}\d'’/)-]{0,30}|\p{Lu}\p{L}?\.)){1,30}?)
  (?<![\s]\p{Ll}{1,12})(?=(?:,?\sreported\s(?:in|as))?[\s,([-]{1,3}\0|\.?(?:$|\n(?!\p{L})|\t))`;
/** With no citation after it, a subject is as sure if it ends with an Act's name and year. */
const UP_TO_AN_ACT = pattern('uy')`
  (?:\s${LINKS}(?:,?\s(?:${LINKS}|and|the|&|\p{Lu}\p{L}{1,20}|\d{4})){1,30})(?<=Act,?\s\d{4})`;
const YEAR_OF_ACT = /(?<=\b(?:Act|Bill|Rules)),? \d{4}\b/y;
const REGARDING = /in re(?:-| the )|in [Rr]e\W+\w{1,6}\.? Nos?\b/y;
const NAMES_A_COURT = /\b(?:Supreme|High|Apex|Hon\S+)\sCourt\b|\bBench\b/;

/** The names that open or close with "In re". */
export function inRe(text: string, noteMarks: number[]): FoundName[] {
  let floor = 0;
  return spansOf(IN_RE, text).flatMap((mark, index, marks) => {
    if (mark.start < floor) return [];
    floor = Math.max(floor, marks[index - 1]?.end ?? 0);
    const noteAt = noteAfter(text, noteMarks, mark.end);
    const ceiling = Math.min(marks[index + 1]?.start ?? Infinity, noteAt);
    const isMarked =
      text.startsWith(', ', mark.start - 2) && noteBefore(text, noteMarks, mark.end + 4) === mark.end;
    let end = isMarked ? mark.end : partyEnd(text, mark.end, ceiling);
    if (matchAt(CLOSES_A_SENTENCE, text, mark.start) && end !== noteAt && !isCited(text, end)) end = mark.end;
    const trailing = end === mark.end;
    const subject = (matchAt(REST_OF_SUBJECT, text, end) ?? matchAt(UP_TO_AN_ACT, text, end))?.[0] ?? '';
    if (!trailing && end + subject.length <= ceiling && !NAMES_A_COURT.test(subject)) end += subject.length;
    if (!trailing) end += matchAt(YEAR_OF_ACT, text, end)?.[0].length ?? 0;
    if (!trailing)
      ({ end } = asListed(text, { start: mark.start, end }, { start: mark.start, end: ceiling }, noteAt));
    const start = trailing ? subjectStart(text, mark.start, floor) : mark.start;
    const hasCitation = !trailing && (end === noteAt || isCited(text, end));
    if (!hasCitation && !canBeParty(trailing ? text.slice(start, mark.start) : text.slice(mark.end, end)))
      return [];
    // In a deed or an order the words mean "regarding".
    if (!hasCitation && !trailing && matchAt(REGARDING, text, mark.start)) return [];
    floor = end;
    const name = { start, end: trailing ? mark.start + 'in re'.length : end };
    return [nameAt(text, name, text.startsWith('Re', mark.start))];
  });
}
