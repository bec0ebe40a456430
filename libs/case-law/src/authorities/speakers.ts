import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { paragraphAt } from '../text/paper.js';
import { outside, pattern, type Span } from '../text/patterns.js';
import { sentencesOf } from '../text/sentences.js';
import {
  AND_THE_NEXT,
  COURT_SPEAKS,
  HOLDS,
  isInAnothersStory,
  LONGEST_OPENING,
  NEW_PARAGRAPH,
  OPENING_MARKS,
  OTHER_SOURCE,
  sentenceBefore,
} from './attribution.js';
import {
  caseAtMark,
  citedIn,
  credits,
  heldLater,
  laterInSentence,
  MOST_TOGETHER,
  notedWithin,
} from './credits.js';
import type { Mention } from './find-mentions.js';
import type { Passage } from './find-quotations.js';
import type { Note } from './footnotes.js';
import { namesCourtBelow, ownWords, type Speaker, speakerIn } from './lead-ins.js';
import { FILLER } from './particulars.js';
import { ANOTHERS, casesOf, oneOf, perhaps, type Whose } from './whose.js';

const SOMEONE_SPEAKS = pattern('i')`${COURT_SPEAKS}|\bquote\b|\bwords\sof\b`;
const GOES_ON = /\b(?:went on|further|also|then|added)\b/i;
const SAME_SUBJECT = /^\W*(?:it|s?he|they)\s(?!is|was|has been)/i;
const PINNED = pattern('u')`^[^\p{L}\n]{0,5}${FILLER.pinpoint}`;
const OF_A_JUDGMENT = pattern('i')`${FILLER.pinpoint}|\b(?:para|observation|judge?ment|decision)`;
const THAT_JUDGMENT =
  /\b(?:afore\w+|said|above\w*|same|that) (?:judge?ment|decision|ruling|authority|case)\b|\btherein\b/i;
/** As in "In A the Court distinguished B and held". */
const AND_HELD = /^\W{1,3}and (?:\w+ )?(?:held|observed|said|ruled)\b/;
/** How far a case's name can stand from its words, when the paragraph is about that case. */
const REACH = 1500;
/** The same, when a court is said to speak. */
const LONGEST_DISCUSSION = 4000;
const NEARBY_SENTENCES = 3;
const LONGEST_ASIDE = 300;
/** What is indented like the quotation above it, after that one's closing mark, may be the author's own. */
const AFTER_THE_CLOSE = /^\.?”\.?[\s>]+$/;
/** Room for a paragraph's number and a mark. */
const LONGEST_LABEL = 12;

export type Attributed = Passage & { whose: Whose };

/** The cases that are named in one breath, as in "A, B and C", up to the one at `last`. */
function namedTogether(text: string, mentions: Mention[], last: number): Mention[] {
  const near = mentions.slice(Math.max(0, last + 1 - MOST_TOGETHER), last + 1);
  const opens = (mention: Mention, at: number): boolean =>
    !AND_THE_NEXT.test(text.slice(near[at - 1]?.end ?? mention.start, mention.start));
  return near.slice(near.findLastIndex(opens));
}

/** The case in another cell of the table's row, for a quotation that opens its cell. */
function inItsRow(
  paragraphs: Paragraph[],
  { start }: Span,
  near: (Mention | undefined)[],
): Mention | undefined {
  const cellAt = (at: number) => paragraphAt(paragraphs, at);
  const cell = cellAt(start);
  if (cell?.row === undefined || start - cell.start > LONGEST_LABEL) return undefined;
  return near.find((mention) => mention && cellAt(mention.start)?.row === cell.row);
}

