import { oneLine } from '#contracts/wording';
import { pattern } from '../text/patterns.js';
import { NEGATION } from './negation.js';

/** Words beside a quotation on which its sense turns. */
export interface Reversal {
  by: 'denial' | 'condition';
  words: string;
}

/** A clause between commas or brackets. A negation in it is its own, and what stands around it reads on. */
const ASIDE =
  /\([^()]*\)|,\s(?:(?:in|of|to|by|for|on|under)\s)?(?:wh(?:o|om|ose|ich|ere|en|ether|ile)|(?:al)?though|even|if|as|since|because|being|having)\b[^,]*,/g;
const NEW_CLAUSE =
  /[;:?–—“"]|\b(?:and|but|because|since|if|as|(?:al)?though|wh(?:o|om|ose|ich|ere|en|ether|ile))\b/i;
/** After these a sentence asserts something of its own, whatever it denied before. */
const FRESH_START =
  /(?:[,;]|\band)\s(?:therefore|thus|hence|rather|whereas|consequently|accordingly)\b|\bbut\s(?:to|that)\b/i;
/** A reason or a further statement, whose conditions are its own. */
const ANOTHER_POINT =
  /[,;]\s(?:as(?!\slong)|since|because|which|while)\b|\band,?\s(?:the|it|there|that|this|we)\b/i;
const SUBJECT = /^(?:the|an?|it|there|such|this|that|these|he|she|they|we)\b/i;
const IN_NO_CASE = /\b(?:in|under|at|by|on)\s(?:no|none)\b[^,]*,$/i;
/** A negation that comes several words after a comma has another subject. */
const PAST_A_COMMA = /,(?:\s\S+){3}/;
/** "There is no doubt that" affirms what follows, and so does "it need not be said that". */
const AFFIRMS = pattern('gi')`
  (?:${NEGATION}|\bhardly)(?:\s\w+){0,4}?\s
  (?:doubt|disput|den[iy]|gainsa|hesita|forg[eo]t|overlook|ignor|sight|res\sintegra|quarrel|cavil|emphasi|reiterat|difficulty|escape|differ\b|disagree|depart)\w*|
  \bnot\s(?:only|merely|just)\b|\bneed\s(?:not|hardly)\sbe\s(?:said|stated)|\bor\snot\b|\bnot\s(?:be\s)?out\sof\splace|
  \bno\smatter|\bnothing\s(?:but|short)|\bno[rt]?\s(?:less|more|later|earlier)\sthan`;
const UNSOUND = pattern('i')`
  wrong|incorrect|erroneous|difficult|impossible|idle|futile|absurd|fallac(?:y|ious)|travesty|mistake|error|unsafe|
  unreasonable|unjust|unfair|improper|preposterous|far-fetched|too\s(?:much|late|broad|wide)|misconce(?:ived|ption)|
  untenable|unsustainable|unacceptable|unsound|misplaced`;
const A_VIEW = /argument|contention|submission|plea|view|proposition|suggestion|notion|theory|idea/;
/** It denies what follows as surely as "not" does. */
const DENIAL = pattern('i')`
  ${NEGATION}|\b(?:hardly|scarcely|unable|far\sfrom|err(?:ed|or)\sin|wrong(?:ly|\sin)|(?:fail|refus|declin)\w+\sto|
  ${UNSOUND}(?:\s(?:of|in|on)\s\w+)?\sto|(?:reject|repel|negativ|disagree|disapprov)\w*(?:\s\w+){1,3}?\s${A_VIEW})\b`;
/** As in "it cannot be said that", which reaches to the end of its sentence. */
const DENIES_THAT = pattern('i')`
  ${DENIAL}(?:,[^,]{1,40},)?(?:\s\w+){0,7}?\s
  (?:sa(?:y|id)|h[eo]ld|th(?:ink|ought)|mean|suggest|accept|agree|conclu|presum|assum|infer|impl[iy]|follow|suppos|
  la(?:y|id)\sdown|correct|true|law|rule|case|show|indicat|requir|necessar|conten|argu|urg|find|believ|understood|
  constru|${A_VIEW})\w*(?:\s\w+){0,3}?,?\sthat\b|${DENIAL}\s(?:as\s(?:if|though)|that)\b|
  ^to\s(?:hold|say|accept|suggest)\sthat\b`;
/** As in "the view that … is untenable". */
const DISOWNED = pattern('i')`
  ${DENIAL}|\b(?:is|are|was|be|stands?|seems?|appears?)\s(?:\w+\s){0,2}?(?:${UNSOUND}|rejected|overruled|devoid\sof|without\s(?:any\s)?(?:merit|substance|basis))\b`;
const REPORTS_A_VIEW = pattern(
  'i',
)`\b(?:${A_VIEW}|finding|conclusion|observation|assumption)s?\b[^,;]{0,60}\sthat\b|^(?:that\sthe|to\s\w+\sthat)\b`;
const CONDITION = pattern('i')`
  \b(?:unless|except|only\s(?:if|whe\w+|in|after|(?:up)?on|to\sthe\sextent)|provided\sthat|save\s(?:in|as|where|when)|
  subject\sto|[sa][os]\slong\sas|(?:cases?|circumstances)\s(?:alone|only))\b`;
/** These make a condition only of what they directly follow. */
const CONDITION_NEXT = /(?<=^[\s,]*)(?:but\s)?(?:only|if|until|till|provided|save|when|where|without)\b/i;
/** The same for what they directly lead to. */
const CONDITION_LAST = pattern('i')`
  \b(?:only|if|whether|until)$|(?<=^(?:\w+,?\s)?|\bthat,?\s)(?<!even\s)if\b[^,;]*(?:,|,?\sthen)$|\bassuming\b[^;]{0,40}\bthat$`;
/** What counsel's own sentence needs, at the least, to carry a condition over. */
export const ANY_CONDITION = pattern('i')`
  ${CONDITION}|\b(?:only|if|until|till|provided|save|when|where|whether|without|assum\w+|exception\w*|condition\w*|other\sthan|barring)\b`;

/** Lengths are kept, so that a place in the result is a place in the text. */
const blanked = (text: string, form: RegExp): string =>
  text.replace(form, (found) => ' '.repeat(found.length));
const readThrough = (text: string): string => oneLine(blanked(text, ASIDE));

function from(by: Reversal['by'], sought: RegExp, clause = ''): Reversal | undefined {
  const at = blanked(clause, AFFIRMS).search(sought);
  return at < 0 ? undefined : { by, words: clause.slice(at).replace(/^[ ,]+|[ ,]+$/g, '') };
}

const found = (...reversals: (Reversal | undefined)[]): Reversal[] => reversals.filter((each) => !!each);

/** The end of a sentence's opening in which a negation still governs the words that come `next`. */
function openClause(text: string, next: string): string {
  const last = text.split(NEW_CLAUSE).at(-1) ?? '';
  // In "if it is not paid, the lease ends" the negation stops at the comma.
  if (last.endsWith(',') && SUBJECT.test(next)) return IN_NO_CASE.exec(last)?.[0] ?? '';
  const isClosed = last !== text && /,/.test(last) && !/\b(?:and|but)$/i.test(text.slice(0, -last.length));
  return isClosed ? last.slice(last.indexOf(',')) : last;
}

/** What turns the sense of the words that come `next`, in the part of their sentence that stands before them. */
export function reversalsBefore(opening: string, next = ''): Reversal[] {
  const text = readThrough(opening).split(FRESH_START).at(-1) ?? '';
  return found(
    from('denial', DENIAL, openClause(text, next)) ?? from('denial', DENIES_THAT, text),
    from('condition', CONDITION, text) ?? from('condition', CONDITION_LAST, text),
  );
}

/** The same for the words that came last, in the rest of their sentence. */
export function reversalsAfter(rest: string): Reversal[] {
  const text = readThrough(rest).split(ANOTHER_POINT, 1)[0] ?? '';
  const [clause = ''] = text.split(NEW_CLAUSE, 1)[0]?.split(CONDITION, 1) ?? [];
  const denial = from('denial', DISOWNED, clause);
  const passed = clause.slice(0, clause.indexOf(denial?.words ?? ''));
  return found(
    PAST_A_COMMA.test(passed) ? undefined : denial,
    from('condition', CONDITION_NEXT, oneLine(rest)) ?? from('condition', CONDITION, text),
  );
}

/**
 * The same where a quotation ends, and `said` is its sentence up to there. Words that are only the subject of a
 * denial are not reversed by it, unless they are a view that is being turned down.
 */
export function reversalsAtEnd(said: string, rest: string): Reversal[] {
  const isNext = oneLine(rest).replace(/^, /, '').search(NEGATION) === 0;
  return reversalsAfter(rest).filter(({ by }) => by === 'condition' || isNext || REPORTS_A_VIEW.test(said));
}
