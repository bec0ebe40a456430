import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { outside, pattern, type Span } from '../text/patterns.js';
import {
  AND_THE_NEXT,
  COURT_BELOW,
  COURT_SPEAKS,
  HOLDS,
  LONGEST_OPENING,
  OPENING_MARKS,
  OTHER_SOURCE,
  sentenceBefore,
  sentencesOf,
} from './attribution.js';
import { citedIn, credits, heldLater, laterInSentence, MOST_TOGETHER, notedWithin } from './credits.js';
import type { Mention } from './find-mentions.js';
import type { Passage } from './find-quotations.js';
import type { Note } from './footnotes.js';
import { namesAnotherSource, NEARBY_SENTENCES, NEW_PARAGRAPH, pointsBack, staysWith } from './lead-ins.js';
import { FILLER } from './particulars.js';

const SOMEONE_SPEAKS = pattern('i')`${COURT_SPEAKS}|\bquote\b|\bwords\sof\b`;
const PART_OF_CASE =
  /\b(?:para\w*|portions?|passages?|extracts?) (?:of|from) (?:the (?:judge?ment|decision) in )?$/i;
/** As in "In A the Court distinguished B and held". */
const AND_HELD = /^\W{1,3}and (?:\w+ )?(?:held|observed|said|ruled)\b/;
/** How far a case's name can stand from its words, when the paragraph is about that case. */
const REACH = 1500;
const LONGEST_ASIDE = 300;
/** What is indented like the quotation above it, after that one's closing mark, may be the author's own. */
const AFTER_THE_CLOSE = /^\.?”\.?[\s>]+$/;
/** Room for a paragraph's number and a mark. */
const LONGEST_LABEL = 12;

/** With `uncertain`, the text only suggests that it is a quotation from these cases. */
export type Attributed = Passage & { sources: Mention[]; uncertain?: true };

/** The case that a quotation is from, or else the cases that it may be from. */
type Source = Mention | Mention[];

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
  const cellAt = (at: number) => paragraphs[lastAtMost(paragraphs, (each) => each.start, at)];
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
  return { ...passage, end: mention.start - opening[0].length, sources: [mention], uncertain: true };
}