/** A block with no marks may end with its source in brackets. This is the block without it. */
function creditedWithin(text: string, passage: Passage, mentions: Mention[]): Attributed | undefined {
  const mention = mentions[lastAtMost(mentions, ({ start }) => start, passage.end)];
  if (!mention || mention.start <= passage.start || mention.end > passage.end) return undefined;
  const opening = /\s[([-] ?(?:see |per )?$/i.exec(text.slice(Math.max(0, mention.start - 8), mention.start));
  if (!opening || /\p{L}/u.test(text.slice(mention.end, passage.end))) return undefined;
  return { ...passage, end: mention.start - opening[0].length, whose: perhaps([mention]) };
}

const mayBeCourts = (speaker: Speaker, sentence: string): boolean =>
  speaker === 'court' || speaker === 'same' || sentence.search(HOLDS) >= 0;

/** Whether the last of the sentences that follow a case, or its last quotation, plainly still speaks for it. */
function staysWithCase(text: string, mention: Mention, speaker: Speaker, lead: string): boolean {
  const sentences = sentencesOf(lead);
  const sentence = sentences.at(-1) ?? '';
  if (sentences.length === 1) return speaker !== 'doubtful';
  if (speaker !== 'court' && speaker !== 'same') return false;
  const holds = sentence.search(HOLDS);
  const upToVerb = lead.slice(0, holds < 0 ? undefined : holds - sentence.length);
  // Once a court below has been named, "the Court" and "it" may be that one.
  if (namesCourtBelow(upToVerb, mention) || isInAnothersStory(text, mention, sentence)) return false;
  const isNear = sentences.length <= NEARBY_SENTENCES;
  if (holds >= 0 || (speaker === 'court' && OF_A_JUDGMENT.test(sentence)))
    return isNear || !NEW_PARAGRAPH.test(lead);
  return (
    isNear &&
    !OTHER_SOURCE.test(upToVerb.slice(0, -sentence.length)) &&
    (speaker === 'court' || GOES_ON.test(sentence))
  );
}

/** Tells whose each passage is. A case named inside a quotation is not its source. */
export function attributeQuotations(
  text: string,
  passages: Passage[],
  mentions: Mention[],
  { notes, paragraphs }: { notes: Note[]; paragraphs: Paragraph[] },
): Attributed[] {
  const quotations = passages.filter(({ form }) => form === 'quoted');
  const speakers = outside(mentions, quotations);
  const own = ownWords(text, quotations, speakers);
  let last: { end: number; whose: Whose; sentence: string } = { end: 0, whose: perhaps([]), sentence: '' };
  /** The end of the last words that were plainly a court's. A guess does not carry a case's reach further. */
  let discussedTo = 0;

  const namedAt = (at: number, sentence: string): Whose => {
    const [previous, before] = [speakers[at - 1], speakers[at]];
    if (!before) return perhaps([]);
    if (/\bformer\b/.test(sentence) && previous) return oneOf([previous]);
    if (before.citedBy) return oneOf([before.citedBy]);
    const together = namedTogether(text, speakers, at);
    const [outer, [first = before]] = [speakers[at - together.length], together];
    const isAfterAside =
      outer &&
      AND_HELD.test(sentence) &&
      first.start - outer.end < LONGEST_ASIDE &&
      sentencesOf(text.slice(outer.end, first.start)).length === 1;
    if (isAfterAside) return oneOf([outer.citedBy ?? outer]);
    return oneOf(
      /\b(?:latter|where(?:in)?|which)\b/.test(sentence) || together.length === 0 ? [before] : together,
    );
  };

  /** Whether words go on from another's. A statute holds nothing, so "it then held" goes back to the case. */
  const goesOnFromAnother = (speaker: Speaker, sentence: string, lead: string): boolean => {
    const count = sentencesOf(lead).length;
    if (!/\p{L}{4}/u.test(lead)) return true;
    const mayHold = sentence.search(HOLDS) < 0 || last.sentence.search(HOLDS) >= 0;
    return (
      speaker === 'same' && SAME_SUBJECT.test(sentence) && count <= 2 && mayHold && !NEW_PARAGRAPH.test(lead)
    );
  };

  const sourceOf = (passage: Span, sentence: string, speaker: Speaker): Whose => {
    const { start, end } = passage;
    const nextQuotation =
      quotations[lastAtMost(quotations, (each) => each.start, start) + 1]?.start ?? Infinity;
    const at = lastAtMost(speakers, (mention) => mention.start, start);
    const [before, after] = [speakers[at], speakers[at + 1]];
    if (before && start < before.end) return perhaps([]);
    const tabled = inItsRow(paragraphs, passage, [before, after]);
    if (tabled) return oneOf([tabled]);

    const continues = last.end > (before?.end ?? 0);
    const floor = continues ? last.end : (before?.end ?? 0);
    const noted = notedWithin(notes, floor && floor + 3, start);
    const from = noted?.markedAt ?? floor;
    const marksFrom = Math.max(from, start - LONGEST_OPENING);
    const lead =
      text.slice(Math.max(from, start - REACH), marksFrom) +
      text.slice(marksFrom, start).replace(OPENING_MARKS, '');
    const sentences = sentencesOf(lead);
    const named = namedAt(at, continues ? '' : (sentences.at(-1) ?? ''));
    const [inNoteBefore] = noted?.mentions ?? [];
    const carried = casesOf(last.whose).length > 0 ? last.whose : perhaps(casesOf(named));
    const earlier = inNoteBefore ? oneOf([inNoteBefore]) : continues ? carried : named;

    const trail = after && after.start < nextQuotation ? text.slice(end, after.start) : undefined;
    const credited = trail !== undefined && credits(trail, text.slice(start, end));
    const later = after && credited ? [after] : [];
    const inNote = citedIn(text, notedWithin(notes, end - 1, end + 3));
    const followsAnother = continues && !noted && last.whose.kind === 'another';
    if (speaker === 'another' || (followsAnother && goesOnFromAnother(speaker, sentence, lead))) {
      // A paper that cites a case for the words claims that the case has them, whoever spoke them first.
      const cited = [inNote, credited === true ? later : [], heldLater(text, passage, after, nextQuotation)];
      const cases = cited.find((each) => each.length > 0);
      return cases ? perhaps(cases) : ANOTHERS;
    }

    const surely = (whose: Whose): Whose => (speaker === 'doubtful' ? perhaps(casesOf(whose)) : whose);
    const isIntroduced =
      before && sentences.length === 1 && !continues && !/^\.\s/.test(text.slice(from, from + 2));
    if (inNote.length > 0) return surely(oneOf(inNote));
    if (credited === true && !isIntroduced) return surely(oneOf(later));

    const distance = start - Math.max(before?.end ?? 0, noted?.markedAt ?? 0, discussedTo);
    const isCourts = mayBeCourts(speaker, sentence);
    const isNear = distance <= (isCourts ? LONGEST_DISCUSSION : REACH) || THAT_JUDGMENT.test(sentence);
    const following = later.length > 0 ? later : laterInSentence(text, passage, after, notes);
    // The case that the note before this one names is not this note's.
    if (lead.includes(FILLER.note))
      return perhaps(following.length > 0 ? following : caseAtMark(paragraphs, speakers, start));
    const cases = isNear ? casesOf(earlier) : [];
    const isStray = continues && AFTER_THE_CLOSE.test(text.slice(last.end, Math.min(start, last.end + 20)));
    if (cases[0] && distance <= REACH && !isStray && staysWithCase(text, cases[0], speaker, lead))
      return earlier;
    const hasMovedOn = following.length > 0 && !isCourts && NEW_PARAGRAPH.test(lead);
    const nearest = [...(hasMovedOn ? [] : cases), ...following];
    const isNext = after && trail !== undefined && trail.length < LONGEST_ASIDE && !NEW_PARAGRAPH.test(trail);
    return perhaps(nearest.length === 0 && isNext ? [after] : nearest);
  };

  return passages.map((passage) => {
    const { form, start, end } = passage;
    const sentence = sentenceBefore(own, start);
    const pin = PINNED.test(text.slice(end, end + LONGEST_LABEL)) ? FILLER.pinpoint : '';
    const speaker = speakerIn(sentence + pin, speakers[lastAtMost(speakers, (each) => each.start, start)]);
    const source = sourceOf(passage, sentence, speaker);
    // With neither marks nor a sure source, only a court that speaks makes it a quotation.
    const counts =
      source.kind !== 'unclear' ||
      form === 'quoted' ||
      form === 'apart' ||
      passage.likely === 'summary' ||
      passage.likely === 'brief' ||
      SOMEONE_SPEAKS.test(sentence.slice(-60)) ||
      speaker === 'court';
    const whose = counts ? source : perhaps([]);
    const hasCase = casesOf(whose).length > 0;
    if (hasCase && (whose.kind === 'authority' || mayBeCourts(speaker, sentence))) discussedTo = end;
    if (form === 'quoted' || (form === 'apart' && hasCase))
      last = { end, sentence, whose: form === 'quoted' ? whose : perhaps(casesOf(whose)) };
    return (hasCase ? undefined : creditedWithin(text, passage, mentions)) ?? { ...passage, whose };
  });
}
