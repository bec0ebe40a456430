import { pattern } from '../text/patterns.js';
import type { TreatmentKind } from './treatment.js';

/** Stands for one case in a sentence. It is a capital letter, so that a sentence can start with it. */
export const CASE = 'Ω';
const OF_ANOTHER_COURT =
  /,? and (?:(?:that |the decision )?(?:by|of) )?(?:the|this) (?:[A-Z][a-z]+ ){1,4}in /;
export const CASES = pattern('g')`
  Ω(?:(?:(?:[,;]|[,;]?\s(?:and|&|or|as\swell\sas|as\salso))?\s(?:also\s)?(?:in\s)?|${OF_ANOTHER_COURT})Ω)*`;

/** Any other adverb may hedge, as "virtually" does, or change who acts, as "legislatively" does. */
export const PLAIN_ADVERB = pattern('i')`
  (?:express|specifical|explicit|implicit|implied|categorical|clear|plain|obvious|evident|manifest|patent|undoubted|admitted|certain|definite|
  subsequent|eventual|ultimate|final|recent|last|second|third|prospective|according|consequent|resultant|necessari|similar|equal|
  respectful|humb|unanimous|unhesitating|emphatic|emphatical|serious|strong|right|formal|actual|effective|du|on|
  part|partial|whol|ful|entire|complete|total|square|direct|factual|easi|consistent|repeated)ly`;
/** V8 writes out a repeat of up to three in full, which would make these patterns take seconds to compile. */
export const ADVERBS = pattern('i')`
  (?:,?\s(?:${PLAIN_ADVERB}|
  hereby|therefore|thus|hence|also|now|since|later|already|thereafter|itself|too|both|all|however|in\s(?:fact|effect|turn|part)|
  in\sour\s(?:\w+\s)?(?:view|opinion)|with\s(?:\w+\s)?respect|to\s(?:that|this)\sextent)){0,4},?\s`;
const BE = pattern('i')`
  (?:is|are|was|were|stands?|stood|came\sto\sbe|(?:ha(?:s|ve|d)|having)${ADVERBS}been|shall${ADVERBS}stand|must\sbe\sand\s(?:is|are)|
  (?:must|has\sto|have\sto)${ADVERBS}be(?=\s(?:held|declared|treated|deemed|taken|regarded))|must,?\s(?:therefore|accordingly),?\sbe|(?<=\sand\s)must\sbe)${ADVERBS}
  (?:(?:considered|noticed|examined|reviewed|discussed|explained)\sand${ADVERBS})?`;
const HELD = pattern(
  'i',
)`(?:held|declared|found|treated|deemed|taken|regarded)\s(?:to\sbe\s|as\s|(?:to\shave|as\shaving)\sbeen\s)?(?:impliedly\s)?(?:rendered\s|decided\s)?`;
const OVERRULED = /over-?ruled/;
const RIGHTLY_DECIDED = /(?:correctly|rightly) decided/;
const THE_LAW =
  /(?:an? |the )?(?:good|correct|true(?= legal)) (?:legal )?(?:law|position|view|principles?|proposition|exposition|statement of)/;
const STATE =
  /lay(?:ing|s)? down|laid down|stat(?:e|ing)|set (?:out|forth)|reflect|represent|declare|enunciate/;
const DO_NOT = pattern(
  'i',
)`(?:do(?:es)?|did)${ADVERBS}not${ADVERBS}|(?:can(?:not|\sno\slonger)${ADVERBS}be\s(?:said|held|considered|regarded|treated)|${BE}${HELD}not)\s(?:to\s(?:be\s|have\s)?|as\s)?`;

const words = pattern('');

/** Each way of saying each kind of treatment, as a pattern of whole words. */
const wordings = (table: Partial<Record<TreatmentKind, RegExp[]>>) =>
  Object.entries(table).flatMap(([kind, ways]) =>
    ways.map((way) => [kind as TreatmentKind, pattern('gi')`\b${way}\b`] as const),
  );

