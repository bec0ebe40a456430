import { lettersOf, pattern, type Span } from '../text/patterns.js';
import { firstSentenceOf } from '../text/sentences.js';
import { HOLDS, sentenceBefore } from './attribution.js';
import { FEWEST_IN_A_PHRASE, hasWords, isProse } from './quotation-prose.js';

const COURT_SAYS = pattern('gi')`
  ${HOLDS}|\b(?:according\sto|as\sper)\s\0+|
  (?:\b(?:court|bench|judge?ment|decision)|\0),?\s(?:\w+\s){0,2}(?:call(?:ed|s)|describe[ds]|term(?:ed|s)|found|characteri[sz]e[ds]|says|states)\b`;
const CASE_AS_SUBJECT = /^[\d.\s]*\0+,?\s[a-z]+(?:s|ed)\b([^,;]*)$/;
/** Words that are defined, or are spoken of as words. */
const NAMES_A_TERM =
  /(?:\((?:the )?|\b(?:words?|terms?|expressions?|phrases?|(?:meaning|definition|ambit|scope|concept) of(?: an?| the)?|here(?:in)?after|for short|referred to as|known as|so.called|defin\w+),? (?:\W[\p{L} -]{1,40}\W,? (?:and |or )?)*)\W$/iu;
const IS_A_TERM =
  /^\W{1,2} ?(?:(?:as |\w+ing |\w+ed ){0,2}(?:in|under|of|within(?: the meaning of)?) (?:the |that |this )?(?:(?:sub-)?(?:section|clause|rule)|article|order|[\w ]{0,30}(?:Act|Code))\b|means?\b|includes?\b|for short)/i;
const REACH = 200;

/** What the sentence has the court say before some words, or nothing if no court speaks in it. */
function saidBefore(text: string, span: Span): string | undefined {
  const lead = sentenceBefore(text, span.start);
  const says = [...lead.matchAll(COURT_SAYS)].at(-1);
  if (says) return lead.slice(says.index + says[0].length);
  // A single word after any verb is more often the case's subject than its words.
  return hasWords(text, span, 2) ? CASE_AS_SUBJECT.exec(lead)?.[1] : undefined;
}

/** Whether a few words between marks are given to a court. A name, a defined term and a statute's words are not. */
function isGivenToCourt(text: string, span: Span): boolean {
  const { start, end } = span;
  if (!/^[.… [\]]*\p{Ll}/u.test(text.slice(start, end)) && !isProse(text, span)) return false;
  const said = saidBefore(text, span);
  if (said === undefined) return false;
  return (
    standsAlone(text, span) || !(NAMES_A_TERM.test(said) || IS_A_TERM.test(text.slice(end, end + REACH)))
  );
}

/** Words that the paper also marks where no court speaks are one of its terms. */
export function givenToCourt(text: string, phrases: Span[]): Span[] {
  const keyOf = ({ start, end }: Span): string => lettersOf(text.slice(start, end));
  const given = new Set(phrases.filter((span) => isGivenToCourt(text, span)));
  const terms = new Set(phrases.filter((span) => !given.has(span)).map(keyOf));
  return [...given].filter((span) => standsAlone(text, span) || !terms.has(keyOf(span)));
}

const standsAlone = (text: string, span: Span): boolean =>
  hasWords(text, span, FEWEST_IN_A_PHRASE) &&
  isProse(text, span) &&
  !NAMES_A_TERM.test(saidBefore(text, span) ?? '');

/** Any judgment has "never" somewhere, so a word or two are known only by what the paper says around them. */
export function clauseAround(text: string, span: Span): string | undefined {
  if (standsAlone(text, span)) return undefined;
  const rest = firstSentenceOf(text.slice(span.end - 1, span.end + REACH));
  return `${saidBefore(text, span)?.slice(-REACH) ?? ''} ${rest.slice(1).split(/[,;\n]| and that /)[0]}`;
}
