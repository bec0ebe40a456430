import { courtOfCitation, isForeignCitation } from '../citations/citation.js';
import type { FoundCitation } from '../citations/read-around.js';
import { groupBy } from '../text/group-by.js';
import { matchAt, overlay, pattern, type Span } from '../text/patterns.js';
import { leadsToCitation, leadsToName, NAME_FIELD, NAME_TAIL, REPORTED } from './bridges.js';
import { withEntryNames } from './entry-names.js';
import { findNames } from './find-names.js';
import { type FoundName, nameAt } from './found-name.js';
import { shortNameBefore } from './short-names.js';
import { courtBefore, FILLER, type Particulars, readParticulars } from './particulars.js';
import type { Row } from './tables.js';

/** One place where a text names or cites a decision. */
export interface Mention extends Span, Particulars {
  name?: FoundName;
  citations: FoundCitation[];
  /** Shared by a name and a citation that stand apart, and that "respectively" ties together. */
  tie?: string;
  /** For the first mention in a footnote: the one in the text to which the note belongs. */
  annotates?: Mention;
  /** The mention in whose sentence this one is an aside, as in "A (citing B)". */
  citedBy?: Mention;
  /** Its name fits another decision as well as the one that it was joined to, or differs from that one's. */
  unsure?: true;
  /** For a short name: another decision between the same parties, which the paper cited just before it too. */
  namesake?: Mention;
  /** It stands in a report's list of cases. */
  listed?: true;
  /** It stands in an older report's table of citations. */
  tabled?: true;
}