/** What is said of the case that is the sentence's subject. */
export const PREDICATES = wordings({
  OVERRULED: [
    words`
      ${BE}${HELD}?(?:${OVERRULED}|(?:wrongly|incorrectly)\sdecided|not\s${RIGHTLY_DECIDED})|
      (?:ha(?:s|ve)${ADVERBS}not\sbeen\s|${DO_NOT}(?:been\s)?)${RIGHTLY_DECIDED}`,
    words`${DO_NOT}(?:${STATE}\s)?${THE_LAW}|${DO_NOT}(?:correctly\s${STATE}\sthe\slaw|${STATE}\sthe\slaw\scorrectly)`,
    words`${BE}${HELD}?(?:not|no\s(?:longer|more))\s(?:to\sbe\s|${STATE}\s)?(?:an?\s|the\s)?(?:good|correct)\s(?:law|position)`,
    words`(?:(?:we${ADVERBS}|(?<=\sand\s))over-?rule|we\shave\sno\shesitation\sin\sover-?ruling)\s(?:it|them|the\ssame)`,
  ],
  PER_INCURIAM: [words`${BE}(?:${HELD}|rendered\s|decided\s)?["“‘']?per\sincuriam`],
  REVERSED: [words`${BE}(?:reversed|recalled|set\saside)`],
  DOUBTED: [
    words`${BE}(?:doubted|disapproved(?:\sof)?|dissented\sfrom|not\sapproved|referred\s(?:\w+\s){0,2}to\sa\s(?:larger|constitution)\sbench)`,
    words`(?:requires?|needs?|deserves?|calls?\sfor)\s(?:re-?consideration|a\sre-?look|to\sbe\s(?:re-?considered|re-?visited))`,
  ],
  DISTINGUISHED: [
    words`${BE}(?:distinguish(?:ed|able)|inapplicable|not\sapplicable|of\sno\s(?:help|assistance|avail))`,
    words`ha(?:s|ve)\sno\sapplication|(?:do(?:es)?|would|will)\snot\s(?:apply|help|assist|be\sapplicable)`,
  ],
  FOLLOWED: [
    words`${BE}(?:approved|(?:re-?)?affirmed|followed|applicable)|(?:lays?|laid)\sdown\s${THE_LAW}|squarely\s(?:applies|covers)`,
  ],
});

const participle = (verb: RegExp): RegExp =>
  words`(?<=Ω\s?[,([-]\s?)(?:(?:since|now|later|though|${PLAIN_ADVERB})\s){0,4}${verb}(?=\s?(?:[)\].,;-]|$)|\s(?:by|in|on|to)\b)`;

/** The same with no verb, as in "A (since overruled)" and "A, overruled in B". */
export const PARTICIPLES = wordings({
  OVERRULED: [participle(/over-?ruled|no longer good law/)],
  REVERSED: [participle(/reversed/)],
  DOUBTED: [participle(/doubted|disapproved/)],
});

const OF_ITS_CORRECTNESS = /(?: (?:about |on |as to )?the correctness of)?/;
const HAS_DOUBTS =
  /(?:have|express(?:ed|ing)?|entertain(?:ed)?) (?:(?:its|our|some|serious|grave|considerable|a) ){0,2}(?:doubts?|reservations?) (?:about|on|as to|regarding|over)(?= the correctness)/;
const CANNOT_AGREE =
  /(?:(?:are|am) (?:\w+ly )?unable|find it difficult|find ourselves unable) to (?:agree with|subscribe to|concur with)|disagree with|(?<=\bwe (?:\w+ )?)(?:dissent from|do not approve(?: of)?)|dissented from/;

