import { matchAt } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const MARK_AFTER_NAME =
  /[.,]?(?:([⁰¹²³⁴-⁹]{1,3})|(\d{1,3})(?!\d)| ?\[\^?(\d{1,3})\]| (\d{1,3})(?=[,.]?(?: \p{Ll}|\n|$)|[,.] ))/uy;
const MARK_BEFORE_NOTE = /\n\[?\^?([\d⁰¹²³⁴-⁹]{1,3})[\].)]?:?\s?$/;

/** The footnote that a bare name points to, or that a bare citation stands in. */
export function footnoteOf(text: string, { name, citations, start, end }: Mention): string | undefined {
  if (name && citations.length > 0) return undefined;
  const mark = name
    ? matchAt(MARK_AFTER_NAME, text, end)
    : MARK_BEFORE_NOTE.exec(text.slice(Math.max(0, start - 10), start));
  return mark
    ?.slice(1)
    .find(Boolean)
    ?.replace(/\D/g, (digit) => String(SUPERSCRIPTS.indexOf(digit)));
}
