import { VERSUS } from '../authorities/found-name.js';
import { anyOf, pattern } from '../text/patterns.js';

const ROLE_WORD =
  anyOf(String.raw`petitioner appellant applicant plaintiff complainant claimant revisionist respondent defendant
  non-applicant (?:financial|operational)\screditor corporate\sdebtor (?:decree|judgment)[\s-](?:holder|debtor) caveator objector
  assessee accused(?:\sperson)? opp(?:osite|\.)?\s?part(?:y|ies) याचिकाकर्ता याची अपीलार्थी आवेदक अनावेदक प्रार्थी वादी प्रतिवादी प्रत्यर्थी विपक्षी`);
const ROLE = pattern(
  'i',
)`${ROLE_WORD}(?:s|गण| ?[(/]s\)?)?(?: ?[/-] ?(?:wife|husband|landlord|tenant|workman))?(?: ?nos?\.? ?\d{1,2}(?: ?(?:to|-|&|and) ?\d{1,2})?)?`;
const ROLES = pattern('i')`${ROLE}(?: ?/\s?(?:original )?${ROLE}){0,2}(?![a-z])`;
const LABEL_ENDS = /[.,]?(?:$|[\n\t]|\s(?:versus|vs?|v\/s)\b)/;

/** "...Petitioner": a role after a leader of dots, or one that closes a line and is no part of a sentence. */
export const ROLE_LABEL = pattern('gi')`
  (?:(?<![.…_-])[.…_-]{2,300}|…)\s?\(?${ROLES}\)?|
  (?:(?<=^|[\n\t])\(?|\(|(?<!\b(?:the|of|for|by|to|and|that|said|learned|an?|is|as|our|my)) (?:- )?)
  ${ROLES}\)?(?=${LABEL_ENDS})`;

/** A special leave petition gives each party's position in each court below, in columns. */
export const POSITIONS = pattern(
  'i',
)`(?: (?:contesting |pro-?forma )?${ROLES}| contesting| not a party){1,4}$`;

/** "Petitioner :- Rohan Mehra", as the Allahabad High Court prints it. */
export const ROLE_THEN_PARTY = pattern(
  'gi',
)`(?<=^|\n)${ROLES}[ \t]?:-?\s{0,2}(?:[-=_]{3,200}\s{1,2})?(?<party>[^\n\0]{2,200})`;

export const DIVIDER = pattern('gu')`
  ${VERSUS}|(?<=\s)V\.?(?=\s)|\bAND\b:?|
  (?<=\n)(?:V ?E ?R ?S ?U ?S|v ?e ?r ?s ?u ?s|A ?N ?D|[Aa]nd|AGAINST|Against)(?: ?:|(?=\n))`;

const OPENS_LINE = /(?<=^|\n|\/\w{1,20} |[:.?] )/;
export const FORUM = anyOf(
  'court tribunal commission forum authority arbitrator judge magistrate board officer',
);

/** A court's heading, up to the word "court". */
export const COURT_HEADING = pattern('i')`
  ${OPENS_LINE}[^\w\0]{0,3}(?:in the|before)\b[^\n\0]{0,60}?\b${FORUM}\b|
  ${OPENS_LINE}(?:the )?(?:high|supreme) court(?= (?:of|at|for)\b)|(?<=^|\n)[^\n\0]{0,30}न्यायालय`;

export const PARTIES_FOLLOW = pattern('gi')`
  (?:${OPENS_LINE}(?:and )?(?:in the matter (?:of|between)|b ?e ?t ?w ?e ?e ?n|memo of parties)(?= ?[:\n])|
  (?<=\d )in the matter of)(?! ?:?\s?[^\n]{0,40}\b(?:Article|Section|Act)\b) ?[:-]{0,2}`;

const DOCUMENT =
  anyOf(String.raw`written\s(?:submissions?|statement|arguments?) submissions synopsis affidavit rejoinder
  reply\s(?:on|to|by) note\s(?:on\sbehalf|of\s(?:arguments|submissions)) (?:petition|application|appeal)\sunder memorandum\sof
  (?:authorities|judgments|cases|case\slaws?)\s(?:relied|cited) notes?\s(?:for|of)\s(?:arguments?|hearing)
  list\sof\s(?:dates|authorities|judgments) compilation\sof most\srespectfully`);

export const DOCUMENT_HEADING = pattern('i')`
  (?:^|\n|/\w{1,20} )[^\w\0]{0,3}(?:(?:brief|short|final|additional|counter|writ|bail) )?
  (?:${DOCUMENT}|(?:j ?u ?d ?g ?m ?e ?n ?t|o ?r ?d ?e ?r)(?=\n))`;

/** Seven lower-case words in a row, which no name or heading has. */
export const SENTENCE = /(?:\b[a-z]{2,20}\b[^\n.]{1,3}){7}/;

/** Wording that opens a pleading, and never a note on a judgment. */
export const PLEADS = pattern('i')`
  ^\W{0,3}\n+(?:\(?\d[.)]\s)?(?![^\n]{0,80}\b(?:this|that|above|said) (?:case|judge?ment|decision))
  (?:it is (?:\w+ ){0,2}submitted|that the |may it please|
  (?:the |counsel for the )?${ROLES} (?:\w+ ){0,2}(?:rel(?:y|ies)|submits?|states?|prays?|begs?|seeks?|contends?)\b)`;
