import { pattern } from '../text/patterns.js';
import { lastSentenceOf, sentencesOf } from '../text/sentences.js';
import type { Mention } from './find-mentions.js';

/** Documents other than judgments that also have paragraphs and are quoted. */
export const OTHER_SOURCE =
  /\b(?:plaint|petition|affidavit|statement|reply|rejoinder|complaint|notice|letter|e-?mail|agreement|contract|deed|clause|annexure|exhibit|fir|charge-?sheet|impugned|under appeal|award|witness|[PD]\.?W|deposed|testimony|submissions|synopsis|paper-?book|compilation|circular|notification|commission report|dictionary|trial court)\b/i;
export const COURT_SPEAKS =
  /\b(?:held|holds|observed|observations?|laid down|ruled|opined|noted|explained|reiterated|declared|directed|cautioned|court|bench|lordships|judgment|decision|therein|relevant (?:para|portion|passage|extract))/i;
export const HOLDS = pattern('gi')`
  \b(?:held|holds|observed|observations|opined|ruled|laid\sdown|lordships|to\s(?:hold|observe)|
  (?:court|bench)\s(?:\w+\s){0,2}(?:said|says|stated|noted|explained|wrote|declared|concluded))\b`;
export const COURT_BELOW =
  /\b(?:High Court|Tribunal|Commission|Committee|Forum|NCLA?T|Single Judge|(?:Trial|Sessions|Appellate) Court|impugned)\b/i;
/** The punctuation between a quotation's introduction and its first word. */
export const OPENING_MARKS = /[^\w\p{Cc}]{0,9}\s{0,2}\W{0,3}(?:(?<=\n\W?)\d{1,3}(?:\.\d{1,2})*\.\s)?$/u;
export const LONGEST_OPENING = 40;
const ASIDE_OPENS =
  /\b(?:citing|quoting|following|approving|affirming|overruling|applying|considering|noticing|(?:relying|placing reliance) (?:up)?on|referring to)\s(?:(?:the|its|an?)\s[^.]{0,60}\b(?:in|of)\s)?$/;
export const AND_THE_NEXT = /^,?\s(?:and\s)?$/;
export const NEW_PARAGRAPH = /\n\s?\d{1,3}\.\s/;
const REACH = 400;

/** The sentence that runs up to a passage, across the marks and the break that open the passage. */
export function sentenceBefore(text: string, at: number): string {
  const near = text.slice(Math.max(0, at - LONGEST_OPENING), at);
  const opening = OPENING_MARKS.exec(near)?.[0] ?? '';
  const lead = text.slice(Math.max(0, at - REACH), at - opening.length);
  return `${lastSentenceOf(lead)}${opening}`;
}

/** In "A, following B, held" the holding is A's. The mentions are in text order. */
export function markAsides(text: string, mentions: Mention[]): void {
  for (const [index, mention] of mentions.entries()) {
    const last = mentions[index - 1];
    if (!last || mention.start - last.end > REACH) continue;
    const gap = text.slice(last.end, mention.start);
    if (AND_THE_NEXT.test(gap)) mention.citedBy = last.citedBy;
    else if (ASIDE_OPENS.test(gap) && sentencesOf(gap).length === 1) mention.citedBy = last.citedBy ?? last;
  }
}