const ALWAYS_PARALLEL =
  /^[\s.,)\]]*(?:(?:::?|=|\/)[\s([]*|[([]?\s?(?:also\s(?:reported\s)?(?:in|as|at)|equivalent(?:\sto|\scitations?)?|i\.e\.),?:?\s)$/i;
const PERHAPS_PARALLEL = /^[.)\]]{0,2}[ \t,;([-]{0,4}(?:(?<=[,;([])\n|\n(?=[([]))?[([]?$/;
/** What can stand between a citation and its parallel: ", 496-497", " [12]" or " (Comm)". */
const PLACES_WITHIN = pattern(
  '',
)`^(?:, \d{1,4}(?:-\d{1,4})?| ?\[\d{1,3}(?:-\d{1,3})?\]| \([A-Z][A-Za-z. ]{1,7}\)|,? ${FILLER.pinpoint}+)+`;
const PARALLEL_AFTER_NAME = /^[.,)\]]{0,2}(?:\n|\s(?:and|&|or)\s)$/;
const OWN_NAME_FOLLOWS = / ?[([][^()[\]\0]{2,100}\s[Vv](?:s|ersus)?\.?\s[^\0]{2,100}?[)\]]/y;
const NAME_THEN_CITATION = pattern(
  'i',
)`^(?:\d{1,3}(?!\d))?[\s.,:;=([)\]"”'’-]{0,7}(?:${REPORTED}[\s,:([-]{0,4})?$`;
const CITATION_THEN_NAME =
  /^(?:";(?=")|"?[\s.,:)\]-]{0,4})[(["“]?(?:(?:in\sthe\s(?:case|matter)\sof|in\scase\sof|in|between|titled(?:\sas)?|case\sname)[\s:]{1,2}["“]?)?$/i;
const SHORT_BRIDGE =
  /(?:,\s?|[ \t]|[ \t]-\s|\n(?=[([]|reported))?(?:reported\s(?:in|as|at)\s|neutral citation ?:? )?(?:[([] ?)?$/i;
const LONGEST_CLAUSE = 250;
const LONGEST_BRIDGE = 50;
/**
 * "A v. B; citation" counts for only a little less than "citation, C v. D", so that a long list of either kind is
 * read as the one that leaves no name or citation over.
 */
const SEMICOLON = 2.01;
const MOST_PARALLELS = 40;

/** Two reports of one decision are in different books, and of one court. */
export function inOtherBooks({ parts: ours }: FoundCitation, { parts: theirs }: FoundCitation): boolean {
  if (!ours || !theirs) return false;
  const [court, other] = [courtOfCitation(ours), courtOfCitation(theirs)];
  return ours.reporter !== theirs.reporter && (!court || !other || court.id === other.id);
}

/** They are also of about one year. */
export function couldBeParallel(ours: FoundCitation, theirs: FoundCitation): boolean {
  const [year, other] = [ours.parts?.year, theirs.parts?.year];
  return inOtherBooks(ours, theirs) && (!year || !other || Math.abs(year - other) <= 1);
}

function isParallel(text: string, last: Mention, next: Mention, named: boolean): boolean {
  const [citation] = next.citations;
  if (!citation || last.citations.length === 0 || last.citations.length >= MOST_PARALLELS) return false;
  if (next.start - last.end > LONGEST_BRIDGE) return false;
  const gap = text.slice(last.end, next.start);
  if (ALWAYS_PARALLEL.test(gap.replace(PLACES_WITHIN, ''))) return true;
  const isAmerican =
    citation.parts && isForeignCitation(citation.parts) && gap.replace(PLACES_WITHIN, '') === ', ';
  const isTaken = matchAt(OWN_NAME_FOLLOWS, text, next.end);
  const joined =
    PERHAPS_PARALLEL.test(gap) || isAmerican || (named && !isTaken && PARALLEL_AFTER_NAME.test(gap));
  return joined && last.citations.every((other) => couldBeParallel(other, citation));
}

const merge = (first: Mention, second: Mention): Mention => ({
  ...second,
  ...first,
  end: second.end,
  court: second.court ?? first.court,
  citations: [...first.citations, ...second.citations],
});

/** A score for whether a name and the citations next to it belong together. 0 means that they do not. */
function affinity(text: string, first: Mention, second: Mention): number {
  if (Boolean(first.name) === Boolean(second.name) || second.start - first.end > LONGEST_CLAUSE) return 0;
  const gap = text.slice(first.end, second.start);
  if ([first, second].some(({ tie, name, citations }) => tie ?? (name && citations.length > 0))) return 0;
  const near = gap.length > LONGEST_BRIDGE ? 0 : sideBySide(text, first, second, gap);
  if (near) return near;
  // A clause or a cell that ties the two counts for more than the line break to the next entry.
  const lead = text.slice(Math.max(0, first.start - LONGEST_BRIDGE), first.start);
  return (first.name ? leadsToCitation(gap) : leadsToName(lead, gap)) ? 9 : 0;
}

function sideBySide(text: string, first: Mention, second: Mention, gap: string): number {
  const doubt =
    (gap.includes('\n') ? 3 : 0) + (/\n\n|\.\s(?!;)/.test(gap) ? 3 : gap.includes(';') ? SEMICOLON : 0);
  if (first.name) return NAME_THEN_CITATION.test(gap) && !/\n-/.test(gap) ? 10 - doubt : 0;
  if (NAME_FIELD.test(gap)) return 5;
  if (!CITATION_THEN_NAME.test(gap) || /\.\s|\n\n|\n-/.test(gap)) return 0;
  const bracketed = /[([]$/.test(gap) && /^\.?[)\]]/.test(text.slice(second.end, second.end + 2));
  return (bracketed && !second.name?.slight ? 12 : 8) - doubt;
}

/** A row's one name and one citation belong together, whatever cells stand between them. */
function joinedByRow(rows: Span[], pieces: Mention[]): Mention[] {
  let next = 0;
  const groups = groupBy(pieces, (piece) => {
    while ((rows[next]?.end ?? Infinity) <= piece.start) next++;
    return (rows[next]?.start ?? Infinity) <= piece.start ? rows[next] : piece;
  });
  return [...groups.values()].flatMap((group) => {
    const [first, second, third] = group;
    return first && second && !third && Boolean(first.name) !== Boolean(second.name)
      ? merge(first, second)
      : group;
  });
}

/** "A v. B and C v. D, reported in X and Y respectively". */
function tiedRespectively(text: string, pieces: Mention[]): Mention[] {
  const ties = new Map<Mention | undefined, string>();
  for (const [index, { name, end }] of pieces.entries()) {
    if (name || !matchAt(/[\s,)\]]{1,3}respectively/y, text, end)) continue;
    const run = pieces.slice(Math.max(0, index - MOST_PARALLELS), index + 1).reverse();
    const count = run.findIndex((piece) => piece.name);
    const names = run.slice(count, 2 * count).filter((piece) => piece.name);
    if (count < 2 || names.length < count) continue;
    names.forEach((named, at) => ties.set(named, `${end} ${at}`).set(run[at], `${end} ${at}`));
  }
  return pieces.map((piece) => (ties.has(piece) ? { ...piece, tie: ties.get(piece) } : piece));
}

/** Pairs neighbours so that the affinities sum highest: one list puts names first, another citations. */
function pairOff(text: string, pieces: Mention[]): Mention[] {
  const best = [0, 0];
  pieces.slice(1).forEach((piece, index) => {
    const strength = affinity(text, pieces[index] ?? piece, piece);
    best.push(Math.max(best[index + 1] ?? 0, (best[index] ?? 0) + strength));
  });
  const mentions: Mention[] = [];
  for (let count = pieces.length; count > 0; count--) {
    const [before, piece] = [pieces[count - 2], pieces[count - 1]];
    const paired = before && best[count] !== best[count - 1];
    if (piece) mentions.push(paired ? merge(before, piece) : piece);
    if (paired) count--;
  }
  return mentions.reverse();
}

/** "Bhajan Lal, 1992 Supp (1) SCC 335". */
function withShortName(text: string, mention: Mention, floor: number): Mention {
  if (mention.name) return mention;
  const before = text.slice(Math.max(floor, mention.start - LONGEST_BRIDGE), mention.start);
  const bridge = SHORT_BRIDGE.exec(before)?.[0] ?? '';
  const name = shortNameBefore(text, mention.start - bridge.length, floor);
  if (!name || name.end < mention.start - bridge.length) return mention;
  return { ...mention, start: name.start, name: nameAt(text, name, false) };
}

/** Extends a mention over a closing bracket whose opening bracket is inside it. */
function closed(text: string, mention: Mention): Mention {
  const inside = text.slice(mention.start, mention.end);
  const open = inside.split(/[([]/).length > inside.split(/[)\]]/).length;
  const closing = open ? matchAt(/\.? ?[)\]]/y, text, mention.end) : null;
  return { ...mention, end: mention.end + (closing?.[0].length ?? 0) };
}

/** A citation cut off from its name would be looked up alone, and would pass even if it is another case's. */
function joinAcrossNameTails(text: string, mentions: Mention[]): Mention[] {
  const joined: Mention[] = [];
  for (const mention of mentions) {
    const last = joined.at(-1);
    const isOpen =
      last?.name && last.citations.length === 0 && !/supra/i.test(text.slice(last.name.end, last.end));
    const apart = isOpen && !mention.name && !mention.tie;
    const gap =
      apart && mention.start - last.end <= LONGEST_CLAUSE ? text.slice(last.end, mention.start) : '';
    if (last && NAME_TAIL.test(gap)) joined.splice(-1, 1, merge(last, mention));
    else joined.push(mention);
  }
  return joined;
}

/** The mentions in a text whose citations, case numbers and pinpoints are overwritten with their fillers. */
export function findMentions(
  text: string,
  citations: FoundCitation[],
  { rows, entries, noteMarks }: { rows: Row[]; entries: Span[]; noteMarks: number[] },
): Mention[] {
  const found: Mention[] = [
    ...withEntryNames(text, findNames(text, rows, noteMarks), entries).map((name) => ({
      start: name.start,
      end: name.end,
      name,
      citations: [],
    })),
    ...citations.map((citation) => ({ start: citation.start, end: citation.end, citations: [citation] })),
  ].sort((a, b) => a.start - b.start);

  const pieces: Mention[] = [];
  for (const [index, bare] of found.entries()) {
    const piece = { ...bare, ...readParticulars(text, bare.end, found[index + 1]?.start ?? text.length) };
    if (piece.name) piece.court ??= courtBefore(text, piece.start);
    const [before, last] = [pieces.at(-2), pieces.at(-1)];
    const named = Boolean(before?.name && last && affinity(text, before, last));
    if (last && isParallel(text, last, piece, named)) pieces.splice(-1, 1, merge(last, piece));
    else pieces.push(piece);
  }
  const mentions = pairOff(
    text,
    tiedRespectively(text, joinedByRow(overlay<Span>(rows, entries), pieces)),
  ).map((mention, index, all) => closed(text, withShortName(text, mention, all[index - 1]?.end ?? 0)));
  return joinAcrossNameTails(text, mentions);
}
