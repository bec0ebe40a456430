import { isTelling, readParty } from '../names/party.js';
import { skeletonOf } from '../names/spelling.js';
import { CITIES, STATES } from '../names/vocabulary.js';
import { matchAt, outside, overlay, pattern, spanOf, wordSet, type Span } from '../text/patterns.js';
import type { Mention } from './find-mentions.js';
import { nameAt } from './found-name.js';
import { NOT_A_PARTY } from './name-words.js';
import { FILLER } from './particulars.js';
import { shortNameBefore } from './short-names.js';

const AS_LAW = pattern('')`
  (?:[Tt]his|Supreme|Apex)\sCourt\sin|
  (?:decision|judge?ment|ruling|dictum|dicta|ratio|laid\sdown|enunciated|propounded)\s(?:rendered\s)?in|
  (?:ratio|dictum)\sof`;
const PINPOINT = new RegExp(FILLER.pinpoint);
const WORD = /\p{Lu}(?:\p{Ll}{2,20}|\p{Ll}{0,3}\.(?=\s?\p{Lu}))/u;
const NAME = pattern('u')`(?<name>(?:${WORD}\s?){0,5}\p{Lu}\p{Ll}{2,20})(?![\p{L}-])`;
const BARE_NAME = pattern('gu')`\b${AS_LAW}\s(?:the\scase\sof\s)?${NAME}`;
/** "In Dayal Rao, para 4, it was held" may be a place or a book, so it counts only as a case that is cited in full. */
const RECALLED = pattern('gu')`
  \b[Ii]n\s${NAME}(?=,?\s\(?(?:${PINPOINT}|it\s(?:was|has\sbeen)\s|(?:this|the)\s(?:\S+\s){0,2}(?:Court|Bench)\b))`;
/** What follows a whole name. A word that could carry it on does not. */
const ENDS_THERE =
  /(?:['’]s?)?\s[Cc]ase\b(?!\s[Nn]o)|[,.;](?=\s\p{Ll}|\s*$|\n)|\.\s(?:The|It|In|This|He|We|\d)|\s(?!(?:of|and|for|vs?|versus|through|alias|etc)\b)\p{Ll}/uy;
const NO_CASE =
  wordSet(`appeal appeals petition petitions suit suits application revision review reference writ
  contempt letter proceedings execution complaint chambers second first original english hindi`);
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
    !words.some((word) => NO_CASE.has(word) || (word.length > 1 && NOT_A_PARTY.has(word)))
  );
}

/**
 * Adds "Dayal Rao" from "this Court in Dayal Rao held", where a paper that cites other decisions has no fuller name
 * for it. A name that is at all like one of those, or like one of the paper's own `parties`, is taken for a repeat.
 */
export function withBareNames(text: string, mentions: Mention[], parties: string[]): Mention[] {
  const sure = mentions.filter(({ name, citations }) => !name?.slight || citations.length > 0);
  if (!sure.some(({ citations }) => citations.length > 0)) return mentions;
  const namesAt = (cue: RegExp): Span[] =>
    [...text.matchAll(cue)].flatMap((match) => {
      const { end } = spanOf(match);
      const start = end - (match.groups?.name?.length ?? 0);
      const isWhole = shortNameBefore(text, end, start)?.start === start;
      return isWhole && namesACase(text.slice(start, end)) ? { start, end } : [];
    });
  const found = namesAt(BARE_NAME).filter(({ end }) => matchAt(ENDS_THERE, text, end));
  const recalled = namesAt(RECALLED);
  if (found.length + recalled.length === 0) return mentions;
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
