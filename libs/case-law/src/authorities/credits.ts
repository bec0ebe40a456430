import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { paragraphAt } from '../text/paper.js';
import { pattern, type Span } from '../text/patterns.js';
import { firstSentenceOf, sentencesOf } from '../text/sentences.js';
import { HOLDS, LONGEST_OPENING, NEW_PARAGRAPH, OTHER_SOURCE } from './attribution.js';
import type { Mention } from './find-mentions.js';
import type { Note } from './footnotes.js';

const THAT_PASSAGE =
  /^[^\p{L}]*The (?:above|afore\w+|said)[\w -]{0,12} (?:passage|extract|words|observations?)\b[^.]* in (?:the case of )?$/u;
const CREDITS_NEXT = /^[^\w\n]{0,3}[ ,:([-]{0,3}(?:\n{1,2}[([-] ?)?(?:(?:see|per|vide|as held in|in)\s)?$/i;
const OPENS_NEXT = /\sIn\s$|^\W\.\s$/;
/** As in “Q”, said this Court in A. */
const SAID_IN = /\b(?:said|held|observed|judge?ment|decision)\s(?:[^.]{0,40}\s)?in\s(?:the case of\s)?$/;
const SPOKEN_IN = pattern('i')`${HOLDS}|\b(?:said|stated|explained|words)\b`;
const RELIES = /\b(?:reli(?:ance|es|ed)|rely|see|refer\w*|vide|held|support\w*)\b/i;
const [LONGEST_TRAIL, REST_OF_SENTENCE, BEFORE_ITS_MARK] = [120, 300, 400];
/** How many of the cases that are named together may be a quotation's source. */
export const MOST_TOGETHER = 4;

/** Whether the words between a quotation and the next case's name give that case as its source. */
export function credits(trail: string, quoted: string): boolean | 'perhaps' {
  if (trail.length < LONGEST_OPENING && CREDITS_NEXT.test(trail)) return !OPENS_NEXT.test(trail);
  if (trail.length <= LONGEST_TRAIL && THAT_PASSAGE.test(trail)) return 'perhaps';
  if (trail.length > LONGEST_TRAIL || NEW_PARAGRAPH.test(trail) || OTHER_SOURCE.test(trail)) return false;
  const sentences = sentencesOf(`${quoted.slice(-2)}${trail}P`).length;
  return (sentences === 1 && SAID_IN.test(trail)) || (sentences <= 2 && RELIES.test(trail) && 'perhaps');
}

/** The last footnote whose mark lies in a stretch of the text. */
export function notedWithin(notes: Note[], from: number, to: number): Note | undefined {
  const note = notes[lastAtMost(notes, ({ markedAt }) => markedAt, to)];
  return note && note.markedAt >= from ? note : undefined;
}

/** For a place in a footnote, the case that the text names shortly before that note's mark. */
export function caseAtMark(paragraphs: Paragraph[], mentions: Mention[], at: number): Mention[] {
  const { markedAt } = paragraphAt(paragraphs, at) ?? {};
  if (markedAt === undefined) return [];
  const mention = mentions[lastAtMost(mentions, ({ start }) => start, markedAt - 1)];
  return mention && markedAt - mention.end <= BEFORE_ITS_MARK ? [mention] : [];
}

/** The cases that a footnote lists, unless it only gives the citation of one that the text has named. */
export function citedIn(text: string, note: Note | undefined): Mention[] {
  const cases = note?.mentions.slice(0, MOST_TOGETHER) ?? [];
  const unlisted = cases.findIndex(
    (each, at) => at > 0 && !/^\W{0,2};\s$/.test(text.slice(cases[at - 1]?.end, each.start)),
  );
  return cases[0]?.annotates ? [] : cases.slice(0, unlisted < 0 ? undefined : unlisted);
}

/** It starts at the quotation's last character, which may be the stop that ends the sentence. */
const restOfSentence = (text: string, end: number, limit: number): string =>
  firstSentenceOf(text.slice(end - 1, limit).replace(/\n[^]*/, ''));

/** As in: Section 2 provides that “Q”, as was held in A. */
export function heldLater(text: string, { end }: Span, after: Mention | undefined, limit: number): Mention[] {
  if (!after || after.start > Math.min(limit, end + LONGEST_TRAIL)) return [];
  const rest = restOfSentence(text, end, after.end + LONGEST_OPENING);
  return after.start < end + rest.length && rest.search(HOLDS) >= 0 ? [after] : [];
}

/** With no case before it, a quotation may be from one that the rest of its sentence names, or gives in a note. */
export function laterInSentence(
  text: string,
  passage: Span,
  after: Mention | undefined,
  notes: Note[],
): Mention[] {
  const { end } = passage;
  const rest = restOfSentence(text, end, end + REST_OF_SENTENCE);
  if (OTHER_SOURCE.test(rest)) return heldLater(text, passage, after, Infinity);
  if (after && after.start < end + rest.length)
    return SPOKEN_IN.test(text.slice(end, after.start)) ? [after] : [];
  return citedIn(text, notedWithin(notes, end, end + rest.length + 2));
}
