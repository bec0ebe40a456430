import { courtOfCitation } from '../citations/citation.js';
import { overwrite, pattern, type Span } from '../text/patterns.js';
import { COURT_BELOW, DEPARTS, HOLDS, OTHER_SOURCE } from './attribution.js';
import type { Mention } from './find-mentions.js';
import { hasPleading, introducingVerb, type Verb } from './introducing-verb.js';
import { type Named, nounPhrasesIn } from './noun-phrases.js';
import { FILLER } from './particulars.js';

/**
 * Who speaks in a sentence that leads to some words.
 * - `court`: a case, its court or its text.
 * - `another`: a statute, a document, a party or a court below is the subject of the verb that brings them in.
 * - `same`: "it" or "he", and so whoever spoke last.
 * - `doubtful`: someone speaks or is named who may be either.
 * - `nobody`: the sentence has no speaker, and names no other source.
 */
export type Speaker = 'court' | 'another' | 'same' | 'doubtful' | 'nobody';

const QUOTED = '_';
const FILLED = pattern('g')`(${FILLER.citation}|${FILLER.pinpoint}|${QUOTED})\1+`;
const NEVER_A_CASE: readonly (Named | undefined)[] = ['enactment', 'text', 'party', 'plea'];

const THE_CASE = pattern('i')`
  \0|\b(?:therein|(?:Supreme|Apex)\sCourt|dict(?:um|a)|ratio|
  (?:that|said|afore\w+|this|same)\s(?:case|judge?ment|decision|ruling))\b`;
const IN_THE_CASE = pattern('i')`
  (?<!(?:like|as)\s)\bin\s(?:the\s\w+\s(?:of|in)\s)?\0|
  \b(?:in\s(?:that|the\ssaid)\scase|therein|there(?!\s(?:is|was|are|were)))\b`;
const NAMES_ITS_COURT = pattern('i')`
  \baccording\sto\s\0|\b(?:relevant|following|operative)\s(?:para|observation)|\b(?:dict(?:um|a)|ratio)\b|
  \bper\s[\w. ]{1,30},?\s(?:C\.?)?J\b`;
const ONLY_A_PINPOINT = pattern('')`^\W*(?:\w+\W+){0,2}${FILLER.pinpoint}\W*$`;

/** After these, the verb before them no longer governs the words. */
const TURNS = /;|\b(?:but|however|yet|whereas|(?:al)?though)\b/i;
/** As in "The State urged that it was so, and was answered thus:". */
const IS_ANSWERED = pattern('')`
  \b(?:rejected|repelled|negatived|reversed|answered)\b|,\s(?:and|\w+ing)\b|\bthat\b.{12,}(?:\bthus|:)\W*$`;
