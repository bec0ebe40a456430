import type { Voice } from '#contracts';
import { spansOf, type Span } from '../text/patterns.js';
import type { FlatText, Placed } from './flat-text.js';

const anyOf = (...patterns: string[]): RegExp => new RegExp(String.raw`\b(?:${patterns.join('|')})`, 'gi');

const PLEA = '(?:submission|contention|argument|plea)s?';
const PARTY =
  '(?:counsel|advocate|appellant|respondent|petitioner|solicitor general|attorney general|ASG|amicus)';
/** Words within one sentence. A full stop after a short word is an abbreviation's. */
const upTo = (most: number): string => String.raw`(?:(?![a-z]{4}\.\s)[^]){0,${most}}?`;

/** A sentence whose subject is counsel tells what counsel said, whatever its verb. */
export const COUNSEL_OPENS = String.raw`(?<=^|\n|[.)] )(?:(?:per contra|on the (?:other hand|contrary)|in (?:reply|response|rejoinder)|however|further|next),? )?(?:(?:Mr|Ms|Mrs|Dr|Shri|Sri|Smt)\b[^,]{2,40},? )?(?:the )?(?:learned|ld\.) (?:(?:senior|sr\.|standing|additional) )*(?:counsel|advocate|solicitor|attorney|ASG|amicus)\b(?!${upTo(160)}\b(?:(?:is|are|was|were) (?:\w+ )?(?:right|correct|justified|directed|heard)|rightly|correctly)\b)`;
/** With these words a court closes its account of the submissions. */
export const HEARD = String.raw`(?:we|I) have (?:\w+ly )?(?:heard|considered|perused|examined|gone through|(?:given|bestowed) (?:our|my))|having (?:\w+ )?(?:heard|considered)|(?<=^|\n|\. )(?:heard (?:the )?learned|(?:our )?(?:analysis|discussion|consideration|findings|reasoning)(?: (?:and|&|of|on|by) [\w ]{3,80})? ?(?::|-?(?=\n|$)))`;
const HEADING = String.raw`(?<=^|\n|\. )(?:rival )?${PLEA}(?: (?:of|by|for|on behalf of) (?:the )?[\w ()/-]{3,40})? ?:?-?(?=\n|$)`;

/** Words that hand the floor to somebody. The last of them before a passage says whose it is. */
const CUES: readonly (readonly [Voice, RegExp])[] = [
  [
    'ARGUMENT',
    anyOf(
      String.raw`(?<!\b(?:rightly|correctly|it is (?:\w+ ){1,2}to) )(?:submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|urge[sd]?|canvassed)(?: before (?:us|me|this Court)| (?:by|on behalf of) ${upTo(80)})?,?(?: inter alia,?)?(?: that\b| as (?:follows|under)|\s?:)`,
      String.raw`${PARTY}s?\b${upTo(120)}\b(?<!\b(?:rightly|correctly) )(?:submits|contend(?:s|ed)|argue[sd]|urge[sd]|would (?:submit|contend|argue|urge)|point(?:s|ed) out that|relie[sd] (?:up)?on|placed reliance)`,
      String.raw`${PLEA}(?: (?:of|by|on behalf of|advanced|raised|made|urged)\b${upTo(100)})?(?: (?:is|was|are|were))?(?: that\b| as (?:follows|under))`,
      String.raw`following ${PLEA}|case of the ${PARTY}s? (?:is |was )?that`,
      String.raw`(?:according to|as per) (?:him|her|them|(?:the )?(?:learned )?(?:senior |standing )?${PARTY})`,
      String.raw`it is submitted|(?<=, )(?:he|she|they|it (?:is|was)) (?:submit(?:s|ted)?|contend(?:s|ed)?|argue[sd]?|urge[sd]?),`,
      String.raw`it was (?:(?:also|further|next|then) )?(?:highlighted|stressed|advanced|asserted|canvassed)\b`,
      COUNSEL_OPENS,
      HEADING,
    ),
  ],
  [
    'COURT_BELOW',
    anyOf(
      String.raw`(?:High Court|trial (?:court|judge)|Tribunal|Single Judge|courts? below|appellate court|Sessions (?:court|judge)) (?:(?:has|had|have|also|further|then) )*(?:held|observed|found|opined|concluded|reasoned|took the view|was of the (?:view|opinion))(?:,? that\b| as (?:follows|under)| thus|\s?:)`,
    ),
  ],
  [
    'COURT',
    anyOf(
      String.raw`(?:we|I)(?:,? (?:are|am|do|have|had|would|must|may|shall|can|cannot|also|therefore|thus|accordingly|however|not|now),?)* (?:hold|held|find|think|see|agree|disagree|accept|approve|reject|conclude|direct|declare|answer|consider(?:ed)?|heard|perused|note|unable|afraid|satisfied|of the (?:\w+ )?(?:view|opinion))\b`,
      String.raw`in (?:our|my) (?:\w+ )?(?:view|opinion|judgment)|(?:seems|appears) to (?:us|me)|having (?:\w+ )?(?:heard|considered)|${HEARD}`,
      String.raw`${PLEA}\b${upTo(160)}\b(?:be (?:accepted|rejected|sustained|countenanced)|(?:is|are) (?:\w+ )?(?:rejected|misconceived|untenable|unfounded|fallacious)|(?:no|without|devoid of) (?:any )?(?:merit|substance|force)|must fail)`,
      String.raw`(?:no|some|considerable) (?:merit|substance|force) in|(?:analysis|discussion|findings|conclusions?):?\n`,
    ),
  ],
];

