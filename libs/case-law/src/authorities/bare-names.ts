import { isTelling, readParty } from '../names/party.js';
import { skeletonOf } from '../names/spelling.js';
import { CITIES, STATES } from '../names/vocabulary.js';
import { outside, overlay, pattern, wordSet, type Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { nameAt } from './found-name.js';
import { NOT_A_PARTY } from './name-words.js';
import { FILLER } from './particulars.js';
import { shortNameBefore } from './short-names.js';

const SAYS =
  /held|observed|noticed|explained|ruled|clarified|reiterated|(?:laid|pointed)\s(?:down|out)|enunciated|propounded/;
const A_COURT =
  /(?:(?:[Tt]his|Supreme|Apex)\sCourt|(?:Constitution|Division|Full|[Ll]arger|Judges?)\sBench|Privy\sCouncil|[a-z]{2,12}ed\sby\sthe\sCourt)/;
/** Words after which only a decision can stand. A meeting is also "held in" a place, but never "as held in" one. */
const AS_LAW = pattern('')`
  (?:${A_COURT}|[Aa]s\s(?:was\s|has\sbeen\s)?${SAYS}|(?:decision|judge?ment|ruling|dictum|dicta|ratio)(?:\srendered)?|
  laid\sdown|enunciated|propounded|(?:law|principles?|test)\s(?:declared|stated|settled|${SAYS}))\sin|(?:ratio|dictum)\sof`;
const WORD = /\p{Lu}(?:\p{Ll}{2,20}|\p{Ll}{0,3}\.(?=\s?\p{Lu})|\p{Lu}{1,2}(?=\s\p{Lu}))/u;
const NAME = pattern('u')`(?:${WORD}\s?){0,5}\p{Lu}\p{Ll}{2,20}(?![\p{L}-])`;
const LONG_NAME = pattern('u')`(?=\S+\s\p{Lu})${NAME}`;
const IN = /\b[Ii]n\s(?:the\scase\sof\s)?/;
/** What follows a whole name. A word that could carry it on does not. */
const ENDS_THERE =
  /(?=(?:['’]s?)?\s[Cc]ase\b(?!\s[Nn]o)|[,.;?](?=\s\p{Ll}|\s*$|\n)|[.?][”’]?\s(?:The|It|In|This|He|We|\d)|$|\s(?!(?:of|and|for|vs?|versus|through|alias|etc)\b)\p{Ll})/u;
const COURT_SAYS = pattern('u')`
  ,?\s(?:it\s(?:was|has\sbeen)\s(?:\p{Ll}+ly\s)?(?:held|laid\sdown)|
  (?:this|the|a)\s(?:\S+\s){0,2}(?:Court|Bench)(?:\sof\sthis\sCourt)?(?:\sha[sd])?\s(?:\p{Ll}+ly\s|also\s)?${SAYS})`;
/** The sentences that show a name to be a decision's. Each group is a name. */
const DECISIONS = [
  pattern(
    'dgu',
  )`\b${AS_LAW}\s(?:the\scase\sof\s)?(?:(${LONG_NAME})\sand\s(${LONG_NAME})|(${NAME}))${ENDS_THERE}`,
  pattern('dgu')`${IN}(${NAME})(?:['’]s\scase)?(?=${COURT_SAYS})`,
  pattern('dgu')`\b(?:was|been)\s${SAYS}\s${IN}(${NAME})\sthat\b`,
];
/** "In Dayal Rao, para 4" may be a place or a book, so it counts only as a case that is cited in full. */
const RECALLED = pattern('dgu')`
  \b[Ii]n\s(${NAME})(?=,?\s\(?(?:${FILLER.pinpoint}|it\s(?:was|has\sbeen)\s|(?:this|the)\s(?:\S+\s){0,2}(?:Court|Bench)\b))`;

/** A quick test that a text passes if it has a bare name. */
export const SIGN_OF_A_BARE_NAME = pattern('u')`${AS_LAW}\s|${SAYS}`;

const NO_CASE =
  wordSet(`appeal appeals petition petitions suit suits application revision review reference writ
  contempt letter proceedings execution complaint chambers second first original english hindi`);
const COUNTRIES = wordSet(
  'england britain scotland ireland europe america canada australia singapore pakistan kingdom africa zealand york',
);
const PLACES = new Set([...CITIES, ...STATES.map(([name]) => name)]);

const openingsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter(isTelling)
    .map((word) => skeletonOf(word).slice(0, 4));

function namesACase(name: string): boolean {
  const { words } = readParty(name);
  return (
    !PLACES.has(words.join(' ')) &&
    words.some(isTelling) &&
    !words.some(
      (word) => NO_CASE.has(word) || COUNTRIES.has(word) || (word.length > 1 && NOT_A_PARTY.has(word)),
    )
  );
}

function namesIn(text: string, sentence: RegExp): Span[] {
  return [...text.matchAll(sentence)]
    .flatMap(({ indices }) => indices?.slice(1) ?? [])
    .flatMap((group: [number, number] | undefined) => {
      if (!group) return [];
      const [start, end] = group;
      const isWhole = shortNameBefore(text, end, start)?.start === start;
      return isWhole && namesACase(text.slice(start, end)) ? { start, end } : [];
    });
}

/**
 * Adds "Dayal Rao" from "as held in Dayal Rao", where a paper has no fuller name for it. A name that is at all like
 * one that it has, or like one of the paper's own `parties`, is taken for a repeat.
 */
export function withBareNames(text: string, mentions: Mention[], parties: string[]): Mention[] {
  const found = overlay(...DECISIONS.map((sentence) => namesIn(text, sentence)));
  const recalled = namesIn(text, RECALLED);
  if (found.length + recalled.length === 0) return mentions;
  const sure = mentions.filter(({ name, citations }) => !name?.slight || citations.length > 0);
  const known = new Set([...parties, ...sure.flatMap(({ name }) => name?.text ?? [])].flatMap(openingsOf));
  const isKnown = ({ start, end }: Span) =>
    openingsOf(text.slice(start, end)).some((each) => known.has(each));
  const mentionAt = (span: Span, slight: boolean): Mention => ({
    ...span,
    name: nameAt(text, span, slight),
    citations: [],
  });
  const bare = outside(found, sure).flatMap((span) => (isKnown(span) ? [] : mentionAt(span, false)));
  const repeats = overlay(found, recalled).flatMap((span) => (isKnown(span) ? mentionAt(span, true) : []));
  return overlay(overlay(bare, mentions), repeats);
}
