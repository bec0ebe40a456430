import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { paragraphAt } from '../text/paper.js';
import { pattern, type Span } from '../text/patterns.js';
import { firstSentenceOf, lastSentenceOf, sentencesOf } from '../text/sentences.js';
import {
  COURT_BELOW,
  COURT_SPEAKS,
  HOLDS,
  isInAnothersStory,
  NEW_PARAGRAPH,
  OTHER_SOURCE,
} from './attribution.js';
import { caseAtMark } from './credits.js';
import type { Mention } from './find-mentions.js';
import { isAnother, type Speaker, speakerIn } from './lead-ins.js';
import { nounPhrasesIn } from './noun-phrases.js';
import { FILLER } from './particulars.js';
import { type FoundPinpoint, isAloneOnItsLine } from './pinpoints.js';
import { ANOTHERS, oneOf, perhaps, type Whose } from './whose.js';

const SAME_JUDGMENT = pattern('i')`
  ^\W{0,2}(?:of\s(?:the\s(?:said\s|aforesaid\s|above\s|SC[CR]\s|AIR\s)?|that\s|this\s|its\s)
  (?:judge?ment|decision|report|ruling)(?!\s(?:under|of|in|dated))|thereof)`;
const LEADS_TO_NAME =
  /^[\s)]{1,2}(?:of|in)\s(?:the\s(?:(?!impugned)[\w-]+\s){0,3}(?:judge?ment|decision|report|ruling|case)\s(?:of\s(?:this|the)\s[\w'’ ]{0,24}Court\s)?(?:in|of)\s(?:the\scase\sof\s)?)?$/i;
/** As in "At para 9, the Court in A held". */
const BEFORE_ITS_CASE =
  /^,?\s(?:(?:the|this)\s[\w'’ ]{0,24}(?:Court|Bench)\s)?(?:in\s(?:the\scase\sof\s)?)?$/i;
const POINTS_AWAY = /^\W{0,2}(?:of|above|below|herein)\b/i;
const ANSWERS =
  /\b(?:(?:reply|answer|response|reference|regard|respect|contrary|as) to|regard(?:s|ing)|contents of)\s$/i;
/** A paper also points so to its own paragraphs. */
const AS_SAID_IN = /\bas (?!held|observed|laid)(?:\w+ ){1,2}in $/i;
/** In "The Petitioner has dealt with A in paragraph 9", the paragraph is where that was done. */
const TAKES_AN_OBJECT = /\b(?:dealt|[a-z]+(?:ed|es|ing))(?: with| to| (?:up)?on)? (?:the \w+ (?:in|of) )?$/;
const OF_A_CASE = pattern(
  'i',
)`${COURT_SPEAKS}|\b(?:relevant|see|attention|rel[iy]\w*|ratio|opinion|there(?:of|in)|ibid|(?:that|said)\scase)\b`;
const POINTS_TO = /\b(?:see|refer(?:\sto)?|attention\sis\s\w+\sto)\s$/i;
const IBID = /^[\W\d]*(?:ibid|id)\b\W*$/i;
const SAME_SOURCE = /^[\W\d]*(?:ibid|id|and)\b\W*$/i;
/** A bare number on the next line may head an answer to the other side's paragraph. */
const ON_THE_NEXT_LINE = /^\W*\n(?:[([]|[([]?(?:relevant|see)\s)$/i;
const NO_WORDS = pattern('')`^(?:\W(?<!${FILLER.note}))*$`;
export const ONLY_A_PLACE = /^[^\p{L}\0]*(?:(?:ibid|id|see|supra)[^\p{L}\0]*)?$/iu;
/** As in "In para 9, the Tribunal held", where the speaker comes after. */
const OPENS_ITS_SENTENCE = /^\P{L}*(?:(?:\w+, )?(?:in|vide)\s)?$/iu;
const OF_SOMETHING = /^\)?\s(?:of|in|to)\s[^,;:.()\n]*/;
const OF_A_PAPER = /^\)?\sof(?:\s(?!of\b|on\b|in\b)[\w'’-]+){1,4}/;
const IN_THIS_PAPER =
  /^\W{0,2}(?:above|below|herein\w*|hereof|supra|infra|(?:\w+\s){1,4}(?:denied|admitted))\b/i;
/** What stands alone before a pinpoint, as in "See the plaint, para 4" and "(Reply, para 4)". */
const ITS_TITLE = /(?:^[^\p{L}]*|[(;,[]\s?)(?:(?:see|vide|in)\s)?((?:the\s)?(?:[^\s,;([]+[\s,([]+){1,3})$/iu;
/** In characters: how far from its case a pinpoint can be plainly that case's, and how far it may be. */
const [REACH, FURTHEST] = [400, 4000];
const LONGEST_NAMING = 90;

const hasOwnParagraphs = (words: string): boolean =>
  nounPhrasesIn(words).some(({ names }) => names === 'text' || names === 'forum' || names === 'high_court');

/** As in "para 4 of the reply", "para 6 above", "in answer to para 2" and "the Tribunal held in para 9". */
function isOfAnother(lead: string, rest: string, speaker: Speaker, nearest: Mention | undefined): boolean {
  if (SAME_JUDGMENT.test(rest)) return false;
  if (ANSWERS.test(lead.slice(-20)) || IN_THIS_PAPER.test(rest)) return true;
  const source = OF_SOMETHING.exec(rest)?.[0] ?? '';
  if (isAnother(nounPhrasesIn(source)[0]?.names, nearest)) return true;
  if (OTHER_SOURCE.test(OF_A_PAPER.exec(source)?.[0] ?? '')) return true;
  const title = nounPhrasesIn(ITS_TITLE.exec(lead.slice(-LONGEST_NAMING))?.[1] ?? '');
  const isTitled = title.length === 1 && isAnother(title[0]?.names, nearest);
  if (isTitled && !lead.includes(FILLER.citation) && lead.search(HOLDS) < 0) return true;
  // In "The appellant contends that it is so (para 9)", the paragraph may be the case's.
  if (speaker === 'another') return !/\bthat\b/.test(lead) || hasOwnParagraphs(lead);
  return (
    OPENS_ITS_SENTENCE.test(lead) &&
    !/^\s(?:is|are)\b/.test(rest) &&
    speakerIn(`${lead}${FILLER.pinpoint}${rest}`, nearest) === 'another'
  );
}

/** Whether the words between a case's name and a pinpoint, and those after it, keep to that case. */
function keepsTo(lead: string, rest: string): boolean {
  const sentences = sentencesOf(`${lead}P`);
  const holds = sentences.length === 1 ? [...lead.matchAll(HOLDS)].at(-1)?.index : 0;
  if (
    OTHER_SOURCE.test(lead.slice(holds)) ||
    /\b(?:above|below)\b/.test(lead) ||
    AS_SAID_IN.test(lead.slice(-30)) ||
    ANSWERS.test(lead.slice(-20))
  )
    return false;
  if (SAME_JUDGMENT.test(rest)) return true;
  if (POINTS_AWAY.test(rest) || lead.includes(FILLER.note)) return false;
  if (ON_THE_NEXT_LINE.test(lead)) return true;
  if (sentences.length === 1) return !/\n\W*$/.test(lead) || /\w\n$/.test(lead);
  const own = `${sentences.at(-1)} ${firstSentenceOf(rest)}`;
  return sentences.length === 2
    ? COURT_SPEAKS.test(own) || (POINTS_TO.test(lead) && !lead.includes('\n'))
    : own.search(HOLDS) >= 0 && !COURT_BELOW.test(lead);
}

/** A later paragraph that neither speaks of a judgment nor cites in brackets means the paper's own numbers. */
function isInAnotherPoint(lead: string, rest: string): boolean {
  const [, ...later] = lead.split(/(?<=\.)\n\n/);
  const point = later.at(-1);
  return point !== undefined && !/[([]\s?(?:\w+\s)?$/.test(point) && !OF_A_CASE.test(`${point} ${rest}`);
}

const isWhereItWasHandled = (text: string, mention: Mention, { start, end }: Span): boolean =>
  (end <= mention.end || start - mention.end <= ', in '.length) &&
  text.startsWith(' in ', start - ' in '.length) &&
  !SAME_JUDGMENT.test(text.slice(end, end + 60)) &&
  TAKES_AN_OBJECT.test(text.slice(Math.max(0, mention.start - LONGEST_NAMING), mention.start));

/** Tells whose each pinpoint is. `own` is the text with its quotations and mentions overwritten. */
export function attributePinpoints(
  { text, own }: { text: string; own: string },
  pinpoints: FoundPinpoint[],
  mentions: Mention[],
  paragraphs: Paragraph[],
): Map<FoundPinpoint, Whose> {
  const indexAt = (at: number): number => lastAtMost(mentions, ({ start }) => start, at);

  /** A footnote that gives only a place is about the case that its sentence names. */
  const atItsMark = ({ start, end }: Span): Mention | undefined => {
    const note = paragraphAt(paragraphs, start);
    if (note?.markedAt === undefined || start - note.start > 20 || note.end - end > 2) return undefined;
    const mention = mentions[indexAt(note.markedAt - 1)];
    if (!mention || note.markedAt - mention.end > REACH) return undefined;
    const lead = text.slice(mention.end, note.markedAt);
    const isItsOwn = ONLY_A_PLACE.test(text.slice(note.start, start)) && sentencesOf(lead).length === 1;
    return isItsOwn && keepsTo(lead, '') ? mention : undefined;
  };

  /** The case in whose citation, row or name a pinpoint stands. */
  const citedWith = (pin: FoundPinpoint, before?: Mention, after?: Mention): Mention | undefined => {
    const { start, end, row } = pin;
    if (before && end <= before.end) return before;
    if (row) return [before, after].find((each) => each && each.start >= row.start && each.start < row.end);
    if (after && after.start - end < LONGEST_NAMING) {
      const gap = text.slice(end, after.start);
      const opens = /(?:^|[.\n]\s?)(?:In )?$/.test(text.slice(Math.max(0, start - 6), start));
      const holds = text.slice(after.end, after.end + 30).search(HOLDS) >= 0;
      if (LEADS_TO_NAME.test(gap) || (opens && holds && BEFORE_ITS_CASE.test(gap))) return after;
    }
    const noted = atItsMark(pin);
    if (noted || !before || start - before.end > REACH) return noted;
    const lead = text.slice(before.end, start);
    if (IBID.test(lead)) return before.citedBy ?? before;
    return NO_WORDS.test(lead) && (isAloneOnItsLine(text, pin) || keepsTo(lead, text.slice(end, end + 60)))
      ? before
      : undefined;
  };

  /** The case that the pinpoint's own sentence goes on to name, or else the last before it or its note's mark. */
  const nearestTo = ({ start, end, places }: FoundPinpoint, before?: Mention, after?: Mention): Mention[] => {
    const gap = after && after.start - end < 2 * LONGEST_NAMING ? text.slice(end, after.start) : '.\n\n';
    const leadsOn = after && sentencesOf(`${gap}P`).length === 1 && !/[;\n]/.test(gap);
    const note = paragraphAt(paragraphs, start);
    if (note?.markedAt !== undefined && (before?.start ?? -1) < note.start) {
      const isAlone = start - note.start < REACH && ONLY_A_PLACE.test(text.slice(note.start, start));
      return leadsOn ? [after] : isAlone ? caseAtMark(paragraphs, mentions, start) : [];
    }
    const lead = before && start - before.end <= FURTHEST ? own.slice(before.end, start) : undefined;
    const isInSentence = lead !== undefined && sentencesOf(`${lead}P`).length === 1;
    if (leadsOn && (!isInSentence || OF_SOMETHING.test(gap))) return [after];
    if (!before || lead === undefined) return [];
    if (isInAnotherPoint(lead, firstSentenceOf(own.slice(end, end + LONGEST_NAMING)))) return [];
    // Most pages that a paper cites are its own record's.
    const hasMovedOn =
      NEW_PARAGRAPH.test(lead) || OTHER_SOURCE.test(lead) || OF_SOMETHING.test(text.slice(end, end + 9));
    return places[0]?.unit === 'page' && !isInSentence && hasMovedOn ? [] : [before.citedBy ?? before];
  };

  let last: { end: number; whose: Whose } | undefined;
  const ownerOf = (pin: FoundPinpoint): Whose => {
    const { start, end } = pin;
    const at = indexAt(start);
    const [before, after] = [mentions[at], mentions[at + 1]];
    if (before && isWhereItWasHandled(text, before, pin)) return perhaps([before]);
    const cited = citedWith(pin, before, after);
    if (cited) return oneOf([cited]);
    // A pinpoint among quoted words is compared with them.
    if (pin.row || own[start] !== FILLER.pinpoint) return perhaps([]);
    if (
      last?.whose.kind === 'another' &&
      start - last.end < 20 &&
      SAME_SOURCE.test(text.slice(last.end, start))
    )
      return ANOTHERS;
    const lead = lastSentenceOf(own.slice(Math.max(0, start - REACH), start + 1)).slice(0, -1);
    const rest = firstSentenceOf(own.slice(end, end + 2 * LONGEST_NAMING));
    const speaker = speakerIn(lead + FILLER.pinpoint, before);
    if (isOfAnother(lead, rest, speaker, before)) return ANOTHERS;
    const isNear =
      before &&
      start - before.end <= REACH &&
      (lead.includes(FILLER.citation) ||
        SAME_JUDGMENT.test(rest) ||
        !isInAnothersStory(text, before, lead + rest));
    if (isNear && speaker !== 'doubtful' && keepsTo(own.slice(before.end, start), text.slice(end, end + 60)))
      return oneOf([before]);
    return perhaps(nearestTo(pin, before, after));
  };

  return new Map(
    pinpoints.map((pin) => {
      last = { end: pin.end, whose: ownerOf(pin) };
      return [pin, last.whose];
    }),
  );
}