/** Gives each passage the case that it is taken from. A case named inside a quotation is not its source. */
export function attributeQuotations(
  text: string,
  passages: Passage[],
  mentions: Mention[],
  { notes, paragraphs }: { notes: Note[]; paragraphs: Paragraph[] },
): Attributed[] {
  const quotations = passages.filter(({ form }) => form === 'quoted');
  const speakers = outside(mentions, quotations);
  let last: { end: number; source: Source } = { end: 0, source: [] };

  const namedAt = (at: number, sentence: string): Source => {
    const [previous, before] = [speakers[at - 1], speakers[at]];
    if (/\bformer\b/.test(sentence)) return previous ?? [];
    if (!before || before.citedBy) return before?.citedBy ?? [];
    const together = namedTogether(text, speakers, at);
    const [outer, [first = before]] = [speakers[at - together.length], together];
    const isAfterAside =
      outer &&
      AND_HELD.test(sentence) &&
      first.start - outer.end < LONGEST_ASIDE &&
      sentencesOf(text.slice(outer.end, first.start)).length === 1;
    if (isAfterAside) return outer.citedBy ?? outer;
    if (/\b(?:latter|where(?:in)?|which)\b/.test(sentence)) return before;
    return together.length > 1 ? together : before;
  };

  /** After the words of a statute, "it then held" goes back to the case. */
  const resumed = (before: Mention | undefined, start: number, sentence: string): Source => {
    if ([last.source].flat().length > 0 || !before || start - before.end > REACH) return last.source;
    const since = text.slice(before.end, start);
    const hasMovedOn = NEW_PARAGRAPH.test(since) || COURT_BELOW.test(since) || OTHER_SOURCE.test(since);
    return !hasMovedOn && sentence.search(HOLDS) >= 0 ? [before] : [];
  };

  const sourceOf = (passage: Span): Source => {
    const { start, end } = passage;
    const nextQuotation =
      quotations[lastAtMost(quotations, (each) => each.start, start) + 1]?.start ?? Infinity;
    const at = lastAtMost(speakers, (mention) => mention.start, start);
    const [before, after] = [speakers[at], speakers[at + 1]];
    if (before && start < before.end) return [];
    const tabled = inItsRow(paragraphs, passage, [before, after]);
    if (tabled) return tabled;
    const continues = last.end > (before?.end ?? 0);
    const floor = continues ? last.end : (before?.end ?? 0);
    const noted = notedWithin(notes, floor && floor + 3, start);
    const from = noted?.markedAt ?? floor;
    const marksFrom = Math.max(from, start - LONGEST_OPENING);
    const lead =
      text.slice(Math.max(from, start - REACH), marksFrom) +
      text.slice(marksFrom, start).replace(OPENING_MARKS, '');
    const sentences = sentencesOf(lead);
    const sentence = sentences.at(-1) ?? '';
    const speaker =
      noted?.mentions[0] ?? (continues ? resumed(before, start, sentence) : namedAt(at, sentence));
    const isFar = start - from > REACH;
    const earlier =
      lead.includes(FILLER.note) || (isFar && !pointsBack(sentence, start - from)) ? [] : speaker;
    const [first] = [earlier].flat();
    const introduced =
      sentences.length === 1 && !continues && first && !/^\.\s/.test(text.slice(from, from + 2));
    const another = namesAnotherSource(sentence, lead);
    if (another === 'speaks') {
      const isOfCase =
        introduced && PART_OF_CASE.test(text.slice(Math.max(0, first.start - 60), first.start));
      const isHeld =
        first && sentenceBefore(text, start).search(HOLDS) >= 0 && staysWith(first, sentences, lead);
      if (isOfCase || isHeld) return [earlier].flat();
      return heldLater(text, passage, after, nextQuotation);
    }
    const mayBeTheCourt =
      sentences.length <= NEARBY_SENTENCES &&
      /\b(?:court|bench)\b/i.test(sentence) &&
      !COURT_BELOW.test(sentence);
    if (another && (introduced || mayBeTheCourt) && first) return [earlier].flat();
    const credited =
      after && after.start < nextQuotation && credits(text.slice(end, after.start), text.slice(start, end));
    const inNote = citedIn(text, notedWithin(notes, end - 1, end + 3));
    if (another)
      return after && credited === true
        ? [after]
        : inNote.length > 0
          ? inNote
          : heldLater(text, passage, after, nextQuotation);
    if (inNote.length > 0) return inNote.length === 1 ? (inNote[0] ?? []) : inNote;
    if (after && credited === true && !introduced) return after;
    const isStray = continues && AFTER_THE_CLOSE.test(text.slice(last.end, Math.min(start, last.end + 20)));
    const stays = first && (isStray ? 'perhaps' : staysWith(first, sentences, lead));
    // One guess is not built on another.
    if (stays === 'perhaps' && continues && Array.isArray(earlier) && sentences.length > NEARBY_SENTENCES)
      return [];
    if (stays === true && !isFar) return earlier;
    const suggested = [stays ? earlier : [], after && credited ? after : []].flat();
    return suggested.length > 0 ? suggested : laterInSentence(text, passage, after, notes);
  };

  return passages.map((passage) => {
    const source = sourceOf(passage);
    const { form, start, end } = passage;
    const isSure = !Array.isArray(source);
    // With neither marks nor a sure source, only a court that speaks makes it a quotation.
    const counts =
      isSure ||
      form === 'quoted' ||
      form === 'apart' ||
      SOMEONE_SPEAKS.test(sentenceBefore(text, start).slice(-60));
    const sources = counts ? [source].flat() : [];
    if (form === 'quoted' || (form === 'apart' && sources.length > 0))
      last = { end, source: form === 'quoted' ? source : sources };
    const credited = sources.length === 0 && creditedWithin(text, passage, mentions);
    return credited || { ...passage, sources, ...(!(isSure && form === 'quoted') && { uncertain: true }) };
  });
}
