import { compareParties, compareReadNames } from './compare-names.js';
import { isTelling, type Party } from './party.js';
import { editsWithin, isSlipOf, skeletonOf, soundOf, speltAlike } from './spelling.js';

// One paper can spell one case in several ways. These rules are looser than those that find a record, so each
// says what other evidence it needs.

type Alike = (a: string, b: string) => boolean;
type Side = readonly [Party, Party];

const MOST_WORDS = 12;
const SHORTEST_ACRONYM = 3;
const LONG_WORD = 7;
const LONG_NAME = 12;

/** A slip in a short word can make another name, as in Kamal and Komal. */
const isSameWord: Alike = (a, b) =>
  Math.min(a.length, b.length) < LONG_WORD
    ? speltAlike(a.replace(/s$/, ''), b.replace(/s$/, ''))
    : isSlipOf(a, b);

const wholeWords = (words: string[]): string[] => words.filter((word) => word.length > 1);
const initialsOf = (words: string[]): string => words.map((word) => word[0]).join('');
const allWords = ({ words, details, aliases }: Party): string[] =>
  [...words, ...details, ...aliases.flat()].slice(0, MOST_WORDS);

/** Keys under which to file a name. Names that these rules join nearly always share one. */
export function nameKeys(parties: Party[]): string[] {
  const byWord = parties.flatMap((party) => {
    if (party.government) return [];
    const whole = wholeWords(party.words);
    const [first = '', second = ''] = whole;
    const words = [first, second, first + second, whole.at(-1) ?? '', initialsOf(party.words)];
    const openings = allWords(party).flatMap((word) =>
      isTelling(word) ? `${skeletonOf(word).slice(0, 3)}-` : [],
    );
    // An acronym can end with letters for the words that comparisons leave out.
    const acronym = (party.words.length > 1 ? initialsOf(party.words) : first).slice(0, 2);
    return [...wholeWords(words).map(soundOf), ...openings, `${acronym}.`];
  });
  const whole = parties.map(({ government, words }) => government ?? words.join(' ')).join(' v ');
  return whole ? [whole, ...byWord] : [];
}

/** Whether some words in a row spell these letters, so that "Chiranjilal" is in "Chiranji Lal". */
const holds = (words: string[], letters: string, alike: Alike): boolean =>
  words.some((_, from) =>
    words.slice(from).some((__, more) => alike(words.slice(from, from + more + 1).join(''), letters)),
  );

const isPartOf = (short: Party, party: Party): boolean =>
  !party.government && short.words.length > 0 && holds(allWords(party), short.words.join(''), speltAlike);

/** "BSNL" or "BALCO", whose last letters can stand for a "Limited" or a "Company" that comparisons leave out. */
function isAcronymOf(short: Party, { words }: Party): boolean {
  const word = short.words.join('');
  const isOneWord = short.words.length === 1 || wholeWords(short.words).length === 0;
  if (!isOneWord || word.length < SHORTEST_ACRONYM || words.length < 2) return false;
  const openings = words.slice(0, MOST_WORDS).map((each) => `${each[0]}${each[1] ? `${each[1]}?` : ''}`);
  return new RegExp(`^${openings.join('')}(?:co?)?l?$`, 'u').test(word);
}

/** Every word of the one is in the other, but for a slip. */
function isWithin(short: Party, party: Party, alike: Alike = isSlipOf): boolean {
  const [words, others] = [wholeWords(short.words).slice(0, MOST_WORDS), allWords(party)];
  if (short.government || party.government) return false;
  if (words.length === 0) return isAcronymOf(short, party);
  if (words.length === 1)
    return (
      isAcronymOf(short, party) ||
      holds(others, words.join(''), (a, b) => (b.length < LONG_WORD ? isSlipOf : alike)(a, b))
    );
  const isThere = (word: string): boolean =>
    others.some((other) => alike(word, other)) || initialsOf(others).includes(word);
  return words.every(isThere) && words.some((word) => isTelling(word) && holds(others, word, isSlipOf));
}

const sharesWord = ([a, b]: Side, counts: (word: string) => boolean): boolean =>
  !a.government &&
  a.words.some(
    (word) =>
      word.length > 3 &&
      counts(word) &&
      b.words.some((each) => (word.length > 5 ? isSlipOf : speltAlike)(word, each)),
  );

/** A court withholds a name with any number of crosses. */
const areWithheld = (side: Side): boolean => side.every(({ words }) => /^x+$/.test(words.join('')));

const isAlike = ([a, b]: Side, alike: Alike = isSlipOf): boolean =>
  areWithheld([a, b]) ||
  Boolean(compareParties(a, b)) ||
  isPartOf(a, b) ||
  isPartOf(b, a) ||
  isWithin(a, b, alike) ||
  isWithin(b, a, alike);

