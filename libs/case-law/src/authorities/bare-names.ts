import { COURTS } from '../courts/courts.js';
import { isTelling, readParty } from '../names/party.js';
import { skeletonOf } from '../names/spelling.js';
import { CITIES, STATES } from '../names/vocabulary.js';
import { outside, overlay, pattern, wordSet, type Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { nameAt } from './found-name.js';
import { NOT_A_PARTY } from './name-words.js';
import type { OwnCase } from './own-case.js';
import { FILLER } from './particulars.js';
import { shortNameBefore } from './short-names.js';

/** What only a court does. A witness also observes, and a circular lays down. */
const RULES = /held|ruled|enunciated/;
const SAYS = pattern(
  '',
)`${RULES}|observed|noticed|explained|clarified|reiterated|(?:laid|pointed)\s(?:down|out)|propounded`;
const A_COURT =
  /(?:(?:[Tt]his|Supreme|Apex)\sCourt|(?:Constitution|Division|Full|[Ll]arger|Judges?)\sBench|Privy\sCouncil|[a-z]{2,12}ed\sby\sthe\sCourt)/;
/** Words after which only a decision can stand. A meeting is also "held in" a place, but never "as held in" one. */
const AS_LAW = pattern('')`
  (?:${A_COURT}|[Aa]s\s(?:was\s|has\sbeen\s)?${RULES}|(?:decision|judge?ment|ruling|dictum|dicta|ratio)(?:\srendered)?|
  (?:law|principles?|tests?|ratio|dictum|guidelines)\s(?:as\s)?(?:declared|stated|settled|${SAYS}))\sin|(?:ratio|dictum)\sof`;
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
  pattern('dgu')`\b(?:was|been)\s${RULES}\s${IN}(${NAME})\sthat\b`,
];
/** "In Dayal Rao, para 4" may be a place or a book, so it counts only as a case that is cited in full. */
const RECALLED = pattern('dgu')`
  \b[Ii]n\s(${NAME})(?=,?\s\(?(?:${FILLER.pinpoint}|it\s(?:was|has\sbeen)\s|(?:this|the)\s(?:\S+\s){0,2}(?:Court|Bench)\b))`;

/** A quick test that a text passes if it has a bare name. */
export const SIGN_OF_A_BARE_NAME = pattern('u')`${AS_LAW}\s|${SAYS}`;

const NO_CASE =
  wordSet(`appeal appeals petition petitions suit suits application revision review reference writ
  contempt letter proceedings execution complaint chambers second first original english hindi`);
/** The last word of a paper, a meeting or a venue. */
const A_THING =
  wordSet(`affidavit memorandum memo circular notification manual deed orders laws plan policy document
  meeting sabha cabinet person maidan hall bhavan jail`);
const COUNTRIES = wordSet(
  'england britain scotland ireland europe america canada australia singapore pakistan kingdom africa zealand york',
);
const PLACES = new Set([
  ...CITIES,
  ...STATES.map(([name]) => name),
  ...COURTS.flatMap(({ names }) => names.map((name) => name.toLowerCase())),
]);

const openingsOf = (text: string): string[] =>
  (text.toLowerCase().match(/\p{L}{3,}/gu) ?? [])
    .filter(isTelling)
    .map((word) => skeletonOf(word).slice(0, 4));

function namesACase(name: string): boolean {
  const { words } = readParty(name);
  return (
    !PLACES.has(words.join(' ')) &&
    !A_THING.has(name.toLowerCase().split(/\s/).at(-1) ?? '') &&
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
 * Adds "Dayal Rao" from "as held in Dayal Rao", where a paper has no fuller name for it. A name whose words are
 * all in the paper's other names is taken for a repeat. In a court's text one such word is enough.
 */
export function withBareNames(text: string, mentions: Mention[], own: OwnCase | undefined): Mention[] {
  const found = overlay(...DECISIONS.map((sentence) => namesIn(text, sentence)));
  const recalled = namesIn(text, RECALLED);
  if (found.length + recalled.length === 0) return mentions;
  const sure = mentions.filter(({ name, citations }) => !name?.slight || citations.length > 0);
  const known = new Set(
    [...(own?.parties ?? []), ...sure.flatMap(({ name }) => name?.text ?? [])].flatMap(openingsOf),
  );
  const isKnown = ({ start, end }: Span): boolean => {
    const shared = openingsOf(text.slice(start, end)).map((each) => known.has(each));
    return start < (own?.courtsEnd ?? 0) ? shared.includes(true) : !shared.includes(false);
  };
  const mentionAt = (span: Span, slight: boolean): Mention => ({
    ...span,
    name: nameAt(text, span, slight),
    citations: [],
  });
  // An application in a long-running case goes by both names: "Kestrel Mills in Tarun Bose v. Union of India".
  const starts = new Set(sure.map(({ start }) => start));
  const isWithinNext = ({ end }: Span): boolean => text.startsWith(' in ', end) && starts.has(end + 4);
  const bare = outside(found, sure).flatMap((span) =>
    isKnown(span) || isWithinNext(span) ? [] : mentionAt(span, false),
  );
  const repeats = overlay(found, recalled).flatMap((span) => (isKnown(span) ? mentionAt(span, true) : []));
  return overlay(overlay(bare, mentions), repeats);
}
