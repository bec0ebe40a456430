import { isGovernment } from '../names/party.js';
import { COMMON_NAMES, HONORIFICS } from '../names/vocabulary.js';
import { lettersOf, matchAt, moved, pattern, spanOf, spansOf, type Span } from '../text/patterns.js';
import { canBeParty, type FoundName, isCited, nameAt, VERSUS } from './found-name.js';
import { asListed, noteAfter, noteBefore } from './listed-names.js';
import { AND_A_NAME, CONCEPTS, JOINING_WORDS, NOT_A_PARTY, PROSE_WORDS, TOPICS } from './name-words.js';
import { FILLER } from './particulars.js';
import { partyEnd, partyStart } from './party-bounds.js';

const REST_OF_NAME = pattern(
  'uy',
)`((?: (?:[\p{L}&.]{1,20}|${FILLER.case_number}{1,30})){1,9}?)[ ,([-]{1,3}\0`;
const CAPITALS_BEFORE = /[\n\t](?:\(?\w{1,3}[.)] (?<![A-Z]{2}\. ))?["'(]?(\p{Lu}[^\p{Ll}\p{Cc}:]*)$/u;
const CAPITALS_AFTER = /([^\p{Ll}\p{Cc}:]{0,150}?\p{Lu}{2}[.)]{0,2})[ ,([-]{1,3}\0/uy;
const LEAD_IN_CAPITALS = /\b(?:IN|ON|SEE|ALSO|CASE|HELD|PER|IS|REPORTED|SUPRA|AIR|COURT)\b| - $/;
const LONGEST_NAME = 150;
const MOST_COMMAS = 6;
const AND_A_LAST_PARTY = pattern('u')`(?<=\p{L}{2}\.?)${AND_A_NAME}(?=(?:\p{Lu}\S*\s){2,6}$)`;
const BETWEEN_NAMES = [
  /(?<!\b(?:of|and)|[&,])\n/g,
  /(?<=\b(?:ors|anr|others|another)\.?),?\s(?:(?:and|&)\s)?/gi,
  /,\s(?:and|&)\s/g,
  /\sand\s(?!ors|anr|others|another|(?:co|company|sons|bros|brothers)\b)/gi,
  /,\s/g,
  /(?<=\p{L}{2}\.)\s/gu,
];

const isConcept = (party: string): boolean =>
  (party.toLowerCase().match(/\p{L}+/gu) ?? []).every(
    (word) => CONCEPTS.has(word) || TOPICS.has(word) || NOT_A_PARTY.has(word),
  ) && /\p{L}{3}/u.test(party);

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

/** Capitals hide where a sentence ends, so a name typed in them takes all from its line's start to its citation. */
function inCapitals(text: string, name: Span, limits: Span): Span {
  if (/\p{Ll}/u.test(text.slice(name.start, name.end).replace(VERSUS, ''))) return name;
  const from = Math.max(limits.start, name.start - 150);
  const lead = CAPITALS_BEFORE.exec((from === 0 ? '\n' : '') + text.slice(from, name.start))?.[1] ?? '';
  const rest = matchAt(CAPITALS_AFTER, text, name.end)?.[1] ?? '';
  return {
    start: name.start - (LEAD_IN_CAPITALS.test(lead) ? 0 : lead.length),
    end: name.end + (name.end + rest.length > limits.end || LEAD_IN_CAPITALS.test(rest) ? 0 : rest.length),
  };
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
  // A cross-appeal turns the parties round, so the same one stands on both sides of the "and".
  const turn = spansOf(/\sand\s/g, stretch.slice(0, LONGEST_NAME)).find(
    (and) => lettersOf(stretch.slice(0, and.start)) === lettersOf(stretch.slice(and.end, 2 * LONGEST_NAME)),
  );
  if (turn) return { start: start + turn.start, end: start + turn.end };
  for (const separator of BETWEEN_NAMES) {
    const found = [...stretch.matchAll(separator)].findLast(
      (match) => match.index > 1 && stretch.slice(match.index + match[0].length).trim(),
    );
    if (found) return { start: start + found.index, end: start + found.index + found[0].length };
  }
  return undefined;
}

/** In "A V. B and C V. D" the second V is no initial, as a whole name stands on each side of the "and". */
function beforeAnother(text: string, mark: Span, next: Span | undefined, end: number): Span | undefined {
  const and = next && next.end < end ? AND_A_LAST_PARTY.exec(text.slice(mark.end, next.start)) : null;
  return and ? moved(spanOf(and), mark.end) : undefined;
}

/** The names whose parties stand either side of these marks. A mark that is not `sure` may be an initial. */
export function aroundMarks(text: string, marks: Span[], noteMarks: number[], sure: boolean): FoundName[] {
  const names: FoundName[] = [];
  let floor = 0;
  for (const [index, mark] of marks.entries()) {
    if (mark.start < floor) continue;
    // A party's name holds no other "versus", and at most one initial V.
    const reach = sure ? 1 : 2;
    floor = Math.max(floor, marks[index - reach]?.end ?? 0);
    const next = sure ? marks[index + 1] : undefined;
    const noteAt = noteAfter(text, noteMarks, mark.end);
    floor = Math.max(floor, noteBefore(text, noteMarks, mark.start));
    let ceiling = Math.min(marks[index + reach]?.start ?? Infinity, noteAt);
    let start = partyStart(text, mark.start, floor);
    let end = partyEnd(text, mark.end, ceiling);
    const inLowerCase =
      !/[\p{Lu}\p{Lo}]/u.test(text.slice(start, mark.start)) ||
      !/[\p{Lu}\p{Lo}]/u.test(text.slice(mark.end, end));
    // In "the view of V. Kumar" the letter is an initial.
    if (inLowerCase && !sure && /\p{Lu}/u.test(text.slice(mark.end, end))) continue;
    if (inLowerCase)
      [start, end] = [partyStart(text, mark.start, floor, true), partyEnd(text, mark.end, ceiling, true)];
    const between =
      next?.start === ceiling && next.start - end < 3 ? divide(text, mark.end, next.start) : undefined;
    const parted = between ?? (sure ? undefined : beforeAnother(text, mark, marks[index + 1], end));
    if (parted) {
      ceiling = parted.start;
      end = partyEnd(text, mark.end, ceiling, inLowerCase);
    }
    if (sure && end > mark.end) end = upToCitation(text, end, ceiling);
    if (sure && start < mark.start && end > mark.end)
      ({ start, end } = asListed(text, { start, end }, { start: floor, end: ceiling }, noteAt));
    if (sure) ({ start, end } = inCapitals(text, { start, end }, { start: floor, end: ceiling }));
    const parties = [text.slice(start, mark.start).trim(), text.slice(mark.end, end).trim()];
    if (!parties.every((party) => canBeParty(party) || (party && isCited(text, end)))) continue;
    // A list of counsel has initials too.
    if (!sure && parties.join().split(',').length > MOST_COMMAS && !isCited(text, end)) continue;
    const doubtful = !sure || (inLowerCase && !/^v\.?$/.test(text.slice(mark.start, mark.end)));
    const unlike =
      parties.every(isConcept) || (doubtful && !readsAsCase(text, { start, end }, parties, sure));
    const inContents = text.slice(start, end + 9).includes('......');
    const slight = (unlike || inContents) && !isCited(text, end) && (sure || !parted);
    names.push(nameAt(text, { start, end }, slight));
    floor = end;
  }
  return names;
}