const TURNS =
  /[.?]\s+(?:But|However|Yet|Th(?:is|at|e said) (?:argument|contention|submission)|Admittedly|(?:A|On a) (?:\w+ )?(?:perusal|reading)|It is (?:well[ -])?(?:settled|true|clear|trite))\b/;
const ADOPTS =
  /\b(?:we|I) (?:agree with|accept|find (?:some |considerable )?(?:merit|force|substance) in)\b/i;
const NAMES_A_CASE =
  /\s(?:v|vs|versus)\.?\s|\bsupra\b|\bSCC\b|\bAIR\b|\bS\.?C\.?R\b|\b(?:Court|Bench|J\.)[^.]{0,60}\b(?:held|observed)\b/;
/** It speaks only for its own sentence, since the court's account of the facts goes on from there. */
const ALLEGES = /^[\d.\s]*It (?:is|was|has been) (?:also |further )?(?:alleged|averred|pleaded)\b/;
const ORDER_BELOW = /\bimpugned (?:order|judge?ment|award)|\b(?:order|judge?ment) (?:impugned|under appeal)/i;
const PLEADING =
  /\b(?:of|in|from) the (?:complaint|plaint|written statement|(?:counter.)?affidavit|F\.?I\.?R)\b/i;
/** Stricter than a paper's: a stop that is taken too early would part counsel's words from "submitted that". */
const SENTENCE_END =
  /(?<=[a-z]{4}|\b(?!vs)[a-z]{2,3}|Act|\d{4}|\bSC[CR]? \d+|[)”"])[.?]\s+(?=[\p{Lu}\d(])|\n\n/gu;

/** In characters: how far back a speaker can have been named, in a list of points and in plain prose. */
const REACH = { list: 8000, prose: 1500 };
const LEAD_IN = 400;

export interface Cue extends Span {
  voice: Voice;
}

/** In the order in which they end. */
export function cuesIn(text: string): Cue[] {
  const cues = CUES.flatMap(([voice, words]) => spansOf(words, text).map((span) => ({ voice, ...span })));
  return cues.sort((a, b) => a.end - b.end);
}

const lastSentenceOf = (text: string): string => text.split(SENTENCE_END).at(-1) ?? '';

/** Where the quotation that is still open at the end of `before` began. */
function openQuotation(before: string): number | undefined {
  const open: number[] = [];
  for (const { 0: mark, index } of before.matchAll(/“|”|"/g)) {
    const closes = mark === '”' || (mark === '"' && !/^[\s:(-]?$/.test(before.charAt(index - 1)));
    if (closes) open.pop();
    else open.push(index);
  }
  return open[0];
}

function voiceOfQuoted(leadIn: string): Voice {
  const sentence = lastSentenceOf(leadIn.trimEnd());
  const cue = cuesIn(sentence).at(-1)?.voice;
  if (cue === 'ARGUMENT' || cue === 'COURT_BELOW') return cue;
  if (NAMES_A_CASE.test(sentence)) return 'EARLIER_JUDGMENT';
  if (ORDER_BELOW.test(sentence)) return 'COURT_BELOW';
  if (PLEADING.test(sentence)) return 'ARGUMENT';
  return NAMES_A_CASE.test(leadIn) ? 'EARLIER_JUDGMENT' : 'UNCLEAR';
}

/** `before` is the paragraph up to the words, and `previous` the end of what precedes the paragraph. */
function voiceInProse(previous: string, before: string, words: string): Voice {
  // A sentence's end shows only by the capital after it.
  const lead = lastSentenceOf(before + words.charAt(0)).slice(0, -1);
  const sentence = cuesIn(lead + (words.split(SENTENCE_END)[0] ?? ''));
  if (sentence.some(({ voice, end }) => voice === 'COURT' && end > lead.length)) return 'COURT';
  const own = sentence.at(-1)?.voice;
  if (own) return own !== 'COURT' && ADOPTS.test(lead) ? 'UNCLEAR' : own;
  if (ALLEGES.test(lead + words)) return 'ARGUMENT';
  if (cuesIn(words).some(({ voice }) => voice === 'COURT')) return 'COURT';

  const last = cuesIn(before).at(-1);
  if (!last) return cuesIn(previous).at(-1)?.voice === 'ARGUMENT' ? 'UNCLEAR' : 'COURT';
  if (last.voice === 'COURT') return 'COURT';
  const since = before.slice(last.end);
  const isList = /^[^.]{0,80}?(?::|[-–—]\n)\W{0,6}(?:\w{1,4}[.)]|\d+\.\d)/.test(
    before.slice(last.end - 1) + words,
  );
  const movedOn = !isList && (since.length > REACH.prose || TURNS.test(since + words.slice(0, 30)));
  return movedOn || last.voice === 'COURT_BELOW' || ADOPTS.test(before.slice(-REACH.prose))
    ? 'UNCLEAR'
    : last.voice;
}

/** The passages up to a place, and where its paragraph starts. */
function leadingUpTo(flat: FlatText, start: number): { earlier: Placed[]; from: number } {
  const earlier = flat.within({ start: start - REACH.list, end: start + 1 });
  // With no numbers, a passage belongs with the one before only as an item of its list.
  const opens = (each: Placed, at: number) =>
    each.opinion !== earlier[at - 1]?.opinion ||
    (each.paragraph === null
      ? !each.quoted && !/^\(?\w{1,4}\)/.test(each.text)
      : each.paragraph !== earlier[at - 1]?.paragraph);
  return { earlier, from: Math.max(start - REACH.list, earlier.findLast(opens)?.start ?? 0) };
}

const CONCLUDES = /\b(?:we|our)\b.{0,80}\b(?:conclu|hold|answer|summar|declare)|\bconclusions?\b/i;

/** Where a list or an extract is announced, with no double quotation mark after it to show where it ends. */
const ANNOUNCES =
  /(?:(?<=[a-z)] ?):(?!\s*(?:[([]?\d{4}|AIR|MANU))|(?<=\b(?:as under|as follows|thus|below)) ?[.–—-](?=\s))(?![\s–—-]*["“])/g;
/** What is announced is another's words, or a question. */
const NOT_ITS_OWN = anyOf(
  String.raw`(?<!\b(?:we|I|is|are) (?:\w+,? ){0,3})(?:held|observed|said|stated|concluded|opined|reads?|extracted|reproduced)\b`,
  String.raw`following (?:words|terms|passage)|(?:${PLEA}|counsel|Mrs?|Shri|High Court|Tribunal|whether|grounds)\b`,
  String.raw`(?:questions?|issues?|points?)\b(?<!\banswer.*)(?!.*\banswer)`,
);

function followsAnothersLeadIn(before: string): boolean {
  return [...before.matchAll(ANNOUNCES)].some(({ index }) => {
    const leadIn = lastSentenceOf(before.slice(Math.max(0, index - LEAD_IN), index));
    return leadIn.search(NOT_ITS_OWN) >= 0 || (NAMES_A_CASE.test(leadIn) && !/\b(?:we|our)\b/i.test(leadIn));
  });
}

/** An extract can run over several paragraphs, and then only its last mark is near. */
const CLOSES_A_QUOTATION = /^[^“”"]*(?:”|(?<=[.?!])"(?!\w))/;

/** Whether a place is in a quotation, marked or not, or set off as anything but the court's own list of conclusions. */
export function mayBeQuotedAt(flat: FlatText, start: number): boolean {
  const { earlier, from } = leadingUpTo(flat, start);
  if (openQuotation(flat.text.slice(from, start + 1)) !== undefined) return true;
  if (followsAnothersLeadIn(flat.text.slice(from, start + 1))) return true;
  if (CLOSES_A_QUOTATION.test(flat.text.slice(start, earlier.at(-1)?.end))) return true;
  if (!earlier.at(-1)?.quoted) return false;
  const leadIn = earlier.findLast(({ quoted }) => !quoted)?.text.slice(-LEAD_IN) ?? '';
  return !CONCLUDES.test(leadIn) || NAMES_A_CASE.test(leadIn);
}

/** Whose words these are, by the opinion that they stand in and by who was last said to be speaking. */
export function voiceAt(flat: FlatText, { start, end }: Span): Voice {
  const { earlier, from } = leadingUpTo(flat, start);
  const passage = earlier.at(-1);
  if (!passage?.opinion) return 'HEADNOTE';
  if (passage.opinion.kind === 'dissenting') return 'DISSENT';

  const upToHere = (place: number, length: number) =>
    flat.text.slice(Math.max(flat.bodyStart, place - length), place);
  const before = flat.text.slice(from, start);

  const opened = openQuotation(before + flat.text.charAt(start));
  if (opened !== undefined) {
    // What the court quotes can itself report an argument.
    const inside = voiceInProse(
      '',
      lastSentenceOf(flat.text.slice(from + opened, start + 1)).slice(0, -1),
      flat.text.slice(start, end),
    );
    return inside === 'ARGUMENT' ? inside : voiceOfQuoted(upToHere(from + opened, LEAD_IN));
  }
  if (passage.quoted) {
    const setOff = voiceOfQuoted(upToHere(earlier.findLast(({ quoted }) => !quoted)?.end ?? from, LEAD_IN));
    if (setOff !== 'UNCLEAR') return setOff;
  }
  const voice = voiceInProse(upToHere(from, REACH.prose), before, flat.text.slice(start, end));
  return passage.quoted && voice === 'COURT' ? 'UNCLEAR' : voice;
}

/** Whether a submission may not pass these words off as the court's. */
export const isNotTheCourts = (voice: Voice | undefined): boolean =>
  voice === 'ARGUMENT' || voice === 'DISSENT' || voice === 'HEADNOTE' || voice === 'COURT_BELOW';