/** Thousands of cases share a government, so only another party shows that two names are one. */
const isAnchor = ([a, b]: Side): boolean =>
  !a.government && (a.words.length > 1 || a.words.some(isTelling)) && Boolean(compareParties(a, b));

const sidesOf = (ours: Party[], theirs: Party[]): Side[] =>
  ours.flatMap((party, side) => (theirs[side] ? [[party, theirs[side]] as const] : []));

/** "Arnesh (supra)" points back with less than would identify a record, and often with careless initials. */
function isShortFor([short, other]: Party[], parties: Party[]): boolean {
  if (!short || other) return false;
  const surname = { ...short, words: wholeWords(short.words) };
  return parties.some(
    (party) => isPartOf(short, party) || (short.words[0] === party.words[0] && isPartOf(surname, party)),
  );
}

/** Enough with no other evidence. */
export const namesAgree = (ours: Party[], theirs: Party[]): boolean =>
  isShortFor(ours, theirs) || isShortFor(theirs, ours) || compareReadNames(ours, theirs).result === 'match';

/** "Kerala" for "State of Kerala". */
const isStateAlone = ([a, b]: Side): boolean =>
  a.government === b.words.join(' ') || b.government === a.words.join(' ');

/** "CTO" for "Deputy Commercial Tax Officer". */
const abbreviatesPart = ([a, b]: Side): boolean =>
  [[a, b] as const, [b, a] as const].some(([short, { words }]) =>
    isAcronymOf(short, { ...short, words: words.slice(1) }),
  );

/** "State of Bilar", which is no State. */
function misspellsState(party: Party, known: Party): boolean {
  const [first, ...rest] = party.words;
  const state = known.government?.replaceAll(' ', '') ?? '';
  return (
    first === 'state' &&
    !party.government &&
    state.length > 4 &&
    editsWithin(state, rest.join('')) <= state.length / 5
  );
}

const hasMisspeltState = ([a, b]: Side): boolean => misspellsState(a, b) || misspellsState(b, a);

/** All that a page break or a misprint has left of a party is "Ors.". */
const isLost = (side: Side): boolean =>
  side.some(({ words }) => /^(?:ors|anr|others|another|)$/.test(words.join('')));

/** Enough beside a shared citation: each party is at most cut short or misspelt. "Kumar" alone shows nothing. */
export function nearlyAgree(ours: Party[], theirs: Party[]): boolean {
  const isNear = (side: Side): boolean => isAlike(side) || sharesWord(side, isTelling) || isStateAlone(side);
  if (ours.length !== theirs.length) return ours.some((a) => theirs.some((b) => isNear([a, b])));
  const sides = sidesOf(ours, theirs);
  return (
    sides.every(
      (side) =>
        isNear(side) ||
        (sides.some(isAnchor) &&
          (sharesWord(side, () => true) || abbreviatesPart(side) || isLost(side) || hasMisspeltState(side))),
    ) || compareReadNames(ours, theirs).result === 'reversed'
  );
}

const initialsDiffer = (side: Side): boolean => {
  const [ours, theirs] = side.map(({ words }) => words.filter((word) => word.length === 1).join(''));
  return Boolean(ours && theirs && ours !== theirs);
};

/** Each party is the known one, at most cut short or misspelt. So a check of the known name leaves no word unchecked. */
export function saysNoMore(ours: Party[], known: Party[]): boolean {
  const isCovered = (side: Side): boolean => {
    const [a, b] = side;
    // "State" fits the record of any State, so it does not vouch for one that is named.
    if (b.government === 'state' && a.government) return a.government === 'state';
    return (
      Boolean(compareParties(a, b)) ||
      areWithheld(side) ||
      isStateAlone(side) ||
      hasMisspeltState(side) ||
      isAcronymOf(b, a) ||
      abbreviatesPart(side) ||
      (!initialsDiffer(side) && (isPartOf(a, b) || isWithin(a, b) || soundsWithin(a, b)))
    );
  };
  if (ours.length === 2 && known.length === 2) return sidesOf(ours, known).every(isCovered);
  // A row takes its fullest name, so the lone party is the one that goes unchecked.
  const [short, full] = ours.length > known.length ? [known, ours] : [ours, known];
  return namesAgree(short, full) || short.every((a) => full.some((b) => isCovered([a, b])));
}

/** "Panchanam Bose v. Chandra Misra" after "Panchanan Bose v. Chandra Misra". Enough if nothing else differs. */
export function isRespelt(ours: Party[], theirs: Party[]): boolean {
  const sides = sidesOf(ours, theirs);
  return (
    sides.length === 2 &&
    sides.some(isAnchor) &&
    sides.every((side) => isAlike(side) && !initialsDiffer(side))
  );
}

