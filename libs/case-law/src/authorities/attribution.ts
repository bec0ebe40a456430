import { lastAtMost } from '#documents/layout/running-text';
import { groupBy } from '../text/group-by.js';
import type { Mention } from './find-mentions.js';
import { FILLER } from './particulars.js';
import type { FoundPinpoint } from './pinpoints.js';

/** Documents other than judgments that also have paragraphs and are quoted. */
export const OTHER_SOURCE =
  /\b(?:plaint|petition|affidavit|statement|reply|rejoinder|complaint|notice|letter|e-?mail|agreement|contract|deed|clause|annexure|exhibit|fir|charge-?sheet|impugned|under appeal|award|witness|[PD]\.?W|deposed|testimony|submissions|synopsis|paper-?book|compilation|circular|notification|commission report|dictionary|trial court)\b/i;
export const COURT_SPEAKS =
  /\b(?:held|holds|observed|observations?|laid down|ruled|opined|noted|explained|reiterated|declared|directed|cautioned|court|bench|lordships|judgment|decision|therein|relevant (?:para|portion|passage|extract))/i;
const SAME_JUDGMENT =
  /^\W{0,2}(?:of\s(?:the\s(?:said\s|aforesaid\s|above\s)?|that\s|this\s)(?:judge?ment|decision|report|ruling)(?!\s(?:under|of|in|dated))|thereof)/i;
const LEADS_TO_NAME =
  /^[\s)]{1,2}(?:of|in)\s(?:the\s(?:judge?ment|decision|report|ruling|case)\s(?:of\s(?:this|the)\s[\w'’ ]{0,24}Court\s)?(?:in|of)\s(?:the\scase\sof\s)?)?$/i;
const IBID = /^[\W\d]*(?:ibid|id)\b\W*$/i;
export const SENTENCE_END =
  /(?<!\b(?:\p{L}|Mrs?|Dr|Nos?|Ltd|Sec|Art|viz|JJ|Ors|Anr))[.?!]["”)]?\s+(?=[\p{Lu}\d(])|\n\n(?=\S)|\n(?=\(?\w{1,3}[.)]\s)/gu;
const ASIDE_OPENS =
  /\b(?:citing|quoting|following|approving|affirming|overruling|applying|considering|noticing|(?:relying|placing reliance) (?:up)?on|referring to)\s(?:(?:the|its|an?)\s[^.]{0,60}\b(?:in|of)\s)?$/;
export const AND_THE_NEXT = /^,?\s(?:and\s)?$/;
const POINTS_TO = /\b(?:see|refer(?:\sto)?|attention\sis\s\w+\sto)\s$/i;
const REACH = 400;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);

/** Assigns each pinpoint to a mention. A doubtful one is dropped, since a wrong guess would raise a false alarm. */
export function attributePinpoints<Item extends FoundPinpoint>(
  text: string,
  pinpoints: Item[],
  mentions: Mention[],
): Map<Mention | undefined, Item[]> {
  return groupBy(pinpoints, ({ start, end, row }) => {
    const at = lastAtMost(mentions, (mention) => mention.start, start);
    const [before, after] = [mentions[at], mentions[at + 1]];
    if (before && end <= before.end) return before;
    const onItsRow =
      row && [before, after].find((each) => each && each.start >= row.start && each.start < row.end);
    if (row) return onItsRow;
    if (after && after.start - end < 90 && LEADS_TO_NAME.test(text.slice(end, after.start))) return after;
    if (!before || start - before.end > REACH) return undefined;
    const [lead, rest] = [text.slice(before.end, start), text.slice(end, end + 60)];
    if (IBID.test(lead)) return before.citedBy ?? before;
    if (OTHER_SOURCE.test(lead) || /\b(?:above|below)\b/.test(lead)) return undefined;
    if (SAME_JUDGMENT.test(rest)) return before;
    if (/^\W{0,2}(?:of|above|below|herein)\b/i.test(rest)) return undefined;
    if (lead.includes(FILLER.note)) return undefined;
    const sentences = sentencesOf(`${lead}P`);
    const spoken =
      sentences.length === 2 &&
      (COURT_SPEAKS.test(`${sentences[1]} ${sentencesOf(rest)[0]}`) ||
        (POINTS_TO.test(lead) && !lead.includes('\n')));
    const newLine = /\n\W*$/.test(lead) && !/\w\n$/.test(lead);
    return (sentences.length === 1 && !newLine) || spoken ? before : undefined;
  });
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
