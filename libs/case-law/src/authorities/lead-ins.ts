import { courtOfCitation } from '../citations/citation.js';
import { pattern } from '../text/patterns.js';
import { COURT_BELOW, COURT_SPEAKS, HOLDS, OTHER_SOURCE } from './attribution.js';
import type { Mention } from './find-mentions.js';
import { FILLER } from './particulars.js';

const ENACTMENT =
  /\b(?:sections?|articles?|rules?|regulations?|proviso|provisions?|act|code|schedule|explanation)\b/i;
const SETS_OUT =
  /\b(?:reads?|provides|says|states|defines|runs|requires|stipulates|is as|extracted|reproduced|quoted|set out)\b/i;
const PARTY_SPEAKS =
  /\b(?:petitioner|respondent|appellant|accused|plaintiff|defendant|complainant|applicant|client|officer|counsel|he|she)s?\s(?:\w+\s)?(?:said|says|stated?|states|wrote|told|replied|admitted|alleged?|alleges|pleaded|averred)\b/i;
const PRAYS = /\bmay (?:\w+ )?be pleased to\b|\bprayed that\b/i;
/** Words that bring in a judge or a judgment's own text, whatever the sentence named before them. */
const JUDGE_SPEAKS = pattern('gi')`
  ${HOLDS}|\b(?:relevant|following|operative)\s(?:para|observation)|\b(?:dict(?:um|a)|ratio)\b|\bper\s[\w. ]{1,30},?\s(?:C\.?)?J\b`;
const THE_COURT_HOLDS = pattern('')`
  (?:\b[Tt]h(?:e|is)\s(?:Hon.ble\s)?(?:Supreme\s|Apex\s)?(?:[Cc]ourt|Bench)|\bJustice)\b[^.]{0,60}\b(?:held|observed|noted|ruled)\b`;
/** A name after the sentence's first word, or a text that is read out, is a speaker other than the case. */
const NAMES_A_SPEAKER = /\s(?!Court|Bench|Hon|Supreme|Apex)\p{Lu}|\breads?\b/u;
const A_JUDGE = /\b(?:C?JJ?\.|Justice\b|Lord\b)/;
/** Words which show that a lower court, though the sentence names it, is not the one that speaks. */
const ABOVE_THAT_COURT =
  /\b(?:(?:Supreme|Apex|this(?: Hon.ble)?) Court|dict(?:um|a)|ratio|setting aside|reversing|affirming|upholding|overruling)\b/i;
const THAT_JUDGMENT =
  /\b(?:afore\w+|said|above\w*|same|that) (?:judge?ment|decision|ruling|authority)\b(?! (?:and|dated|of the High))/i;
const GOES_ON = /^\W*(?:it|they|(?:the|this) (?:court|bench))\s(?:went on|further|also|then|added)\b/i;
const RELEVANT_PART =
  /\b(?:(?:relevant|said|following|operative)\s(?:para|portion|passage|extract|part|observation)|(?:judge?ment|decision)\b)/i;
const LONGEST_DISCUSSION = 4000;
export const NEARBY_SENTENCES = 3;
export const NEW_PARAGRAPH = /\n\s?\d{1,3}\.\s/;

/** Whether a sentence brings in the words of a statute, a party or a document. The last speaker in it counts. */
export function namesAnotherSource(sentence: string, lead: string): 'speaks' | 'is_named' | undefined {
  const holds = [...sentence.matchAll(JUDGE_SPEAKS)].at(-1);
  const rest = sentence.slice(holds?.index ?? 0);
  const enactment = ENACTMENT.exec(rest);
  if (enactment && SETS_OUT.test(rest.slice(enactment.index, enactment.index + 120))) return 'speaks';
  const party = PARTY_SPEAKS.exec(rest)?.[0] ?? '';
  if (/^s?he\b/i.test(party) && A_JUDGE.test(lead)) return undefined;
  if (party || PRAYS.test(rest)) return 'speaks';
  return !holds && OTHER_SOURCE.test(sentence) ? 'is_named' : undefined;
}

const isOfSupremeCourt = ({ citations, court }: Mention): boolean =>
  [court, ...citations.map(({ parts }) => parts && courtOfCitation(parts))].every(
    (each) => !each || each.id === 'supreme_court',
  );

/** Whether a sentence goes back to a case that was named long before. */
export const pointsBack = (sentence: string, distance: number): boolean =>
  THAT_JUDGMENT.test(sentence) || (distance < LONGEST_DISCUSSION && THE_COURT_HOLDS.test(sentence));

/** Whether the last of these sentences, which follow a mention, still speaks of its judgment. */
export function staysWith(mention: Mention, sentences: string[], lead: string): boolean | 'perhaps' {
  const sentence = sentences.at(-1) ?? '';
  if (sentences.length === 1) return true;
  if ((COURT_BELOW.test(sentence) && isOfSupremeCourt(mention)) || /\bimpugned\b/.test(lead))
    return ABOVE_THAT_COURT.test(sentence) && 'perhaps';
  const isSure =
    sentence.search(JUDGE_SPEAKS) >= 0 || RELEVANT_PART.test(sentence) || sentence.includes(FILLER.pinpoint);
  if (sentences.length > NEARBY_SENTENCES) {
    if (isSure && !NEW_PARAGRAPH.test(lead)) return true;
    const hasMovedOn = OTHER_SOURCE.test(lead) || (COURT_BELOW.test(lead) && isOfSupremeCourt(mention));
    const maySpeak = hasMovedOn ? THE_COURT_HOLDS.test(sentence) : isSure || !NAMES_A_SPEAKER.test(sentence);
    return maySpeak && 'perhaps';
  }
  if (isSure || OTHER_SOURCE.test(lead)) return isSure;
  return COURT_SPEAKS.test(sentence) || GOES_ON.test(sentence) || (!NEW_PARAGRAPH.test(lead) && 'perhaps');
}
