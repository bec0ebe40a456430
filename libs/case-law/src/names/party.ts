import { lettersOf, pattern } from '../text/patterns.js';
import { remembering } from '../text/remembering.js';
import {
  CITIES,
  COMMON_NAMES,
  EXPANSIONS,
  FILLERS,
  GENERIC_WORDS,
  HONORIFICS,
  SERVICE_NUMBER,
  STATES,
} from './vocabulary.js';

/** A party's name, reduced to what tells it from another's. */
export interface Party {
  /** Its words and initials, abbreviations spelt out. */
  words: string[];
  /** What follows a comma or stands in brackets: a place, a branch, a description. */
  details: string[];
  /** The words of each other name it goes by. */
  aliases: string[][];
  /** `union`, `crown`, a state's name, or `state` for a state left unnamed. */
  government?: string;
  /** The vendor cut the name short. */
  cut: boolean;
}

const OTHERS =
  /(?:(?:&|\band|\bwith|,)\s*(?:\d+\s*)?|\b)(?:ors|anr|anrs|others?|another|etc)\b|(?:&|\band) \d+\s*$|(?:एवं|और|व) अन्य/;
const REPRESENTED =
  /\b(?:through|thru|thro|thr|th\.|rep(?:resented|td|d)?\b\.?,? ?by|by (?:its|his|her|their|l\.? ?rs?|legal)|l\.?rs\b|[sdw]\/o|(?:son|wife|daughter|widow) of)(?![a-z])/;
const ALIAS = /@|(?<=[a-z]{4})\/(?=[a-z]{4})|\b(?:alias|urf|formerly|now known as)\b/;
/** A government is sued through its secretary, whom a report may or may not name. */
const SECRETARY_OF =
  /^(?:the )?(?:chief |principal |home )?(?:secretary|secy)\.?,? (?:to )?(?:the )?(?=(?:state|govt\.?|government|union) of )/;
/** One report prints a soldier's number before the name, and the next leaves it out. */
const NUMBERED = pattern('')`^(?:No\.? ?)?${SERVICE_NUMBER},? (?=\S)`;
const LONGEST_PARTY = 400;

const STATE_NAMES = new Map(
  STATES.flatMap(([name, ...others]) =>
    [name, ...others].map((spelling) => [lettersOf(spelling), name] as const),
  ),
);
const GOVERNMENT_WORDS = new Set(['state', 'government', 'union', 'territory', 'राज्य', 'सरकार']);
const DEPARTMENT =
  /^(?:ministry|min|department|secretary|home|chief|principal|police|inspector|station|by|represented|rep)$/;

const upTo = (text: string, mark: RegExp): string => {
  const index = mark.exec(text)?.index;
  return index ? text.slice(0, index) : text;
};

