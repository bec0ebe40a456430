import { HIDDEN, STROKE } from './text/plain-text.js';

const YEAR = /^(?:19\d|20[0-3])\d$/;
const MOBILE = /^(?:(?:00)?910?|0)?[6-9]\d{9}$/;
const AADHAAR = /^[2-9]\d{11}$/;

/** Groups of digits with only spacing between them. A comma or a slash parts numbers, as in 302/34. */
const DIGIT_RUN = /\d+(?:[\s.()_+*·-]{1,3}\d+)*/g;
/** Words after which numbers are provisions, pages or case numbers, and words before which they are. */
const LIST_BEFORE =
  /(?:\b(?:sections?|ss?|articles?|arts?|rules?|paras?|paragraphs?|pages?|pp|nos|rs|scc|scr)\.?|citedby:)\s*$/i;
const LIST_AFTER = /^\s*(?:ipc|bns|crpc|(?:of |\/)(?:19|20)\d\d)\b/i;

interface NumberShape {
  digits: RegExp;
  /** The lengths of its groups as it is usually written. These count wherever they stand. */
  usual: RegExp;
}

const MOBILE_NUMBER: NumberShape = { digits: MOBILE, usual: /^(?:1[0-4]|[5-7] 5|3 3 4|1(?: 1){9})$/ };
const AADHAAR_NUMBER: NumberShape = { digits: AADHAAR, usual: /^(?:12|4 4 4|1(?: 1){11})$/ };
const GROUP_COUNTS = [1, 2, 3, 10, 12];

const DATE = /\b[0-3]?\d([.-])(?:0?\d|1[0-2])\1(?:19\d|20[0-3])\d\b/;

const isYear = (group: string): boolean => YEAR.test(group);

/** Whether each group is a little more than the last, as in "Nos. 61234-61240". */
const countsUp = (groups: string[]): boolean =>
  groups.length > 1 &&
  groups.slice(1).every((group, index) => {
    const step = Number(group) - Number(groups[index]);
    return step > 0 && step < 1000;
  });

function hasNumber(text: string, { digits, usual }: NumberShape): boolean {
  const fits = (groups: string[]) => digits.test(groups.join(''));
  return [...text.matchAll(DIGIT_RUN)].some(({ 0: run, index }) => {
    if (run.length < 10) return false;
    const end = index + run.length;
    const isList =
      LIST_BEFORE.test(text.slice(Math.max(0, index - 16), index)) ||
      LIST_AFTER.test(text.slice(end, end + 16));
    const isUsual = (groups: string[]) =>
      fits(groups) &&
      usual.test(groups.map(({ length }) => length).join(' ')) &&
      !groups.every(isYear) &&
      !(isList && countsUp(groups));
    const groups = run.split(/\D+/);
    if (groups.some((_, at) => GROUP_COUNTS.some((count) => isUsual(groups.slice(at, at + count)))))
      return true;
    // Any other grouping counts when it is the whole run, and nothing marks it as a list, date or citation.
    const isCitation = groups.some(isYear) && groups.length < 4 && groups.every(({ length }) => length < 6);
    return fits(groups) && !isList && !isCitation && !DATE.test(run);
  });
}

const GAP = String.raw`[\s./_-]{0,3}`;
const PAN = `(?:[a-z]${GAP}){5}(?:\\d${GAP}){4}[a-z]`;
const LOOSE_PAN = new RegExp(`(?<![a-z\\d])(?=(${PAN})(?![a-z\\d]))`, 'gi');
const GSTIN = new RegExp(
  `(?<!\\d)(?:\\d${GAP}){2}${PAN}${GAP}(?:[a-z\\d]{3}|\\d${GAP}z${GAP}[a-z\\d])(?![a-z\\d])`,
  'gi',
);

/** Spaced out, a PAN looks like prose ("Delhi 2020 a"), so then it must look like a real one too. */
function isPan(candidate: string): boolean {
  if (/^[a-z]{5}\d{4}[a-z]$/i.test(candidate)) return true;
  if (/\b(?:19|20)\d\d\b/.test(candidate) && !/^[A-Z]{3}P[A-Z]\W+\d{4}\W*[A-Z]$/.test(candidate))
    return false;
  if (/[a-z]\d|\d[a-z]|^\S+$|^(?:[a-z]\W+){5}/i.test(candidate)) return true;
  return /^(?:[A-Z]{5}|[a-z]{3}[pchfatbljg][a-z])\W+\d/.test(candidate);
}

const isGstin = (candidate: string): boolean => /^[a-z\d]+$|\d\W*z\W*[a-z\d]$/i.test(candidate);

const AT = String.raw`(?:\s?@\s?|\s?[[(]at[\])]\s?)`;
const DOT = String.raw`(?:\.|\s\.\s|\s?[[(]dot[\])]\s?|\sdot\s)`;
/** "Raju @ Md.Ali" is an alias, so an address that is spaced out needs a known ending. */
const EMAILS = [
  /\w@[a-z\d-]{1,63}(?:\.[a-z\d-]{1,63}){0,4}\.[a-z]{2}/i,
  new RegExp(`\\w${AT}(?:[a-z\\d-]{1,63}${DOT}){1,4}(?:com|in|org|net|edu|gov|co|io)\\b`, 'i'),
  /\w at [a-z\d-]{1,63} dot (?:com|in|org|net|co)\b/i,
];

const SHAPES = {
  pan_shape: (text) => [...text.matchAll(LOOSE_PAN)].some(([, candidate = '']) => isPan(candidate)),
  aadhaar_shape: (text) => hasNumber(text.replace(/\+\s?91/g, '+,'), AADHAAR_NUMBER),
  gstin_shape: (text) => [...text.matchAll(GSTIN)].some(([candidate]) => isGstin(candidate)),
  mobile_shape: (text) => hasNumber(text, MOBILE_NUMBER),
  email_shape: (text) => EMAILS.some((email) => email.test(text)),
} satisfies Record<string, (text: string) => boolean>;

export type ShapeKind = keyof typeof SHAPES;

/** The kinds of identity number and address that a plain text seems to hold. */
export function shapesIn(plain: string): string[] {
  const joined = plain.replaceAll(HIDDEN, '').replaceAll(STROKE, 'I');
  const readings = plain.includes(HIDDEN) ? [joined, plain.replaceAll(HIDDEN, ' ')] : [joined];
  return Object.entries(SHAPES).flatMap(([kind, isIn]) => (readings.some(isIn) ? [kind] : []));
}
