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
export const NEW_PARAGRAPH = /\n\s?(?:\d{1,3}|[A-Z])\.\s/;
/** A case that is only the ground for what the sentence goes on to say, as in "Following A, the Bench held". */
export const DEPARTS =
  /^\W*(?:\w{1,3}\.\s)?(?:after|before|since|following|unlike|despite|relying|applying|in (?:view|(?:the )?light) of)\b/i;
const NAMES_ITS_SPEAKER =
  /\b(?:therein|there(?!\s(?:is|was|are|were))|(?:Supreme|Apex) Court|(?:that|said) case)\b/i;
const ITS_OWN_COURT = /\b(?:Court|Tribunal|Commission|Judge),? in (?:the \w+ of )?$/;
const WAS_CITED = /\b(?:relied (?:up)?on|placed reliance|cited)\b/i;
const REACH = 400;

/** The sentence that runs up to a passage, across the marks and the break that open the passage. */
export function sentenceBefore(text: string, at: number): string {
  const near = text.slice(Math.max(0, at - LONGEST_OPENING), at);
  const opening = OPENING_MARKS.exec(near)?.[0] ?? '';
  const lead = text.slice(Math.max(0, at - REACH), at - opening.length);
  return `${lastSentenceOf(lead)}${opening}`;
}

/**
 * Whether a case is named in the story of another hearing, as in "The impugned order ignores A". The court that
 * speaks in a later `sentence` may then be the one that heard it.
 */
export function isInAnothersStory(text: string, { start }: Mention, sentence: string): boolean {
  const opening = sentenceBefore(text, start);
  const isObject = COURT_BELOW.test(opening) && !ITS_OWN_COURT.test(opening);
  return (isObject || WAS_CITED.test(opening)) && !NAMES_ITS_SPEAKER.test(sentence);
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
