import { outside, overlay, pattern, spanOf, type Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { nameAt } from './found-name.js';
import { shortNameBefore } from './short-names.js';
import { FILLER } from './particulars.js';

const ITEM = /(?<=(?:^|\n)(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|[-•▪●])\s)[^\n]+/g;
const SHORT_NAME = /^(?<name>[^\d()]{3,80}?)(?: case)?(?:,? \(?(?<year>(?:19|20)\d\d)\)?)?[.;]?$/;
const NO_CASE =
  /\b(?:act|code|rules?|regulations?|constitution|report|commentary|dictionary|laws?|notification|circular|prayer|conclusion|facts|grounds|issues|submissions|relief)\b/i;
const ORDER_BY_NUMBER = pattern(
  'i',
)`^(?:order|judge?ment|decision)\b[^\n]{0,80}${FILLER.case_number}[^\n]{0,40}$`;

function readItem(text: string, item: Span): Mention[] {
  const line = text.slice(item.start, item.end);
  if (ORDER_BY_NUMBER.test(line)) return [{ ...item, citations: [item] }];
  const { name = '', year } = SHORT_NAME.exec(line)?.groups ?? {};
  const party = name ? shortNameBefore(text, item.start + name.length, item.start) : undefined;
  if (party?.start !== item.start || NO_CASE.test(name) || !(year ?? / case\W?$/.test(line))) return [];
  return [{ ...item, name: nameAt(text, party, false), citations: [], ...(year && { year: Number(year) }) }];
}

/**
 * Adds "Kesavananda Bharati (1973)" and "Order in SLP No. 5191/2021", which only their place in a list
 * of authorities shows to be authorities.
 */
export function withStrayItems(text: string, mentions: Mention[]): Mention[] {
  const sure = mentions.filter(({ name, citations }) => !name?.slight || citations.length > 0);
  const starts = new Set(sure.map(({ start }) => start));
  const items = [...text.matchAll(ITEM)].map(spanOf);
  const isAuthority = (at: number): boolean => starts.has(items[at]?.start ?? -1);
  const amongThem = items.filter((_, at) => [-2, -1, 1, 2].some((step) => isAuthority(at + step)));
  return overlay(
    outside(amongThem, sure).flatMap((item) => readItem(text, item)),
    mentions,
  );
}
