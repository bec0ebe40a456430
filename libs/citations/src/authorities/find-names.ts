import { isGovernment } from '../names/party.js';
import type { Span } from '../text/clean-text.js';
import { matchAt, outside, overlay, overwrite, spanOf } from '../text/patterns.js';
import { NOT_A_PARTY } from './name-words.js';
import { partyEnd, partyStart } from './party-bounds.js';

export interface FoundName extends Span {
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
const BETWEEN_NAMES = [
  /(?<!\b(?:of|and)|[&,])\n/g,
  /(?<=\b(?:ors|anr|others|another)\.?),?\s(?:(?:and|&)\s)?/gi,
  /,\s(?:and|&)\s/g,
  /\sand\s(?!ors|anr|others|another)/gi,
  /,\s/g,
  /(?<=\p{L}{2}\.)\s/gu,
];

const isCited = (text: string, end: number): boolean => matchAt(CITED, text, end) !== null;

function canBeParty(party: string): boolean {
  const words =
    party
      .toLowerCase()
      .replace(/['’]s\b|['’.]/g, '')
      .match(/[\p{L}\p{M}]+/gu) ?? [];
  return /^\p{Lu}\.?$/u.test(party) || words.some((word) => !NOT_A_PARTY.has(word) && !/^[ivx]+$/.test(word));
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
    const parties = [text.slice(start, mark.start).trim(), text.slice(mark.end, end).trim()];
    if (!parties.every((party) => canBeParty(party) || (party && isCited(text, end)))) continue;
    const slight = (inLowerCase || !sure) && !isCited(text, end) && !parties.some(isGovernment);
    names.push({ start, end, slight });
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
    return [{ ...name, slight: text.slice(mark.start, mark.end) === 'Re' }];
  });
}

/** The party that ends here, when a case is known by that one name. */
export function shortNameBefore(text: string, at: number, floor: number): Span | undefined {
  const start = partyStart(text, at, floor);
  const party = text.slice(start, at).replace(/[\s,]+$/, '');
  const usable =
    /\p{L}[\p{L}\p{M}]{2}/u.test(party) &&
    canBeParty(party) &&
    !/\b(?:Act|Court|Tribunal|Bench|Rules)$/i.test(party);
  return usable && !isGovernment(party) ? { start, end: start + party.length } : undefined;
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
    return [{ ...name, slight: !/supra/i.test(mark[0] + after) && !asDecision }];
  });
}

/** The case names in a text whose citations have been overwritten with NUL. */
export function findNames(text: string): FoundName[] {
  const sure = aroundMarks(text, [...text.matchAll(VERSUS)].map(spanOf), true);
  const rest = overwrite(text, sure, ';');
  const unsure = aroundMarks(rest, outside([...text.matchAll(CAPITAL_V)].map(spanOf), sure), false);
  return overlay(sure, inRe(rest), unsure, shortForms(rest));
}