/** As in "counsel read out" and "the State claims that the Court took the view". */
const RELAYS = /^ out\b|\b(?:the|this) (?:Hon.ble )?(?:Court|Bench)\b|\w (?:is|was) that\W*$/;
const AS_FOLLOWS = /^ (?:as (?:follows|under)|in (?:these|the following) \w+|this|similar|identical)\W*$/;
const HELD_THAT = pattern('i')`^.*?${HOLDS}(?=\sthat\b)`;
const NEGATED = /\b(?:not|never|nowhere)(?: \w+)?$/;
/** As in "A does not lay down", and "Despite A, the bank threatened". */
const LEAVES_THE_CASE = pattern(
  'i',
)`${TURNS}|\b(?:here|present|instant|unlike|since|because|who(?:se)?|not|never|nowhere)\b`;
const NEW_SUBJECT = /\0.*(?:,|\b(?:and|as|when|while)) (?:the(?! Court| Bench)|my|our|his|her|their) /;
/** As in: the condition “to vacate the shop”. The words are that thing's. */
const NAMED_WORDS = /\b(?:the|an?) [a-z]+ ["“‘']$/;
/** After "Following the decision in A,", only "which" or "where" turns the sentence back to the case. */
const PAST_THE_CASE = /^[^\0]*\0[^\0,]*, (?!wh|in which)[^\0]*$/;
/** As in "Contrary to A, the Court directed" and "The Judge distinguished A and held". Nothing is said to be in the case. */
const ONLY_AN_OBJECT = pattern('i')`
  ^[^\0]*[a-z]\s(?<!\b(?:in|per|vide|that|according\sto|(?:case|matter|judge?ment|decision)\sof)\s)\0
  (?:[^\0,]*,\s(?:the|this|it)|,?\sand)\s(?!.*\b(?:which|whereof|there\w*|relevant)\b)[^\0]*$`;

const PRAYS = /\bmay (?:\w+ )?be pleased to\b|\bprayed that\b/i;
/** The paper's own question, a term that was put on its party, and a book. */
const OF_NO_CASE = pattern('i')`
  \b(?:question|issue)s?\s(?:of\slaw\s)?(?:(?:that|which)\s(?:\w+\s)?(?:arise|fall)s?|for\sconsideration\s(?:is|are))\b|
  \bthe\s(?:\w+\s)?(?:condition|direction)\sthat\sthe\s(?:petitioner|appellant|applicant)s?\W*$|\b(?:edn|edition)\b`;
const ACCORDING_TO = /\b(?:according to|as per) ([^,]+),?\W*$/i;

/** The paper's own words: what it quotes, and the names of cases, name no speaker. A quotation keeps its last stop. */
export function ownWords(text: string, quotations: Span[], mentions: Span[]): string {
  const quoted = quotations.map(({ start, end }) => ({
    start: start + 1,
    end: Math.max(start + 1, end - 1),
  }));
  return overwrite(overwrite(text, quoted, QUOTED), mentions, FILLER.citation);
}

/** Whether a source is surely not the authority. A High Court may be the very court that decided it. */
export function isAnother(named: Named | undefined, authority: Mention | undefined): boolean {
  if (named !== 'high_court' && named !== 'forum') return NEVER_A_CASE.includes(named);
  const cited = authority?.citations.map(({ parts }) => parts && courtOfCitation(parts)).find(Boolean);
  const level = (cited ?? authority?.court)?.level ?? 'supreme';
  return level === 'supreme' || (level === 'high' && named === 'forum');
}

export const namesCourtBelow = (words: string, authority: Mention | undefined): boolean =>
  /\bimpugned\b/i.test(words) || (COURT_BELOW.test(words) && isAnother('high_court', authority));

const isWritten = (subjects: Named[]): boolean => subjects.includes('enactment') || subjects.includes('text');

/** Another source is the verb's subject. It is still in doubt if what it says may be the case's words, passed on. */
function withAnothersVerb(sentence: string, { kind, subjects, voice, before, rest }: Verb): Speaker {
  const isInCase = IN_THE_CASE.test(before);
  if (voice === 'spoken_of') return kind === 'decides' && isInCase ? 'court' : 'doubtful';
  const relays = !isWritten(subjects) && ((kind === 'sets_out' && voice === 'active') || RELAYS.test(rest));
  // A statute has no paragraphs.
  const isPinned = subjects.includes('enactment') && sentence.includes(FILLER.pinpoint);
  const isHeld = isInCase || before.search(HOLDS) >= 0;
  const turns = [THE_CASE, TURNS, IS_ANSWERED].some((words) => words.test(rest));
  return relays || isPinned || isHeld || turns ? 'doubtful' : 'another';
}

function withCourtsVerb(sentence: string, verb: Verb, authority: Mention | undefined): Speaker {
  const { kind, subjects, before, rest } = verb;
  const [first] = subjects;
  // A party's account of a case, and what a case did not say, need not be in its words.
  if (hasPleading(before) || NEGATED.test(before) || (TURNS.test(rest) && !/:\W*$/.test(rest)))
    return 'doubtful';
  if (subjects.some((named) => isAnother(named, authority)))
    return subjects.at(-1) === 'judgment' || (first === 'judgment' && kind === 'decides')
      ? 'court'
      : 'doubtful';
  if (subjects.includes('judgment') || (first === 'part' && !namesCourtBelow(before, authority)))
    return 'court';
  // In "the Court held that the law requires", the Court still speaks.
  const outer = first === undefined ? HELD_THAT.exec(before)?.[0] : undefined;
  if (outer && speakerIn(outer, authority) === 'court') return 'court';
  const isInCase = IN_THE_CASE.test(before);
  if (first === 'pronoun')
    return isInCase || (kind === 'decides' && THE_CASE.test(sentence)) ? 'court' : 'same';
  const isItsCourt = isInCase && (kind === 'decides' || first !== undefined);
  return isItsCourt || NAMES_ITS_COURT.test(before) ? 'court' : 'doubtful';
}

function withNoVerb(sentence: string, authority: Mention | undefined): Speaker {
  const [source] = nounPhrasesIn(ACCORDING_TO.exec(sentence)?.[1] ?? '');
  if (isAnother(source?.names, authority) && sentence.search(HOLDS) < 0) return 'another';
  if (NAMES_ITS_COURT.test(sentence)) return 'court';
  const isInDoubt =
    OTHER_SOURCE.test(sentence) ||
    namesCourtBelow(sentence, authority) ||
    LEAVES_THE_CASE.test(sentence) ||
    NAMED_WORDS.test(sentence) ||
    (NEW_SUBJECT.test(sentence) && !IN_THE_CASE.test(sentence)) ||
    nounPhrasesIn(sentence).some(({ names }) => isAnother(names, authority));
  if (isInDoubt) return 'doubtful';
  return ONLY_A_PINPOINT.test(sentence) ? 'court' : 'nobody';
}

/** `words` run up to a quotation or a pinpoint, in a paper's `ownWords`. `authority` is the nearest case. */
export function speakerIn(words: string, authority: Mention | undefined): Speaker {
  const sentence = words.replace(FILLED, '$1').replace(/\s+/g, ' ').trimEnd();
  if (PRAYS.test(sentence) || (OF_NO_CASE.test(sentence) && !THE_CASE.test(sentence))) return 'another';
  const speaker = speakerOf(sentence, authority);
  const departs = ONLY_AN_OBJECT.test(sentence) || (DEPARTS.test(sentence) && PAST_THE_CASE.test(sentence));
  return departs && speaker !== 'another' ? 'doubtful' : speaker;
}

function speakerOf(sentence: string, authority: Mention | undefined): Speaker {
  const verb = introducingVerb(sentence);
  if (!verb) return withNoVerb(sentence, authority);
  const { kind, subjects, rest } = verb;
  const isAnothers = subjects.length > 0 && subjects.every((named) => isAnother(named, authority));
  if (kind === 'equals') {
    // As in "The State's stand is" and "Clause 9 is as follows".
    const isTheWords = subjects.includes('plea') || (isWritten(subjects) && AS_FOLLOWS.test(rest));
    return isAnothers && isTheWords ? withAnothersVerb(sentence, verb) : withNoVerb(sentence, authority);
  }
  if (isAnothers || (kind === 'pleads' && subjects.join() === 'pronoun'))
    return withAnothersVerb(sentence, verb);
  return kind === 'pleads' ? 'doubtful' : withCourtsVerb(sentence, verb, authority);
}
