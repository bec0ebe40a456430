import { isGovernment } from '../names/party.js';
import { COMMON_NAMES, HONORIFICS } from '../names/vocabulary.js';
import type { Span } from '../text/clean-text.js';
import { matchAt, outside, overlay, overwrite, pattern, spanOf } from '../text/patterns.js';
import { ABBREVIATIONS, JOINING_WORDS, NOT_A_PARTY, PROSE_WORDS } from './name-words.js';
import { FILLER } from './particulars.js';
import { partyEnd, partyStart } from './party-bounds.js';

export interface FoundName extends Span {
  /** On one line, without a page head that fell inside it. */
  text: string;
  /** Too slight to be an authority, unless a citation or an earlier mention bears it out. */
  slight: boolean;
}

export const VERSUS =
  /(?<=[\s.),])[-/]?(?:[Vv](?:ersus|erses|s|\/[Ss]|rs|\.s)|V(?:ERSUS|S|RS)|बनाम|विरुद्ध)(?![\p{L}\p{M}])\.?[-/]?|-[Vv][Ss]?\.?-|(?<=[\s,]|\p{L}{2}\.)v(?:\.|(?=\s))|(?<=\p{Ll})[Vv]s\.(?= ?\p{Lu})/gu;
/** Also an initial and a roman five. */
const CAPITAL_V = /(?<=[\p{L}.)]\s)(?<!\b\p{L}\.\s)V(?:\.|(?=\s))/gu;
const IN_RE = /\b(?:[Ii]n [Rr]e|IN RE)\b[:.,-]{0,2}|\bRe(?= \p{Lu})/gu;
const SHORT_FORM = /(?:['’`]s?)?\s[Cc]ase\b|,?\s?[([]?\b(?:[Ss]upra|SUPRA)\b/g;
const CITED = /[\s,.:;([-]{0,5}(?:\0|supra\b|reported\b|(?:19|20)\d\d\b)/iy;
const REST_OF_NAME = pattern(
  'uy',
)`((?: (?:[\p{L}&.]{1,20}|${FILLER.case_number}{1,30})){1,6}?)[ ,([-]{1,3}\0`;
const BETWEEN_NAMES = [
  /(?<!\b(?:of|and)|[&,])\n/g,
  /(?<=\b(?:ors|anr|others|another)\.?),?\s(?:(?:and|&)\s)?/gi,
  /,\s(?:and|&)\s/g,
  /\sand\s(?!ors|anr|others|another)/gi,
  /,\s/g,
  /(?<=\p{L}{2}\.)\s/gu,
];

export function nameAt(text: string, { start, end }: Span, slight: boolean): FoundName {
  return { start, end, slight, text: text.slice(start, end).replace(/[\s\p{Cc}]+/gu, ' ') };
}

const isCited = (text: string, end: number): boolean => matchAt(CITED, text, end) !== null;

function canBeParty(party: string): boolean {
  const words =
    party
      .toLowerCase()
      .replace(/['’]s\b|['’.]/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  return /^\p{Lu}\.?$/u.test(party) || words.some((word) => !NOT_A_PARTY.has(word) && !/^[ivx]+$/.test(word));
}

/** A name runs on to its citation over a stray word or page head, as long as no sentence comes between. */
function upToCitation(text: string, end: number, ceiling: number): number {
  const rest = matchAt(REST_OF_NAME, text, end)?.[1];
  if (!rest || end + rest.length > ceiling) return end;
  const words = rest.toLowerCase().match(/\p{L}+/gu) ?? [];
  const prose =
    /\p{L}{5}\. /u.test(rest) ||
    words.some(
      (word) =>
        PROSE_WORDS.has(word) || (/^(?:air|court|hc|sc)$|\p{L}{3}ed$/u.test(word) && word !== 'limited'),
    );
  return prose || words.length === 0 || JOINING_WORDS.has(words.at(-1) ?? '') ? end : end + rest.length;
}

/** What tells "ram lal vs mohan" from "lease vs licence", and "Ram Lal V. Mohan Das" from "Ramesh V. Patil". */
function readsAsCase(text: string, { start, end }: Span, parties: string[], sureMark: boolean): boolean {
  if (parties.some(isGovernment)) return true;
  const words = parties.map((party) => party.toLowerCase().split(/[\s.]+/));
  if (
    words
      .flat()
      .some((word) => /^(?:ors|anr|ltd|cit|cbi)$/.test(word) || (sureMark && COMMON_NAMES.has(word)))
  )
    return true;
  const alone =
    /(?:^|[\n\t]|\d[.)] |\/\w+ |\bin )$/i.test(text.slice(Math.max(0, start - 20), start)) &&
    /^[.;]?(?:$|[\n\t])/.test(text.slice(end, end + 2));
  return alone && words.every((party) => party.length > 1 && !HONORIFICS.has(party[0] ?? ''));
}

/** The place where one name gives way to the next, in "A v. B and C v. D". */
function divide(text: string, start: number, end: number): Span | undefined {
  const stretch = text.slice(start, end);
  for (const separator of BETWEEN_NAMES) {
    const found = [...stretch.matchAll(separator)].findLast(
      (match) => match.index > 1 && stretch.slice(match.index + match[0].length).trim(),
    );
    if (found) return { start: start + found.index, end: start + found.index + found[0].length };
  }
  return undefined;
}

function aroundMarks(text: string, marks: Span[], sure: boolean): FoundName[] {
  const names: FoundName[] = [];
  let floor = 0;
  for (const [index, mark] of marks.entries()) {
    if (mark.start < floor) continue;
    const next = sure ? marks[index + 1] : undefined;
    let ceiling = next?.start ?? text.length;
    let start = partyStart(text, mark.start, floor);
    let end = partyEnd(text, mark.end, ceiling);
    const inLowerCase =
      !/[\p{Lu}\p{Lo}]/u.test(text.slice(start, mark.start)) ||
      !/[\p{Lu}\p{Lo}]/u.test(text.slice(mark.end, end));
    if (inLowerCase)
      [start, end] = [partyStart(text, mark.start, floor, true), partyEnd(text, mark.end, ceiling, true)];
    const between = next && next.start - end < 3 ? divide(text, mark.end, next.start) : undefined;
    if (between) {
      ceiling = between.start;
      end = partyEnd(text, mark.end, ceiling, inLowerCase);
    }
    if (sure && end > mark.end) end = upToCitation(text, end, ceiling);
    const parties = [text.slice(start, mark.start).trim(), text.slice(mark.end, end).trim()];
    if (!parties.every((party) => canBeParty(party) || (party && isCited(text, end)))) continue;
    const doubtful = !sure || (inLowerCase && !/^v\.?$/.test(text.slice(mark.start, mark.end)));
    const slight = doubtful && !isCited(text, end) && !readsAsCase(text, { start, end }, parties, sure);
    names.push(nameAt(text, { start, end }, slight));
    floor = end;
  }
  return names;
}

function inRe(text: string): FoundName[] {
  let floor = 0;
  return [...text.matchAll(IN_RE)].map(spanOf).flatMap((mark) => {
    if (mark.start < floor) return [];
    const end = partyEnd(text, mark.end, text.length);
    const trailing = end === mark.end;
    const start = trailing ? partyStart(text, mark.start, floor) : mark.start;
    if (!canBeParty(trailing ? text.slice(start, mark.start) : text.slice(mark.end, end))) return [];
    floor = end;
    const name = { start, end: trailing ? mark.start + 'in re'.length : end };
    return [nameAt(text, name, text.slice(mark.start, mark.end) === 'Re')];
  });
}

function endsProse(party: string): boolean {
  const last = /[\p{L}\p{M}]+(?=\.?$)/u.exec(party)?.[0].toLowerCase() ?? '';
  return (
    PROSE_WORDS.has(last) ||
    JOINING_WORDS.has(last) ||
    (party.endsWith('.') && last.length > 1 && !ABBREVIATIONS.has(last))
  );
}

/** The party that ends here, when a case is known by that one name. */
export function shortNameBefore(text: string, at: number, floor: number): Span | undefined {
  const start = partyStart(text, at, floor);
  const party = text.slice(start, at).replace(/[\s,]+$/, '');
  const usable =
    /\p{L}[\p{L}\p{M}]{2}/u.test(party) &&
    canBeParty(party) &&
    !/\b(?:Act|Court|Tribunal|Bench|Rules)$/i.test(party);
  return usable && !endsProse(party) && !isGovernment(party)
    ? { start, end: start + party.length }
    : undefined;
}

function shortForms(text: string): FoundName[] {
  let floor = 0;
  return [...text.matchAll(SHORT_FORM)].flatMap((mark) => {
    const name = shortNameBefore(text, mark.index, floor);
    if (!name) return [];
    floor = spanOf(mark).end;
    const before = text.slice(Math.max(0, name.start - 8), name.start);
    const after = text.slice(floor, floor + 12);
    const asDecision =
      /^['’`]/.test(mark[0]) &&
      (/\bin\s$/i.test(before) || text.length - floor + name.start < 2) &&
      !/^\s(?:is|was|that|no)\b/i.test(after);
    return [nameAt(text, name, !/supra/i.test(mark[0] + after) && !asDecision)];
  });
}

/** The case names in a text whose citations have been overwritten with NUL. */
export function findNames(text: string): FoundName[] {
  const sure = aroundMarks(text, [...text.matchAll(VERSUS)].map(spanOf), true);
  const rest = overwrite(text, sure, ';');
  const unsure = aroundMarks(rest, outside([...text.matchAll(CAPITAL_V)].map(spanOf), sure), false);
  return overlay(sure, inRe(rest), unsure, shortForms(rest));
}
