import type { Paragraph } from '#documents/layout/running-text';
import { pattern, type Span } from '../text/patterns.js';
import { HOLDS } from './attribution.js';
import { FILLER } from './particulars.js';

const LABEL = /^[>\s]*(?:\(?(?:[a-z]|[ivx]{1,5}|\d{1,2})\)|[•*-])\s+/;
const ITS_PLACE = pattern('i')`[.\s]{0,3}[([](?:see\s)?${FILLER.pinpoint}+[)\]][\s.;,]*(?:and|or)?$`;
const LONGEST_POINT = 800;
const LEAD_IN = 200;
const QUOTED_POINT = pattern('i')`${LABEL}["“][^"“”]+["”](?:${ITS_PLACE}|[\s.;,]*(?:and|or)?$)`;

/** In a list of quotations, each in its own marks, the labels are counsel's and the items need not run on. */
export const isQuotedPoint = (text: string, { start, end }: Span): boolean =>
  QUOTED_POINT.test(text.slice(start, end));

/**
 * The points of a summary, as in "held that: (a) the power is narrow (para 20);", each with its own words. A court
 * does not cite its own paragraph for each of its points, so these are no extract.
 */
export function summaryPoints(text: string, paragraphs: Paragraph[]): Map<Paragraph, Span> {
  const points = new Map<Paragraph, Span>();
  let leadIn: Paragraph | undefined;
  for (const paragraph of paragraphs) {
    const { start, end } = paragraph;
    const words = end - start < LONGEST_POINT ? text.slice(start, end) : '';
    const label = LABEL.exec(words)?.[0];
    if (!label) leadIn = paragraph;
    const place = label && !/["“”]/.test(words) && ITS_PLACE.exec(words);
    if (
      place &&
      leadIn &&
      text.slice(Math.max(leadIn.start, leadIn.end - LEAD_IN), leadIn.end).search(HOLDS) >= 0
    )
      points.set(paragraph, { start: start + label.length, end: start + place.index });
  }
  return points;
}
