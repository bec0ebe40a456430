import { pattern } from '../text/patterns.js';

export const REPORTED =
  /(?:(?:which\s(?:is|was)\s|as\s|since\s)?(?:reported|cited|published)(?:\s(?:in|as|at))?|in|at|vide|(?:bearing\s|having\s)?(?:neutral\s)?citation(?:\sno\.?)?)/;

/** The end of a name that was not read to its end, such as "& 4," or "Through Delhi Admn. & Ors.,". */
export const NAME_TAIL = pattern('')`
  ^(?!.*\b(?:See|Cf|Compare|Also|But|Contra)\b)(?![.,]* *$)
  (?:[^\n;a-z]|(?<=[A-Za-z])[a-z]|(?<= )(?:of|and|the|at|for|by)(?= ))+
  (?:${REPORTED}[\s,:([-]{1,4})?(?<![^A-Z]\. [([]?)$`;
/** "Bench: …" and "Decided: …", a line each, down to "Citation:". */
const FIELDS =
  /^[^\n]{0,40}(?:\n{1,2}(?:[-•] )?(?!(?:case|title|name|parties)(?: name| title)? ?:)[a-z][a-z. ]{1,24}:[^\n]*)*\n{1,2}(?:[-•] )?(?:\w+ )?(?:citations?|reported (?:in|at|as)) ?[:-]{1,2}\s?$/i;
/** A spreadsheet puts no space after its commas. */
const CELLS = /^[."]{0,2}(?:\t[^\n]*\t|([,;])(?:(?! )[^\n]*\1)?)"?$/;
export const NAME_FIELD = /^\.?\n(?:parties|case|title|name)(?: name| title)? ?: ?$/i;

/** Words that introduce a second decision, to which the citation may then belong. */
const ANOTHER_DECISION = pattern('i')`
  [;“”"]|\b(?:see|cf|compare|contra|but|also|(?:an)?other|earlier|later|previous|subsequent|similar(?:ly)?|again|its|
  and\s(?:in|on|the|a)|as\swell|unreported|
  (?<!\bin\s)(?:the|a|that)\s(?:\w+\s)?(?:judge?ment|decision|ruling|case|one|view)s?\s(?:as\s)?reported|
  (?:up)?held|took|laid|appeal|review|against|with|from|contrary|
  (?:follow|rel[iy]|refer|overrul|revers|distinguish|approv|affirm|consider|notic|quot|reiterat|doubt|appl(?=[iy](?!cab)))\w*|cit(?:es|ed|ing))\b`;
const ASIDE =
  /^\.?,?\s?(?:\([^()]*\)|\[[^[\]]*\]|[-:] [^\n]*(?: -|[,:]|(?= [([]))|, per [^\n,]*,)[\s,:([-]{0,4}$/;
const IN_ONE_SENTENCE = /(?:(?!\p{Ll}{3}\.\s|\n[\n\p{Cc}]|\n\(?\w{1,3}[.)]\s)[^])*/u;
const SAME_DECISION =
  /It|Th(?:is|at|e)\s(?:said\s|aforesaid\s|above\s)?(?:judge?ment|decision|case|ruling|same)/;
const REPORTED_LATER = pattern('u')`
  ^${IN_ONE_SENTENCE}(?:\p{Ll}{3}\.\s${SAME_DECISION}\s(?:is|was|has\sbeen|stands)\s)?reported\s(?:in|as|at)[\s:([]{1,3}$`;
const DECIDED_IN = pattern('u')`
  ^[\s,)\]]{1,3}(?:(?:which|that)\s)?(?:(?:is|was)\s)?(?:rendered|delivered|decided|passed|pronounced|(?:of|by)\s(?:the|this|a))
  ${IN_ONE_SENTENCE}\bin\s(?:the\s(?:case|matter)\sof\s)?$`;

const COURT_IN =
  /^[)\]]?,?\s(?:the|this|a)\s(?:[\w'’.-]+\s){0,6}?(?:Court|Bench),?\sin\s(?:the\s(?:case|matter)\sof\s)?$/;
/** "Following" or "as held in" before a citation would make it another decision's. */
const OPENS_WITH_IN = /\bIn\s(?:the\s(?:judge?ment|decision|case)\sreported\s(?:in|as)\s)?[([]?$/;

/** Whether a name and a later citation are one decision, judging by the words between them. */
export function leadsToCitation(gap: string): boolean {
  if (FIELDS.test(gap) || CELLS.test(gap)) return true;
  return (ASIDE.test(gap) || REPORTED_LATER.test(gap)) && !ANOTHER_DECISION.test(gap);
}

/** Whether a citation and a later name are one decision. `lead` is the words before the citation. */
export function leadsToName(lead: string, gap: string): boolean {
  if (OPENS_WITH_IN.test(lead) && COURT_IN.test(gap)) return true;
  return CELLS.test(gap) || (DECIDED_IN.test(gap) && !ANOTHER_DECISION.test(gap));
}
