import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { groupBy } from '../text/group-by.js';
import { overlay, type Span } from '../text/patterns.js';
import { type Paper, paragraphAt } from '../text/paper.js';
import { sentencesOf } from '../text/sentences.js';
import { couldBeParallel, type Mention } from './find-mentions.js';
import { nameAt } from './found-name.js';
import { BRINGS_IN_A_CASE, shortNameBefore } from './short-names.js';

/** How far before a mark at the end of its sentence a name can stand. */
const REACH = 400;
/** A footnote that opens with these words cites something other than the case at its mark. */
const POINTS_ELSEWHERE =
  /\b(?:also|cf|compare|contra|but|(?:overrul|revers|affirm|follow|approv|distinguish|rel[iy]|quot)\w*|citing)\b/i;
const AT_THE_NAME =
  /^[^\p{L}\0]*(?:(?:\([^()]*\)|(?:['’]s )?case|and (?:others|another|ors|anr))[^\p{L}\0]*)?$/iu;

const OPENS_A_PHRASE = /(?:\b(?:on|also|and)|[,;:.(]|^)\s?$/i;

export interface Note extends Paragraph {
  markedAt: number;
  mentions: Mention[];
}

/** Where the marks of footnotes stood, in order. */
export const noteMarks = ({ paragraphs }: Paper): number[] =>
  paragraphs.flatMap(({ markedAt }) => markedAt ?? []).sort((a, b) => a - b);

/** The character before each footnote. */
export const noteOpenings = ({ paragraphs }: Paper): Span[] =>
  paragraphs.flatMap(({ role, start }) =>
    role === 'footnote' && start > 0 ? { start: start - 1, end: start } : [],
  );

/** The footnotes that have a mark and mention a decision, in the order of their marks. */
export function notesWith(mentions: Mention[], { paragraphs }: Paper): Note[] {
  const byParagraph = groupBy(mentions, ({ start }) => paragraphAt(paragraphs, start));
  return [...byParagraph]
    .flatMap(([note, own]) =>
      note?.markedAt === undefined ? [] : { ...note, markedAt: note.markedAt, mentions: own },
    )
    .sort((a, b) => a.markedAt - b.markedAt);
}

/** Adds "Gian Singh" where only the citation in its footnote shows that it names a case. */
export function withNamesAtMarks(text: string, mentions: Mention[], notes: Note[]): Mention[] {
  const named = notes.flatMap(({ markedAt, start, mentions: [first] }, index): Mention[] => {
    if (!first || first.name || /\p{L}/u.test(text.slice(start, first.start))) return [];
    const last = mentions[lastAtMost(mentions, ({ start }) => start, markedAt - 1)];
    if (last && AT_THE_NAME.test(text.slice(Math.max(last.end, markedAt - REACH), markedAt))) return [];
    const end =
      markedAt - (/[\s.,;:’”)]*$/.exec(text.slice(Math.max(0, markedAt - 4), markedAt))?.[0].length ?? 0);
    const name = shortNameBefore(text, end, Math.max(last?.end ?? 0, notes[index - 1]?.markedAt ?? 0));
    const before = name ? text.slice(Math.max(0, name.start - 30), name.start).replace(/[‘“]$/, '') : '';
    return name && (BRINGS_IN_A_CASE.test(before) || OPENS_A_PHRASE.test(before))
      ? [{ ...name, name: nameAt(text, name, true), citations: [] }]
      : [];
  });
  return overlay(mentions, named);
}

/** The mention of which a note gives the citation: the one at its mark, or the last of that sentence. */
function annotated(text: string, note: Note, mentions: Mention[], floor: number): Mention | undefined {
  const [first] = note.mentions;
  const mention = mentions[lastAtMost(mentions, ({ start }) => start, note.markedAt - 1)];
  if (!first || !mention || note.markedAt - mention.end > REACH) return undefined;
  if (POINTS_ELSEWHERE.test(text.slice(note.start, first.start))) return undefined;
  const gap = text.slice(mention.end, note.markedAt);
  const agrees = mention.citations.every((own) =>
    first.citations.every((other) => couldBeParallel(own, other)),
  );
  if (AT_THE_NAME.test(gap)) return agrees ? mention : undefined;
  const isFree = mention.citations.length === 0 && floor <= mention.start && !first.name;
  return isFree && sentencesOf(gap).length === 1 ? mention : undefined;
}

/**
 * The mentions in the order in which a reader meets them, with a footnote's at its mark. The first in a note
 * is tied to the mention that the note is about.
 */
export function inReadingOrder(text: string, mentions: Mention[], notes: Note[]): Mention[] {
  const places = new Map<Mention, number>();
  for (const [index, note] of notes.entries()) {
    for (const mention of note.mentions) places.set(mention, note.markedAt - 0.5);
    const [first] = note.mentions;
    if (first) first.annotates = annotated(text, note, mentions, notes[index - 1]?.markedAt ?? 0);
  }
  return mentions.toSorted((a, b) => (places.get(a) ?? a.start) - (places.get(b) ?? b.start));
}
