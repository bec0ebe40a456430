import { COURT_CODES } from '../courts/read-court.js';
import { pattern, spanOf, wordSet } from '../text/patterns.js';
import { type FoundCitation, NAME_BEFORE, readAround } from './read-around.js';
import { REPORTER_BOOK } from './reporters.js';

const NOT_A_REPORTER =
  wordSet(`act acts section sections sec ss rule rules order article art no nos rs inr usd page pages para paras
  paragraph of and the in on at to by for from dated vs v versus january february march april may june july august september october
  november december jan feb mar apr jun jul aug sep sept oct nov dec schedule chapter part clause form annexure exhibit item ex exh pw dw
  fir ipc crpc cpc bns bnss wp slp ita ca oa ma ia cc os rfa rsa lpa crl ps ay fy am pm gst cgst pin ph tel dt sl sr edn ed edition
  regulation regulations amendment code table volume vol supp total amount year years days months flat plot block sector room`);
/** "PLJ", "Guj", "LawSuit" or "Supreme", but no word of a sentence. */
const AN_ABBREVIATION = /^(?!OnLine|[IVXL]{2,}$)(?:[A-Z][a-z]{0,3})+$|^Supreme$/;
const UNKNOWN_WORD = /[A-Z][A-Za-z]{0,13}(?![A-Za-z])/;
const UNKNOWN_SHAPE = pattern('g')`
  (?<head>[(\[]\d{4}(?:-\d\d)?[)\]] ?(?:\(?\d{1,3}\)? ?)?|(?<![\d/.-])\d{4} ?(?:\((?:\d{1,3}|[IVX]{1,4})\) ?|\d{1,3} )?)
  (?<name>${UNKNOWN_WORD}(?:(?:\.? ?& ?|\. ?| )${UNKNOWN_WORD}){0,4})\.?
  (?=(?<rest>(?:, (?!\d{4}))? ?(?:\([A-Za-z&. ]{2,12}\) ?[A-Z]{0,3} ?)?\d{1,5}))`;

/** In prose the shape is not enough. The name must look like a reporter's, or stand where a citation does. */
function readsAsCitation(before: string, head: string, name: string, rest: string): boolean {
  if (!/^\W?(?:1[5-9]|20)/.test(head)) return false;
  const words = name.split(/[. &]+/);
  const common = words.filter((word) => NOT_A_REPORTER.has(word.toLowerCase()));
  const isPlaced =
    /\breported (?:in|as|at) $/.test(before) ||
    (/^[([]/.test(head) && /\d ?[:=] $/.test(before)) ||
    (words.every((word) => AN_ABBREVIATION.test(word)) && NAME_BEFORE.test(before));
  const [bracketed, hasVolume] = [/[([]/.test(head), /\d\D+\d/.test(head)];
  if (common.length > 0) return isPlaced && hasVolume && common.length < words.length;
  const abbreviated = bracketed
    ? /[A-Z]\.?[A-Z]|Law|Cases|Report|Journal/
    : /^(?:[A-Z][a-z]{1,4}\.? ?)?[A-Z. ]{0,6}L\.? ?[JRTW]\.?[A-Z]?$/;
  return isPlaced || (!rest.startsWith(',') && (abbreviated.test(name) || (bracketed && hasVolume)));
}

/** A year, a name in capitals and a page have the shape of a citation, whatever the reporter. */
export function unknownReporters(text: string, inList: boolean): FoundCitation[] {
  return [...text.matchAll(UNKNOWN_SHAPE)].flatMap((match): FoundCitation[] => {
    const { head = '', name = '', rest = '' } = match.groups ?? {};
    const words = name.split(/[. &]+/);
    if (
      !inList &&
      !readsAsCitation(text.slice(Math.max(0, match.index - 100), match.index), head, name, rest)
    )
      return [];
    const end = match.index + match[0].length;
    const reporter = { name: words.join(' ').toUpperCase(), traits: [] };
    const citation = readAround(
      text,
      { start: match.index + head.length, end },
      reporter,
      match.index,
      inList,
    );
    if (!citation?.parts) return rest.includes('(') ? [{ start: match.index, end: end + rest.length }] : [];
    // In `(2005) 12 SC 747` the reporter is missing, and guessing it would hide the slip. Old reports went by
    // their court's name alone, as `(1897) 19 All. 489` does, and `(1968) 45 T.C. 18` is in no yearly series.
    const { year = Infinity, volume } = citation.parts;
    const isSlip = COURT_CODES.get(name) && !(volume && (year < 1950 || volume > 30) && name !== 'SC');
    return [isSlip ? { start: citation.start, end: citation.end } : citation];
  });
}

const VOLUME_NAME_PAGE =
  /(?=\d)(?<=[,\p{L}.] |[\d)] ?[:=]\s?|[([])(\d{1,3})\s((?:[A-Z][A-Za-z]{0,5}(?:\.\s?|\s)(?:& )?){0,3}[A-Z][A-Za-z]{0,5}\.?\s)(\d{1,4})(?=[.,;:)\]]|\s[:(=-]|\s(?:and|at|where|wherein|it|the|this)\s|$)/gmu;

/** An old or foreign report with no year has too plain a shape to be known anywhere but after a name or a colon. */
export function reportersWithNoYear(text: string): FoundCitation[] {
  return [...text.matchAll(VOLUME_NAME_PAGE)].flatMap((match) => {
    const [, volume, printed = '', page] = match;
    const name = printed.replace(/[.\s]+/g, ' ').trim();
    const before = text.slice(Math.max(0, match.index - 100), match.index);
    const isDotted = /\.\s?[A-Z]/.test(printed) && NAME_BEFORE.test(before.replace(/ $/, ', '));
    const isPlaced = /[:=]\s$|\p{L} \d+:$/u.test(before) || NAME_BEFORE.test(before) || isDotted;
    if (!isPlaced || /^[AP] M$/.test(name) || name.length < 2 || REPORTER_BOOK.get(name)) return [];
    if (name.split(' ').some((word) => NOT_A_REPORTER.has(word.toLowerCase()))) return [];
    const parts = { reporter: name.toUpperCase(), volume: Number(volume), page: Number(page) };
    return { ...spanOf(match), parts };
  });
}
