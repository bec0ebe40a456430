import type { CitationParts } from '../citations/citation.js';
import { hasTrait } from '../citations/reporters.js';
import { isTelling, type Party } from '../names/party.js';
import { soundOf } from '../names/spelling.js';
import { compareParties } from '../names/compare-names.js';
import { isPrivate, namesAgree } from '../names/same-name.js';
import { couldBeOne, type Decision, pointsBack, sharesCitation, spellingsOf, yearsOf } from './decision.js';

// The editors of a report list once each case that its judgment cites. So what nearly repeats an entry is that entry
// misprinted. In counsel's papers nothing shows that, and a near miss keeps a row of its own.

const ALIKE = 0.6;
/** In words. So long a name needs no "supra" to show that it repeats another. */
const LONG_NAME = 5;
const MOST_LETTERS = 80;

const partsOf = ({ citations }: Decision): CitationParts[] => citations.flatMap(({ parts }) => parts ?? []);

/** The table of citations has no names, so only a year leads from it to the list. */
export function listKeys(decision: Decision): string[] {
  const years = yearsOf(decision).slice(0, 1);
  if (decision.listed) return years.map((year) => `listed ${year}`);
  return decision.mentions[0]?.tabled
    ? years.flatMap((year) => [year - 1, year, year + 1].map((each) => `listed ${each}`))
    : [];
}

function triples({ words }: Party): Set<string> {
  const letters = ` ${soundOf(words.join('').slice(0, MOST_LETTERS))} `;
  return new Set(Array.from({ length: letters.length - 2 }, (_, at) => letters.slice(at, at + 3)));
}

/** Most of the shorter party's letters stand in the other, in runs of three, however the words are parted. */
function resembles(a: Party, b: Party): boolean {
  if (compareParties(a, b)) return true;
  if (a.government ?? b.government) return false;
  const [short, long] = a.words.join('').length < b.words.join('').length ? [a, b] : [b, a];
  const [ours, theirs] = [triples(short), triples(long)];
  return (
    short.words.some(isTelling) && [...ours].filter((each) => theirs.has(each)).length >= ALIKE * ours.size
  );
}

/** A number that has lost or gained digits at one end, or has two of them changed about. */
function isSlip(...numbers: [string, string]): boolean {
  const [short, long] = numbers.sort((a, b) => a.length - b.length);
  return short.length < long.length
    ? long.startsWith(short) || long.endsWith(short)
    : [...short].sort().join('') === [...long].sort().join('');
}

/** Two orders in one case can be a page apart, but hardly at one page of two volumes. */
function isMisprint(a: CitationParts, b: CitationParts): boolean {
  if (a.reporter !== b.reporter) return false;
  return a.page === b.page
    ? a.year === b.year || a.volume === b.volume
    : a.year === b.year && a.volume === b.volume && isSlip(`${a.page}`, `${b.page}`);
}

const misprints = (known: Decision, next: Decision): boolean =>
  partsOf(next).some((ours) => partsOf(known).some((theirs) => isMisprint(ours, theirs)));

/** The table can give the official citation of a case that the list has only from another reporter. */
function fromTable(next: Decision, listed: Decision[]): Decision[] {
  const misprinted = listed.filter((each) => misprints(each, next));
  const isOfficial = partsOf(next).every(({ reporter }) => reporter.endsWith('SCR'));
  return misprinted.length > 0 || !isOfficial
    ? misprinted
    : listed.filter(
        (each) =>
          partsOf(each).some(({ reporter }) => hasTrait(reporter, 'supreme')) && couldBeOne(each, next),
      );
}

/** How many of a name's parties resemble those of another, side for side, if a private one is among them. */
function partiesAlike(ours: Party[], theirs: Party[]): number {
  const alike = ours.filter((party, side) =>
    (ours.length === 1 ? theirs : theirs.slice(side, side + 1)).some((other) => resembles(party, other)),
  );
  return alike.some(isPrivate) ? alike.length : 0;
}

/** Beside a shared citation one party is enough. Without any, "supra" or a second party must support it. */
function repeats(printed: string, known: Decision, next: Decision): boolean {
  const { parties = [] } = next;
  const alike = Math.max(...spellingsOf(known).map((each) => partiesAlike(parties, each)));
  if (sharesCitation(known, next)) return alike > 0;
  const isNamed = alike >= Math.max(1, parties.length) || namesAgree(parties, known.parties ?? []);
  if (next.listed || !isNamed) return false;
  if (next.number) return Boolean(known.number && isSlip(known.number, next.number));
  if (next.citations.length > 0) return misprints(known, next);
  return (
    couldBeOne(known, next) &&
    (parties.flatMap(({ words }) => words).length > LONG_NAME ||
      parties.length > 1 ||
      pointsBack(printed, next))
  );
}

/** The one entry of a report's list of cases that a mention repeats with a misprint, in its name or its citation. */
export function meantInList(printed: string, next: Decision, candidates: Decision[]): Decision | undefined {
  const listed = candidates.filter((each) => each.listed);
  const [known, rival] =
    next.mentions[0]?.tabled && !next.parties
      ? fromTable(next, listed)
      : listed.filter((each) => repeats(printed, each, next));
  return rival ? undefined : known;
}