/** What the sentence's subject does to the case that follows. */
export const VERBS = wordings({
  OVERRULED: [/over-?rul(?:e[sd]?|ing)/],
  PER_INCURIAM: [/(?:hold|held|declared?)(?=[^,;.]{0,80}Ω (?:to be |as )?["“‘']?per incuriam)/],
  // "We recall the decision in A" may only call it to mind.
  REVERSED: [
    /(?:revers(?:ed|ing)|set aside|recalled(?= its)|(?<=hereby |accordingly )recall)(?= (?:the|its|our) (?:\w+ )?(?:judge?ment|order|decision))/,
  ],
  DOUBTED: [
    words`disapprov(?:e[sd]?|ing)(?:\sof)?|${HAS_DOUBTS}|doubt(?:s|ed|ing)?${OF_ITS_CORRECTNESS}|${CANNOT_AGREE}`,
  ],
  DISTINGUISHED: [/distinguish(?:ed)?/],
  FOLLOWED: [
    /(?<=\bwe (?:\w+ )?)(?:follow|approve|(?:re-?)?affirm|agree with|are in (?:\w+ )?agreement with|are bound by|are fortified by)/,
  ],
});

/** In "A came up for consideration in B and was overruled", what stands between the first case and the verb. */
export const CAME_UP = pattern('')`
  \s(?:came\s(?:up|in)\sfor\s(?:re-?)?consideration|was\s(?:re-?)?(?:considered|examined))\s
  (?:(?:before|by)\s(?:an?|the|this)\s(?:[\w-]+\s){0,2}(?:Bench|Court)\s(?:of\s[\w\s]{1,30}\s)?)?in\s(?:the\scase\sof\s)?Ω,?\sand(?:\sit|\sthe\ssame)?\s?$`;

const CLAUSE_OPENS =
  /^[^]*(?:\bthat (?!(?:decision|judge?ment|case|Court)\b)(?:extent )?|[,;:] |(?:(?:is|are) (?:\w+ )?\w+ed|is (?:\w+ly )?correct|correct law|good law) and |(?<=Ω,? )(?:where(?:in|by)?|(?:in|by) which) |^(?:After|In the result|For (?:\w+ ){1,3}reasons|In (?:the )?(?:light|view) of (?:the|our) (?:\w+ )?discussion) |\b(?:but|because|since|(?<!(?:titled|reported|such|well) )as|though|although|therefore|thus|hence|accordingly|th(?:is|e) extent(?: to which)?|our (?:\w+ )?(?:view|opinion)) |^\W*\w{1,4}[.)] |^\W+)/i;

/** Where the last clause of some words starts. */
export const clauseStart = (words: string): number => CLAUSE_OPENS.exec(words)?.[0].length ?? 0;

/** Somebody other than the writer is said to have decided something. */
export const REPORTS =
  /(?<!\b(?:we|I|is|be|are) (?:\w+,? ){0,3}|\b(?:reasons|as|above|have|hesitation in|we answer (?:\w+ ){1,3}by) )\b(?:held|holding|declar(?:ed|ing)|observ(?:ed|ing)|concluded|found|ruled|opined|noted|said(?! (?:decision|judge?ment|case|view))|stated|expressed that|took the view|was of the)\b/i;

/** What follows a statement can make it a condition, or somebody's plea. */
export const TAKES_IT_BACK = pattern('i')`
  ^[^,;]{0,40}\b(?:if|unless|provided|or\snot|in\sthe\s(?:opinion|view)\sof)\b|\b(?:submit(?:s|ted)|contend(?:s|ed)|argue[sd]|urge[sd]|says|according\sto\s(?!law))(?!\sthat)|,\s[^,Ω]{1,40}\b(?:said|submit|argue|contend)\.?$|
  \b(?:is|was|runs)\s(?:the|his|her|their|an?)\s(?:\w+\s)?(?:submission|contention|argument|plea|question)`;

/** A sentence that asks, supposes, denies or pleads states nothing. */
export const STATES_NOTHING = pattern('i')`
  \b(?:whether|if|unless|until|assum\w+|suppos\w+|merely\sbecause|before\swe\s(?:can\s)?(?:hold|say)|submi(?:ts?|tted|ssions?)|conten(?:ds?|ded|tions?)|argu(?:es?|ed|ments?)|
  urg(?:es?|ed)|plea(?:ded)?|pray\w*|canvass\w+|according\sto|(?<!(?:on|cited|placed)\sby\s(?:\w+\s){0,3})counsel(?![^Ω]*\b(?:reli\w+|cited)\b[^Ω]*Ω,?\s(?:which|but)\b)|
  suggest\w*|assert\w*|alleg\w+|claim(?:s|ed)|invit\w+|ask(?:s|ed)|sought|seeks?|in\scase|in\sthe\sevent|dissent(?!(?:ed)?\sfrom)\w*|minority|
  (?:case|stand|stance|grievance)\s(?:on\sbehalf\s)?of\sthe\s(?:\w+\s)?(?:appellant|petitioner|respondent|State|revenue|assessee)s?|
  (?:not|cannot|never|unable\sto|difficult\sto|wrong\sto|incorrect\sto|no\sreason\sto|nobody|no\sone)\s(?:\w+\s){0,3}?
  (?:say|said|hold|held|mean|think|accept\w*|agree|suggest\w*|follow|conclude|find|persuaded|infer\w*)|erroneously|neither|nor|none)\b`;