/** "V.K. Dayal" for "V.R. Dayal", with all else the same. With a common surname that is another person. */
export function differsInAnInitial(ours: Party[], theirs: Party[]): boolean {
  const sides = sidesOf(ours, theirs);
  const [side, other] = sides.filter((each) => initialsDiffer(each) || !compareParties(...each));
  if (sides.length < 2 || !side || other) return false;
  const [{ words }, { words: known }] = side;
  const changed = words.flatMap((word, at) => (word === known[at] ? [] : `${word}${known[at]}`));
  return (
    words.length === known.length &&
    changed.join('').length === 2 &&
    words.length - wholeWords(words).length > 1 &&
    wholeWords(words).some(isTelling)
  );
}

/** "Ferry Services Commission" for "Ferry Services Corporation", with the other party the same. */
export function differsInAWord(ours: Party[], theirs: Party[]): boolean {
  const sides = sidesOf(ours, theirs);
  const sharesMost = ([a, b]: Side): boolean => {
    const shared = wholeWords(a.words).filter((word) => b.words.includes(word));
    return shared.length > 1 && shared.some(isTelling) && !initialsDiffer([a, b]);
  };
  return (
    sides.length === 2 && sides.some(isAnchor) && sides.every((side) => isAnchor(side) || sharesMost(side))
  );
}

const OFFICE = /\b(?:commissioner|collector|director|officer|secretary|registrar|cit|cce)\b/;

/** Thousands of cases share a government or one of its offices. */
export const isPrivate = ({ government, words }: Party): boolean =>
  !government && !OFFICE.test(words.join(' '));

/** How well a name fits a case that it may mean. A case goes by its first party that is no government or office. */
export function closenessOf([short, other]: Party[], parties: Party[]): number {
  if (!short || other) return 0;
  const lead = parties.find(isPrivate);
  const isWhole = parties.some(({ words }) => words.join('') === short.words.join(''));
  return Number(isWhole) + (lead && isShortFor([short], [lead]) ? 2 : 0);
}

const isMistyped: Alike = (a, b) =>
  isSlipOf(a, b) ||
  (a[0] === b[0] && a.length === b.length && [...a].filter((letter, at) => letter !== b[at]).length === 1);

/** A short form that is misspelt, or is fuller than the name. Enough if no other case of the paper fits it. */
export function mayBeShortFor(short: Party, parties: Party[], alike = isMistyped): boolean {
  const extendsName = ({ words, government }: Party): boolean =>
    !government &&
    words.length > 1 &&
    words.some(isTelling) &&
    words.every((word, at) => word === short.words[at]);
  return parties.some(
    (party) => (isWithin(short, party, alike) && !initialsDiffer([short, party])) || extendsName(party),
  );
}

const isGarbled: Alike = (a, b) =>
  isMistyped(a, b) ||
  (Math.min(a.length, b.length) > 4 &&
    a.startsWith(b.slice(0, 2)) &&
    Math.max(editsWithin(a, b), editsWithin(b, a)) <= 2);

/** "Harichand Srigopal" in "Hari Chand Shri Gopal": a long name that is parted otherwise. A lone "Shri" is not read. */
function soundsWithin(short: Party, party: Party): boolean {
  const [ours = '', theirs = ''] = [short.words, allWords(party)].map((words) =>
    soundOf(wholeWords(words).slice(0, MOST_WORDS).join('')).replaceAll('sri', ''),
  );
  return (
    !party.government &&
    ours.length >= LONG_NAME &&
    !initialsDiffer([short, party]) &&
    editsWithin(ours, theirs) <= 1
  );
}

/**
 * A name that has no citation of its own, and is a known name cut short or misspelt. Enough if no other case of
 * the paper fits it. One that `pointsBack`, with "supra", says that it is known, and so needs no word to be exact.
 */
export function mayRepeat(ours: Party[], theirs: Party[], pointsBack: boolean): boolean {
  const [short, other] = ours;
  if (short && !other) {
    const isFuller = (party: Party): boolean => wholeWords(party.words).length > 2 && isWithin(party, short);
    return pointsBack
      ? mayBeShortFor(short, theirs, isGarbled) ||
          theirs.some((party) => isFuller(party) || soundsWithin(short, party))
      : mayBeShortFor(short, theirs);
  }
  const sides = sidesOf(ours, theirs);
  const isSure = ([a, b]: Side): boolean =>
    !a.government &&
    (pointsBack || wholeWords(a.words).length > 1) &&
    a.words.some(
      (word) => isTelling(word) && (pointsBack || allWords(b).some((each) => isSameWord(word, each))),
    );
  const alike = pointsBack ? isGarbled : isSameWord;
  const isNear = (side: Side): boolean => !initialsDiffer(side) && isAlike(side, alike);
  return sides.length === 2 && sides.some(isSure) && sides.every(isNear);
}
