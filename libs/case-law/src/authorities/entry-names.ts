import { overlay, type Span } from '../text/patterns.js';
import { type FoundName, nameAt, VERSUS } from './found-name.js';

const BEFORE_CITATION = /^(?:[^\p{Cc}]|\n){3,300}?(?=[\s,:([-]*\0)/u;
/** The judge whose opinion cites the case, or a word that brings it in. */
const NO_LEAD =
  /^(?:\P{Lu}|(?:In(?! [Rr]e)|See|Vide|Per|Also|Cf)\b)|\b(?:JJ?|CJI?|[Jj]udge?ments?|Lords?|Court in)\b|[:\n]|\p{Ll}ed in $/u;
/** The rest of a citation that was not read, a date or a case's number. */
const NO_TAIL = /\d{3}|\d\W*$|\b(?:Nos?|dated|decided|reported|AIR|I?LR|[DFC]B|HC|SC|JJ?)\b|\bCourt[)\]]/;

const SUBJECT = /^(?:(?:In\s)?re\b|In\sthe\smatter\sof\s)|^(?!In\s)[^:\n]*,\sIn\sre\b/i;

/** A subject can hold a year or a number, as "Ferry Act, 1912, In re" does. */
const isWholeName = (head: string): boolean =>
  SUBJECT.test(head)
    ? !/\b(?:dated|decided|AIR|I?LR)\b/.test(head)
    : !NO_LEAD.test(head) && !NO_TAIL.test(head);

/** In a report's list of cases, all that stands before an entry's citation is its name. */
export function withEntryNames(text: string, names: FoundName[], entries: Span[]): FoundName[] {
  let next = 0;
  const listed = entries.flatMap(({ start, end }) => {
    const head = BEFORE_CITATION.exec(text.slice(start, end))?.[0];
    if (!head) return [];
    const whole = { start, end: start + head.length };
    while ((names[next]?.end ?? Infinity) <= start) next++;
    const marks = head.match(VERSUS)?.length ?? 0;
    if (marks === 0) return isWholeName(head) ? nameAt(text, whole, false) : [];
    const name = names[next];
    if (marks > 1 || !name || name.end > whole.end || !text.slice(name.start, name.end).match(VERSUS))
      return [];
    const [lead, tail] = [text.slice(start, name.start), text.slice(name.end, whole.end)];
    const span = {
      start:
        NO_LEAD.test(lead.replace(/^In Re ?:/i, 'Re')) || NO_TAIL.test(`${lead}v`)
          ? name.start
          : Math.min(start, name.start),
      end: NO_TAIL.test(tail) || head.split(')').length > head.split('(').length ? name.end : whole.end,
    };
    return nameAt(text, span, false);
  });
  return overlay(listed, names);
}
