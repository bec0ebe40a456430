import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { pattern, type Span } from '../text/patterns.js';
import { COURT_BELOW, COURT_SPEAKS, HOLDS, OTHER_SOURCE, sentencesOf } from './attribution.js';
import type { Mention } from './find-mentions.js';
import { FILLER } from './particulars.js';
import { type FoundPinpoint, isAloneOnItsLine } from './pinpoints.js';

const SAME_JUDGMENT = pattern('i')`
  ^\W{0,2}(?:of\s(?:the\s(?:said\s|aforesaid\s|above\s|SC[CR]\s|AIR\s)?|that\s|this\s|its\s)
  (?:judge?ment|decision|report|ruling)(?!\s(?:under|of|in|dated))|thereof)`;
const LEADS_TO_NAME =
  /^[\s)]{1,2}(?:of|in)\s(?:the\s(?:judge?ment|decision|report|ruling|case)\s(?:of\s(?:this|the)\s[\w'’ ]{0,24}Court\s)?(?:in|of)\s(?:the\scase\sof\s)?)?$/i;
/** As in "At para 9, the Court in A held". */
const BEFORE_ITS_CASE =
  /^,?\s(?:(?:the|this)\s[\w'’ ]{0,24}(?:Court|Bench)\s)?(?:in\s(?:the\scase\sof\s)?)?$/i;
const POINTS_AWAY = /^\W{0,2}(?:of|above|below|herein)\b/i;
const ANSWERS =
  /\b(?:(?:reply|answer|response|reference|regard|respect|contrary|as) to|regard(?:s|ing)|contents of)\s$/i;
const POINTS_TO = /\b(?:see|refer(?:\sto)?|attention\sis\s\w+\sto)\s$/i;
const IBID = /^[\W\d]*(?:ibid|id)\b\W*$/i;
/** A bare number on the next line may head an answer to the other side's paragraph. */
const ON_THE_NEXT_LINE = /^\W*\n(?:[([]|[([]?(?:relevant|see)\s)$/i;
const NO_WORDS = pattern('')`^(?:\W(?<!${FILLER.note}))*$`;
export const ONLY_A_PLACE = /^[^\p{L}\0]*(?:(?:ibid|id|see|supra)[^\p{L}\0]*)?$/iu;
const REACH = 400;

/** As in "para 4 of the reply", "para 6 above" and "in answer to para 2". */
export function isOfAnotherPaper(text: string, { start, end }: Span): boolean {
  const [lead, rest] = [text.slice(Math.max(0, start - 20), start), text.slice(end, end + 60)];
  return (
    OTHER_SOURCE.test(lead) || ANSWERS.test(lead) || (POINTS_AWAY.test(rest) && !SAME_JUDGMENT.test(rest))
  );
}

/** Whether the words between a case's name and a pinpoint, and those after it, keep to that case. */
function keepsTo(lead: string, rest: string): boolean {
  const sentences = sentencesOf(`${lead}P`);
  const holds = sentences.length === 1 ? [...lead.matchAll(HOLDS)].at(-1)?.index : 0;
  if (
    OTHER_SOURCE.test(lead.slice(holds)) ||
    /\b(?:above|below)\b/.test(lead) ||
    ANSWERS.test(lead.slice(-20))
  )
    return false;
  if (SAME_JUDGMENT.test(rest)) return true;
  if (POINTS_AWAY.test(rest) || lead.includes(FILLER.note)) return false;
  if (ON_THE_NEXT_LINE.test(lead)) return true;
  if (sentences.length === 1) return !/\n\W*$/.test(lead) || /\w\n$/.test(lead);
  const own = `${sentences.at(-1)} ${sentencesOf(rest)[0]}`;
  return sentences.length === 2
    ? COURT_SPEAKS.test(own) || (POINTS_TO.test(lead) && !lead.includes('\n'))
    : own.search(HOLDS) >= 0 && !COURT_BELOW.test(lead);
}

/** Assigns each pinpoint to a mention. A doubtful one is dropped, since a wrong guess would raise a false alarm. */
export function attributePinpoints(
  text: string,
  pinpoints: FoundPinpoint[],
  mentions: Mention[],
  paragraphs: Paragraph[],
): Map<FoundPinpoint, Mention> {
  const indexAt = (at: number): number => lastAtMost(mentions, ({ start }) => start, at);

  /** A footnote that gives only a place is about the case that its sentence names. */
  const atItsMark = ({ start, end }: Span): Mention | undefined => {
    const note = paragraphs[lastAtMost(paragraphs, (each) => each.start, start)];
    if (note?.markedAt === undefined || start - note.start > 20 || note.end - end > 2) return undefined;
    const mention = mentions[indexAt(note.markedAt - 1)];
    if (!mention || note.markedAt - mention.end > REACH) return undefined;
    const lead = text.slice(mention.end, note.markedAt);
    const isItsOwn = ONLY_A_PLACE.test(text.slice(note.start, start)) && sentencesOf(lead).length === 1;
    return isItsOwn && keepsTo(lead, '') ? mention : undefined;
  };

  const ownerOf = (pin: FoundPinpoint): Mention | undefined => {
    const { start, end, row } = pin;
    const at = indexAt(start);
    const [before, after] = [mentions[at], mentions[at + 1]];
    if (before && end <= before.end) return before;
    if (row) return [before, after].find((each) => each && each.start >= row.start && each.start < row.end);
    if (after && after.start - end < 90) {
      const gap = text.slice(end, after.start);
      const opens = /(?:^|[.\n]\s?)(?:In )?$/.test(text.slice(Math.max(0, start - 6), start));
      const holds = text.slice(after.end, after.end + 30).search(HOLDS) >= 0;
      if (LEADS_TO_NAME.test(gap) || (opens && holds && BEFORE_ITS_CASE.test(gap))) return after;
    }
    const noted = atItsMark(pin);
    if (noted || !before || start - before.end > REACH) return noted;
    const lead = text.slice(before.end, start);
    if (IBID.test(lead)) return before.citedBy ?? before;
    if (isAloneOnItsLine(text, pin) && NO_WORDS.test(lead)) return before;
    return keepsTo(lead, text.slice(end, end + 60)) ? before : undefined;
  };

  const owners = new Map<FoundPinpoint, Mention>();
  for (const pin of pinpoints) {
    const owner = ownerOf(pin);
    if (owner) owners.set(pin, owner);
  }
  return owners;
}