function plainName(party: string): string {
  return party
    .slice(0, LONGEST_PARTY)
    .replace(NUMBERED, '')
    .normalize('NFKD')
    .replace(/[\u0300-\u036f\p{Cf}]/gu, '')
    .toLowerCase()
    .replace(/['’`‘]/g, '')
    .replace(/\bm\/s\b\.?|\((?:d|p|i|huf|uoi)\.?\)|\bp\.? (?=ltd)/g, ' ')
    .replace(/\bco[- .]{1,2}op(?:erative)?\b/g, 'cooperative')
    .replace(/^(smt|shri|sri|dr|mrs?),/, '$1')
    .replace(SECRETARY_OF, '')
    .replace('enforcement directorate', 'directorate enforcement');
}

/** Joins dotted capitals into one word where they spell a known abbreviation, as `U.O.I` does. */
function tokens(text: string): string[] {
  const joined = text.replace(/\b(?:[a-z]\. ?){2,4}[a-z]\b/g, (dotted) =>
    EXPANSIONS.has(lettersOf(dotted)) ? lettersOf(dotted) : dotted,
  );
  return joined.match(/[\p{L}\p{M}]+|\d+/gu) ?? [];
}

function wordsOf(text: string): string[] {
  const all = tokens(text);
  const first = all.findIndex((word) => !HONORIFICS.has(word) && word !== 'the');
  return all
    .slice(Math.max(first, 0))
    .filter((word) => word === 'a' || !FILLERS.has(word))
    .flatMap((word) => EXPANSIONS.get(word)?.split(' ') ?? word);
}

function stateOpening(words: string[]): { name: string; length: number } | undefined {
  for (let length = Math.min(words.length, 5); length > 0; length--) {
    const name = STATE_NAMES.get(words.slice(0, length).join(''));
    if (name) return { name, length };
  }
  return undefined;
}

/** "State rep. by the Inspector of Police, Tamil Nadu". Old provinces are left out, being also cities. */
function stateNamedIn(words: string[]): string | undefined {
  const names = words.flatMap((word, index) =>
    word === 'raj' ? [] : (stateOpening(words.slice(index, index + 5))?.name ?? []),
  );
  return names.findLast((name) => !CITIES.has(name) || name === 'delhi');
}

/** The State itself. "State Bank of India" and "Union of India Employees" are not. */
function governmentOf(words: string[], whole: string): string | undefined {
  const name = words.join(' ');
  if (/^(?:(?:king|queen) )?(?:emperor|empress)$|^(?:the )?(?:king|queen|crown|rex|regina)$/.test(name))
    return 'crown';
  const union = /^(?:(?:union|government) india|central government|भारत (?:संघ|सरकार))(?: (\S+)|$)/.exec(name);
  if (union) return !union[1] || DEPARTMENT.test(union[1]) || union[1] === 'government' ? 'union' : undefined;

  const place = words.filter((word) => !GOVERNMENT_WORDS.has(word));
  const titled =
    GOVERNMENT_WORDS.has(words[0] ?? '') ||
    /^nct|^national capital|^delhi administration$|(?:राज्य|सरकार| state| government)$/.test(name);
  if (!titled) return undefined;
  const state = stateOpening(place);
  const rest = place.slice(state?.length ?? 0);
  if (rest[0] !== undefined && !DEPARTMENT.test(rest[0]) && !(state && stateOpening(rest))) return undefined;
  if (state) return state.name;
  if (name === 'union') return undefined;
  return stateNamedIn(wordsOf(whole)) ?? 'state';
}

export const readParty = remembering((party): Party => {
  const plain = plainName(party);
  const named = upTo(upTo(plain, OTHERS), REPRESENTED);
  const brackets = /\([^()]*(?:\)|$)/g;
  const [main = '', ...aliases] = named.replace(brackets, ' ').split(ALIAS);
  const [head = '', ...rest] = main.replace(/^[\s,]+/, '').split(/,| - /);
  const words = wordsOf(head);
  const details = wordsOf([...(named.match(brackets) ?? []), ...rest].join(' '));
  return {
    words,
    details,
    aliases: aliases.map(wordsOf).filter((alias) => alias.length > 0),
    government: governmentOf(words, plain),
    cut: /(?:\.\.\.|…)\s*$/.test(head),
  };
});

/** Whether a party is the Union, a State or the Crown, and not merely a public body. */
export const isGovernment = (party: string): boolean => readParty(party).government !== undefined;

/**
 * The words of a party, as typed, that a record's title most likely has too: no honorific, initial,
 * abbreviation, "and others" or operator word. Empty for a government, whose spelling varies most.
 */
export function distinctiveWords(party: string): string[] {
  const { words, government } = readParty(party);
  if (government) return [];
  // A search would not find "People's" under "peoples".
  const typed = new Set(tokens(party.slice(0, LONGEST_PARTY).toLowerCase()));
  const usable = words.filter(
    (word) => word.length > 2 && typed.has(word) && !/^(?:andd|orr|nott|\d+)$/.test(word),
  );
  const telling = usable.filter((word) => !GENERIC_WORDS.has(word));
  return [...new Set(telling.length > 0 ? telling : usable)];
}

export const isTelling = (word: string): boolean =>
  word.length > 2 && !COMMON_NAMES.has(word) && !GENERIC_WORDS.has(word);
