import { lastAtMost } from '#documents/layout/running-text';
import { courtOfCitation } from '../citations/citation.js';
import { outside, pattern, type Span } from '../text/patterns.js';
import { AND_THE_NEXT, COURT_SPEAKS, OTHER_SOURCE, sentencesOf } from './attribution.js';
import type { Mention } from './find-mentions.js';
import type { Note } from './footnotes.js';
import { FILLER } from './particulars.js';

const ENACTMENT =
  /\b(?:sections?|articles?|rules?|regulations?|proviso|provisions?|act|code|schedule|explanation)\b/i;
const SETS_OUT =
  /\b(?:reads?|provides|says|states|defines|runs|requires|stipulates|is as|extracted|reproduced|quoted|set out)\b/i;
const PARTY_SPEAKS =
  /\b(?:petitioner|respondent|appellant|accused|plaintiff|defendant|complainant|applicant|client|officer|counsel|he|she)s?\s(?:\w+\s)?(?:said|says|stated?|states|wrote|told|replied|admitted|alleged?|alleges|pleaded|averred)\b/i;
const PRAYS = /\bmay (?:\w+ )?be pleased to\b|\bprayed that\b/i;
const HOLDS = pattern('gi')`
  \b(?:held|holds|observed|observations|opined|ruled|laid\sdown|lordships|to\s(?:hold|observe)|
  (?:court|bench)\s(?:\w+\s){0,2}(?:said|stated|noted|explained|wrote|declared|concluded))\b`;
const GOES_ON = /^\W*(?:it|they|(?:the|this) (?:court|bench))\s(?:went on|further|also|then|added)\b/i;
const RELEVANT_PART =
  /\b(?:(?:relevant|said|following|operative)\s(?:para|portion|passage|extract|part|observation)|(?:judge?ment|decision)\b)/i;
const COURT_BELOW =
  /\b(?:High Court|Tribunal|Commission|Forum|NCLA?T|Single Judge|(?:Trial|Sessions|Appellate) Court|impugned)\b/i;
