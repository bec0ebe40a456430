import { anyOf, matchAt, pattern } from '#case-law/text/patterns';
import { bySpelling } from '#documents/values/value';
import { knownNameAt } from './known-names.js';

/** Numbers such as `302`, `120B`, `304 A` and `13(1)(ia)`, and where their list ends. */
export interface NumberList {
  numbers: string[];
  end: number;
}

interface Item {
  number: string;
  end: number;
}

const MOST_ITEMS = 60;
/** A longer range is given by its two ends. */
const LONGEST_RANGE = 12;

const HINDI_LETTERS = bySpelling([
  ['ए क अ', 'A'],
  ['बी ख ब', 'B'],
  ['सी ग', 'C'],
  ['डी घ', 'D'],
]);

/** "4.2" is a clause of a contract, or the start of a date. */
const DIGITS = /(?!0|(?:1[89]|20)\d\d)\d{1,4}(?!\d|\.\d|,000|%|(?:st|nd|rd|th)\b)/y;
const LETTERS = pattern('uy')`
  (?:\s-\s(?=[A-Z]\b)|-\s?|\s-)?(?<joined>[A-Z]{1,4}|[a-z](?!/))(?![\p{L}\p{M}])(?<!\s[a-z])(?!/[Ww]\b)
  |\s(?!${anyOf('I OF TO IN OR IS AS BY ON AT BE IT NO RI SI')}\b)(?<spaced>[A-Z]{1,2}|HH[A-Z])(?![\p{L}&]|\.\s?[A-Z]\b|/[WwS]|\sAct)
  |\s?-?\s?(?<hindi>${[...HINDI_LETTERS.keys()].join('|')})(?![\p{L}\p{M}.])`;
const LABEL = /\d{1,3}(?:[ -]?[A-Za-z]{1,2})?|[ivx]{1,5}(?:-?[a-d])?|[a-z]{1,3}|[A-Z]{1,2}/;
const PART = pattern('y')`
  \s?[(\[]\s?(?<label>${LABEL})\s?[)\]]
  |,?\s(?:[Ss]ub-?\s?(?:[Ss]ection|[Cc]lause|[Rr]ule)|[Cc]lause|[Cc]l\.)\s?\((?<named>${LABEL})\)(?!\sof\s(?:[Ss]ec|[Aa]rt))`;

/** Words after a number that leave it the same provision: "Part II", "first proviso", "(murder)". */
const ASIDE = pattern('iuy')`
  [\s,-]{0,3}\(?Part[\s-]{0,3}(?:I{1,2}|[12])\b\)?
  |,?\s(?:(?:first|second|third)\s)?(?:proviso|explanation)\b(?!\s(?:to|of\ssec))
  |\s?\((?![^()]*(?:Act|Code|P\.?C|BNS|BSA)\b)[\p{L}\s,'’-]{4,90}\)
  |\s(?:respectively|etc\.?|simpliciter)`;

export const READ_WITH = /read\s(?:along\s?|together\s)?with|r\s?\/\s?w\.?|r\.\s?w\.?|rw\b|सहपठित|सपठित/i;
export const JOINER = pattern('iu')`
  \s?,?\s?(?:and\/or|and|or|&|as\swell\sas|${READ_WITH}|एवं|तथा|और|व)\s?|\s?[,/+]\s?`;
const NEXT = pattern('iuy')`(?<range>\s(?:to|से)\s|\s?-\s?)|${JOINER}`;
/** A number before one of these counts something: "Section 302 and 10 years". */
const COUNTED = pattern('iy')`
  [\s-]${anyOf('years? months? days? weeks? others? persons? accused witnesses lakhs? crores? more SCC SCR')}\b
  |\sof\s\d{4}|/\d{4}|/-`;

function lettersAt(text: string, at: number): Item {
  const match = matchAt(LETTERS, text, at);
  const { joined, spaced, hindi = '' } = match?.groups ?? {};
  const typed = joined ?? spaced ?? hindi;
  const end = at + (match?.[0].length ?? 0);
  if (!match || knownNameAt(text, end - typed.length)) return { number: '', end: at };
  return { number: HINDI_LETTERS.get(hindi) ?? (spaced ? ` ${spaced}` : typed.toUpperCase()), end };
}

function withParts(text: string, { number, end }: Item): Item {
  for (let count = 0, part; count < 5 && (part = matchAt(PART, text, end)); count++) {
    number += `(${part.groups?.label ?? part.groups?.named})`;
    end += part[0].length;
  }
  return { number, end };
}

function itemAt(text: string, at: number): Item | undefined {
  const [digits] = matchAt(DIGITS, text, at) ?? [];
  if (!digits) return undefined;
  const letters = lettersAt(text, at + digits.length);
  return withParts(text, { number: digits + letters.number, end: letters.end });
}

/** The "(b)" of "13(1)(a) and (b)" takes the place of the last part of its own kind. */
function siblingAt(text: string, at: number, last: string): Item | undefined {
  const { number: parts, end } = withParts(text, { number: '', end: at });
  if (!parts || !last.includes('(')) return undefined;
  const from = /^\(\d/.test(parts) ? last.indexOf('(') : last.lastIndexOf('(');
  return { number: last.slice(0, from) + parts, end };
}

function between(first: string, last: string): string[] {
  const count = Number(last) - Number(first) - 1;
  if (!(count > 0 && count < LONGEST_RANGE)) return [];
  return Array.from({ length: count }, (_, index) => String(Number(first) + index + 1));
}

function pastAsides(text: string, at: number): number {
  for (let count = 0, aside; count < 3 && (aside = matchAt(ASIDE, text, at)); count++) at += aside[0].length;
  return at;
}

/**
 * The list that starts here: "302/34", "420, 467 and 120-B r/w 34", "96 to 105". Only a plural makes a range,
 * since a conviction is altered "from Section 302 to 304".
 */
export function numberListAt(text: string, at: number, isPlural: boolean): NumberList | undefined {
  let item = itemAt(text, at);
  if (!item) return undefined;
  const numbers = [item.number];
  let end = pastAsides(text, item.end);
  for (let next; numbers.length < MOST_ITEMS && (next = matchAt(NEXT, text, end));) {
    const [last, from]: [string, number] = [item.number, end + next[0].length];
    item = itemAt(text, from) ?? siblingAt(text, from, last);
    if (!item || parseInt(item.number) > 999 || matchAt(COUNTED, text, item.end)) break;
    const isRange = next.groups?.range !== undefined;
    if (next[0].includes('-') && !(parseInt(item.number) > parseInt(last))) break;
    numbers.push(...(isRange && isPlural ? between(last, item.number) : []), item.number);
    end = pastAsides(text, item.end);
  }
  return { numbers, end };
}
