import { partiesOf } from '../names/compare-names.js';
import { mayRepeat, namesAgree } from '../names/same-name.js';
import { type Decision, markUnsure, yearsOf } from './decision.js';

const NUMERALS = ['I', 'II', 'III', 'IV'];
/** "(I) Ltd." is for India. */
const IN_BRACKETS = / ?\((\d|I{1,3}|IV)\)(?! (?:Pvt|Ltd|Private|Limited|\(P))/;
const AFTER_A_SHORT_NAME = /(?<=\p{L}{2})[ -]{1,3}(I{1,3}|IV)$/u;
/** "Income Tax-II v." is an office. */
const BEFORE_VERSUS = /(?<=\p{Ll}) (I{1,3}|IV)(?= vs?\.? )/u;

/** A name's parties, and the number that tells one of several cases between them: "Tarun Bose (2)" or "Tarun Bose-II". */
export function readOrdinal(name: string): Pick<Decision, 'parties' | 'ordinal'> {
  const parties = partiesOf(name);
  const match =
    IN_BRACKETS.exec(name) ?? (parties.length === 1 ? AFTER_A_SHORT_NAME : BEFORE_VERSUS).exec(name);
  if (!match?.[1]) return { parties };
  return {
    parties: parties.length === 1 ? partiesOf(name.replace(match[0], '')) : parties,
    ordinal: Number(match[1]) || NUMERALS.indexOf(match[1]) + 1,
  };
}

/**
 * The candidates that a numbered name with no citation can mean: those that bear its number, or else the one that
 * has that place in time among its namesakes. So a second decision is never taken for the only one that is cited.
 */
export function withOrdinal(next: Decision, candidates: Decision[]): Decision[] {
  const { ordinal, parties = [], citations } = next;
  if (!ordinal || citations.length > 0) return candidates;
  const namesakes = candidates.filter(
    (each) => namesAgree(parties, each.parties ?? []) || mayRepeat(parties, each.parties ?? [], true),
  );
  const numbered = namesakes.filter((each) => each.ordinal === ordinal);
  if (numbered.length > 0) return numbered;
  // One reporter numbers a full name, and another does not.
  if (parties.length > 1) return candidates;
  const yearOf = (decision: Decision): number => Math.min(...yearsOf(decision), 9999);
  const inTurn = namesakes.toSorted((a, b) => yearOf(a) - yearOf(b))[ordinal - 1];
  if (!inTurn || inTurn.ordinal) return [];
  if (namesakes.length > 1) markUnsure(next);
  return [inTurn];
}
