import { VERSUS } from '../authorities/found-name.js';
import { pattern, type Span } from '../text/patterns.js';
import { COURT_HEADING, SENTENCE } from './title-marks.js';

const PRINT_OUT = pattern('d')`
  ^(?:/\w+\s)?(?:[^\n\0]{0,40}\bCourt\b[^\n\0]{0,30}\n{1,2})?(?<first>[^\n\0]{2,150}?) vs\.? (?<second>[^\n\0]{2,150}?)\son\s\d{1,2}\s[A-Z][a-z]+,\s\d{4}(?=\n)`;
const UNDER_A_PRINT_OUT = /^(?:author|bench|equivalent citations) ?:/im;

const REPORT = pattern('du')`
  ^(?:/\w+\s)?(?:[^\n\0]{1,40}\n{1,2}){0,12}?[^\n\p{Ll}]{0,12}\0[^\n\p{Ll}]{0,60}\n+(?:(?:\d{1,4}|[A-H])\n+){0,10}
  (?<first>(?:[^\n\0]{2,120}\n+){1,4}?)[vV][sS]?\.?\n+
  (?<second>(?:[^\n\0]{2,120}\n+){1,4}?)(?=\([^\n]{0,80}\s?\bNos?\b|[^\n]{0,50}\bN[oO][sS]?\b(?:\([sS]\))?\.? ?\d)`;

function sidesOf(match: RegExpExecArray | null): Span[] | undefined {
  const { first, second } = match?.indices?.groups ?? {};
  return first && second && [first, second].map(([start, end]) => ({ start, end }));
}

/** "A vs B on 4 March, 2025" over a judgment printed from Indian Kanoon. In a list, another case comes next. */
export function printOutHead(text: string): Span[] | undefined {
  const head = PRINT_OUT.exec(text);
  if (!head) return undefined;
  const line = head[0].slice(head.indices?.groups?.first?.[0]);
  const below = text.slice(head[0].length, head[0].length + 600).replace(line, '');
  const [heading = ''] = below.split(VERSUS, 1);
  return UNDER_A_PRINT_OUT.test(heading) || (COURT_HEADING.test(heading) && !SENTENCE.test(heading))
    ? sidesOf(head)
    : undefined;
}

/** A law report: its own citation, the sides with "v." between them, and the case's number. */
export const reportHead = (text: string): Span[] | undefined => sidesOf(REPORT.exec(text));