const CREDITS_NEXT = /^[^\w\n]{0,3}[ ,:([-]{0,3}(?:\n{1,2}[([-] ?)?(?:(?:see|per|vide|as held in|in)\s)?$/i;
/** The punctuation between a quotation's introduction and its first word. */
const OPENING_MARKS = /[^\w\p{Cc}]{0,9}\s{0,2}\W{0,3}(?:(?<=\n\W?)\d{1,3}(?:\.\d{1,2})*\.\s)?$/u;
const LONGEST_OPENING = 40;
const OPENS_NEXT = /\sIn\s$|^\W\.\s$/;
/** How far a case's name can stand from its words, when the paragraph is about that case. */
const REACH = 1500;
const NEARBY_SENTENCES = 3;
const NEW_PARAGRAPH = /\n\s?\d{1,3}\.\s/;
/** As in “Q”, said this Court in A. */
const SAID_IN = /\b(?:said|held|observed|judge?ment|decision)\s(?:[^.]{0,40}\s)?in\s(?:the case of\s)?$/;
const RELIES = /\b(?:reli(?:ance|es|ed)|rely|see|refer\w*|vide|held|support\w*)\b/i;
/** What is indented like the quotation above it, after that one's closing mark, may be the author's own. */
const AFTER_THE_CLOSE = /^\.?”\.?[\s>]+$/;
const LONGEST_TRAIL = 120;
/** How many of the cases that are named together may be a quotation's source. */
const MOST_TOGETHER = 4;

/** With `uncertain`, the text only suggests that it is from this case. */
export type Attributed = Span & { uncertain?: true };

/** The case that a quotation is from, or else the cases that it may be from. */
type Source = Mention | Mention[];

/** Whether a sentence brings in the words of a statute, a party or a document. The last speaker in it counts. */
function namesAnotherSource(sentence: string): 'speaks' | 'is_named' | undefined {
  const holds = [...sentence.matchAll(HOLDS)].at(-1);
  const rest = sentence.slice(holds?.index ?? 0);
  const enactment = ENACTMENT.exec(rest);
  if (enactment && SETS_OUT.test(rest.slice(enactment.index, enactment.index + 120))) return 'speaks';
  if (PARTY_SPEAKS.test(rest) || PRAYS.test(rest)) return 'speaks';
  return !holds && OTHER_SOURCE.test(sentence) ? 'is_named' : undefined;
}

const isOfSupremeCourt = ({ citations, court }: Mention): boolean =>
  [court, ...citations.map(({ parts }) => parts && courtOfCitation(parts))].every(
    (each) => !each || each.id === 'supreme_court',
  );

/** Whether the last of these sentences, which follow a mention, still speaks of its judgment. */
function staysWith(mention: Mention, sentences: string[], lead: string): boolean | 'perhaps' {
  const sentence = sentences.at(-1) ?? '';
  if (sentences.length === 1) return true;
  if ((COURT_BELOW.test(sentence) && isOfSupremeCourt(mention)) || /\bimpugned\b/.test(lead)) return false;
  const isSure =
    sentence.search(HOLDS) >= 0 || RELEVANT_PART.test(sentence) || sentence.includes(FILLER.pinpoint);
  if (sentences.length > NEARBY_SENTENCES) return isSure && !NEW_PARAGRAPH.test(lead);
  if (isSure || OTHER_SOURCE.test(lead)) return isSure;
  return COURT_SPEAKS.test(sentence) || GOES_ON.test(sentence) || (!NEW_PARAGRAPH.test(lead) && 'perhaps');
}

/** Whether the words between a quotation and the next case's name give that case as its source. */
function credits(trail: string, quoted: string): boolean | 'perhaps' {
  if (trail.length < LONGEST_OPENING && CREDITS_NEXT.test(trail)) return !OPENS_NEXT.test(trail);
  if (trail.length > LONGEST_TRAIL || NEW_PARAGRAPH.test(trail) || OTHER_SOURCE.test(trail)) return false;
  const sentences = sentencesOf(`${quoted.slice(-2)}${trail}P`).length;
  return (sentences === 1 && SAID_IN.test(trail)) || (sentences <= 2 && RELIES.test(trail) && 'perhaps');
}

/** The last footnote whose mark lies in a stretch of the text. */
function notedWithin(notes: Note[], from: number, to: number): Note | undefined {
  const note = notes[lastAtMost(notes, ({ markedAt }) => markedAt, to)];
  return note && note.markedAt >= from ? note : undefined;
}

/** The cases that are named in one breath, as in "A, B and C", up to the one at `last`. */
function namedTogether(text: string, mentions: Mention[], last: number): Mention[] {
  const near = mentions.slice(Math.max(0, last + 1 - MOST_TOGETHER), last + 1);
  const opens = (mention: Mention, at: number): boolean =>
    !AND_THE_NEXT.test(text.slice(near[at - 1]?.end ?? mention.start, mention.start));
  return near.slice(near.findLastIndex(opens));
}

/** Assigns each quotation to the case that it is taken from. A case named inside a quotation is not its source. */
export function attributeQuotations(
  text: string,
  quotations: Span[],
  mentions: Mention[],
  notes: Note[],
): Map<Mention, Attributed[]> {
  const speakers = outside(mentions, quotations);
  let last: { end: number; source: Source } = { end: 0, source: [] };

  const namedAt = (at: number, sentence: string): Source => {
    const [previous, before] = [speakers[at - 1], speakers[at]];
    if (/\bformer\b/.test(sentence)) return previous ?? [];
    if (!before || before.citedBy) return before?.citedBy ?? [];
    const together = /\b(?:latter|where(?:in)?|which)\b/.test(sentence)
      ? []
      : namedTogether(text, speakers, at);
    return together.length > 1 ? together : before;
  };

  const sourceOf = ({ start, end }: Span, nextQuotation: number): Source => {
    const at = lastAtMost(speakers, (mention) => mention.start, start);
    const [before, after] = [speakers[at], speakers[at + 1]];
    if (before && start < before.end) return [];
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
    const speaker = noted?.mentions[0] ?? (continues ? last.source : namedAt(at, sentence));
    const earlier = start - from > REACH || lead.includes(FILLER.note) ? [] : speaker;
    const [first] = [earlier].flat();
    const introduced =
      sentences.length === 1 && !continues && first && !/^\.\s/.test(text.slice(from, from + 2));
    const another = namesAnotherSource(sentence);
    if (another === 'speaks') return [];
    const mayBeTheCourt =
      sentences.length <= NEARBY_SENTENCES &&
      /\b(?:court|bench)\b/i.test(sentence) &&
      !COURT_BELOW.test(sentence);
    if (another) return introduced || mayBeTheCourt ? [earlier].flat() : [];

    const source = notedWithin(notes, end - 1, end + 3)?.mentions[0];
    if (source && !source.annotates) return source;
    const credited =
      after && after.start < nextQuotation && credits(text.slice(end, after.start), text.slice(start, end));
    if (after && credited === true && !introduced) return after;
    const isStray = continues && AFTER_THE_CLOSE.test(text.slice(last.end, Math.min(start, last.end + 20)));
    const stays = first && (isStray ? 'perhaps' : staysWith(first, sentences, lead));
    return stays === true ? earlier : [stays ? earlier : [], after && credited ? after : []].flat();
  };

  const attributed = new Map<Mention, Attributed[]>(mentions.map((mention) => [mention, []]));
  for (const [index, quotation] of quotations.entries()) {
    const source = sourceOf(quotation, quotations[index + 1]?.start ?? Infinity);
    last = { end: quotation.end, source };
    if (!Array.isArray(source)) attributed.get(source)?.push(quotation);
    else for (const mention of source) attributed.get(mention)?.push({ ...quotation, uncertain: true });
  }
  return attributed;
}
