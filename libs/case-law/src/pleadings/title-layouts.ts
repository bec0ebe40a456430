import { VERSUS } from '../authorities/found-name.js';
import { FILLER } from '../authorities/particulars.js';
import { partyEnd, partyStart } from '../authorities/party-bounds.js';
import { readCourt } from '../courts/read-court.js';
import { matchAt, overwrite, pattern, spanOf, spansOf, type Span } from '../text/patterns.js';
import { findCaseNumbers } from './case-numbers.js';
import {
  COURT_HEADING,
  DIVIDER,
  DOCUMENT_HEADING,
  PARTIES_FOLLOW,
  PLEADS,
  ROLE_LABEL,
  ROLE_THEN_PARTY,
  SENTENCE,
} from './title-marks.js';

/** Reads one way of laying out a cause title, in text whose citations are NUL. Gives where each side stands. */
export type Layout = (text: string) => Span[] | undefined;

/** Some registries rule off the parties from the rest of the heading. */
const RULE = /={10,200}/g;
const OPENS_NUMBER_LINE = /\n(?:\d{1,2}\. ?|[A-Za-z]+ Application )?$/;
const MOST_DIVIDERS = 60;
const COUNSEL = /(?:through\b|\((?:by|rep))[^]{0,300}/i;
const CITATION_FOLLOWS = /[\s,.:;([-]{0,5}(?:(?:reported (?:in|as) )?\0|supra)/iy;
const TITLE_CUE = /(?:^|\n|\/\w+ )(?:re|sub(?:ject)?|matter|our (?:case|matter)|cause title) ?[:-]+\s?$/i;
const IN_A_LIST = /(?:^|\n)\W?\w{1,3}[.)]\s$|\b(?:authorities|judgments|relied|cases)\b[^\n]*[\n:]\s?$/i;
const OPENS_A_SENTENCE = /(?:^|\n)(?:\(?\d{1,2}[.)]\s)?(?:(?:In|See|Per|As held in)\s)?$/;
const SENTENCE_GOES_ON =
  /^[,.]? ?(?:\([^()\n]{0,40}\),?\s)?(?!(?:pending|before|on behalf|in|for|through)\b)\p{Ll}+ [^\n]*\p{Ll} \p{Ll}/u;
const NUMBERED_PARTIES =
  /(?:\s{1,2}\(?\d{1,2}[.)][^\n\0]{2,120}(?:\n(?!\d{1,2}[.)])[^\n\0]{2,120}){0,6}){1,40}/y;

/** The rest of a side that has lines to itself, where counsel or the bench is named next. */
const LINES_OF_NAMES =
  /[^\n\0]{0,120}(?:\n[^\n\0:]{2,120}){0,12}?(?=\n+\W{0,3}(?:for (?:the )?(?:petitioner|appellant|applicant)|coram|present|appearance|={10}|through ?:|hon'?ble))/iy;

/** The further parties and addresses under "RESPONDENT/S:", as the Kerala High Court prints them. */
const MORE_IN_CAPITALS =
  /(?:\n{1,2}(?=\d{1,2}\W)[^\n\0a-z:]{2,120}(?=\n|$)|\n[^\n\0a-z:]{2,120}(?=\n)){1,60}/y;
const NUMBER = FILLER.case_number;
const AT_THE_TOP = pattern(
  'i',
)`^(?:/\w+\s|[^\n\0]{0,60}:\n+)?(?:${NUMBER}+[ \t:,-]{1,3}|(?:case )?title ?: )?$`;
const NUMBER_UNDER = pattern('i')`^\W?\n+(?:case no\.? ?:? )?\(?${NUMBER}[^\n\0]{0,120}\n`;

const citesAnything = (text: string): boolean => text.includes('\0') || text.search(VERSUS) >= 0;
const isBody = (text: string): boolean => SENTENCE.test(text) || DOCUMENT_HEADING.test(text);

/** A heading's whole line or, when the title is run together on one, the words that place the court. */
function courtHeading(text: string): Span | undefined {
  const heading = COURT_HEADING.exec(text);
  if (!heading) return undefined;
  let { end } = spanOf(heading);
  const line = matchAt(/[^\n]{0,140}(?=\n)/y, text, end)?.[0];
  if (line !== undefined && !citesAnything(line) && line.search(ROLE_LABEL) < 0 && !/\d/.test(line))
    return { start: heading.index, end: end + line.length };
  for (let word; (word = matchAt(/,? (\p{L}{2,20})\b/uy, text, end)?.[0]); end += word.length)
    if (!/^ (?:of|at|for|new|india|judicature|bench)$/i.test(word) && !readCourt(word)) break;
  return { start: heading.index, end };
}

/** Where the first side begins: after the court, the case number and "in the matter of". */
function headingEnd(text: string, before: number): number {
  const heading = text.slice(0, before);
  const numbers = findCaseNumbers(heading);
  const marks = [
    spansOf(PARTIES_FOLLOW, heading).at(-1),
    numbers.at(0),
    numbers.findLast(
      ({ start, end }) => heading[end] === '\n' && OPENS_NUMBER_LINE.test(heading.slice(0, start).slice(-40)),
    ),
    courtHeading(heading),
    spansOf(RULE, heading).at(-1),
    { end: heading.lastIndexOf('\0') + 1 },
  ];
  return Math.max(0, ...marks.map((mark) => (mark && /\p{L}/u.test(heading.slice(mark.end)) ? mark.end : 0)));
}

/** A party's bounds by its capitals, or by any word when it was typed without them. */
function partyAfter(text: string, start: number): number {
  const ceiling = start + (findCaseNumbers(text.slice(start, start + 300)).at(0)?.start ?? 300);
  const end = partyEnd(text, start, ceiling);
  return end > start ? end : partyEnd(text, start, ceiling, true);
}

/** The second side where no label closes it. */
function unlabelledSide(text: string, start: number): Span {
  const numbered = matchAt(NUMBERED_PARTIES, text, start)?.[0] ?? '';
  const lines = numbered.split(/(?=\n)/);
  const body = lines.findIndex((line) => citesAnything(line) || isBody(line));
  const length = lines.slice(0, body < 0 ? undefined : body).join('').length;
  if (length > 0) return { start, end: start + length };
  const end = partyAfter(text, start);
  const more = text[start] === '\n' ? (matchAt(LINES_OF_NAMES, text, end)?.[0] ?? '') : '';
  return { start, end: citesAnything(more) || isBody(`${more}\n`) ? end : end + more.length };
}

/** A label may follow only the first of a side's parties, with the second and the rest in capitals under it. */
const withFurtherParties = (text: string, end: number): number =>
  end +
  (matchAt(/(?=\n{1,2}2\.)(?:\n{1,2}\d{1,2}\. [^\n\0a-z]{2,120}(?=\n|$)){1,60}/y, text, end)?.[0].length ??
    0);

/** Each respondent may have a label of its own. */
function labelledSide(text: string, start: number, labels: Span[]): Span | undefined {
  let end;
  for (const label of labels.filter((each) => each.start >= start)) {
    const between = text.slice(end ?? start, label.start);
    if (between.includes('\0') || DOCUMENT_HEADING.test(between)) break;
    if (
      end &&
      (between.length > 300 ||
        SENTENCE.test(between) ||
        citesAnything(between) ||
        findCaseNumbers(between).length > 0 ||
        /\b(?:through|advocate|coram|appearance)\b/i.test(between))
    )
      break;
    end = label.end;
  }
  return end ? { start, end: withFurtherParties(text, end) } : undefined;
}

/** Sides marked "Petitioner" and "Respondent", as the courts' rules require. */
export const labelled: Layout = (text) => {
  const labels = spansOf(ROLE_LABEL, text);
  if (labels.length === 0) return undefined;
  for (const divider of spansOf(DIVIDER, text).slice(0, MOST_DIVIDERS)) {
    const label = labels.findLast(({ end }) => end <= divider.start);
    if (!label) continue;
    const end = withFurtherParties(text, label.end);
    if (/[\p{L}\0]{2}/u.test(text.slice(end, divider.start).replace(COUNSEL, ''))) continue;
    const first = { start: headingEnd(text, (labels[0] ?? label).start), end: Math.min(end, divider.start) };
    if (text.slice(first.start, first.end).includes('\0')) return undefined;
    return [first, labelledSide(text, divider.end, labels) ?? unlabelledSide(text, divider.end)];
  }
  return undefined;
};

export const rolesFirst: Layout = (text) => {
  const lines = [...text.slice(0, 1500).matchAll(ROLE_THEN_PARTY)];
  const sides = lines.map((line) => {
    const { end } = spanOf(line);
    const start = end - (line.groups?.party?.length ?? 0);
    return {
      start,
      end: end + (text[start - 1] === '\n' ? (matchAt(MORE_IN_CAPITALS, text, end)?.[0].length ?? 0) : 0),
    };
  });
  const named = sides.filter(
    ({ start, end }) => !citesAnything(text.slice(start, end + 1)) && !SENTENCE.test(text.slice(start, end)),
  );
  const whole = text.slice(named.at(0)?.start, named.at(-1)?.end).replace(/\n\W*(?:vs?|versus)\W*\n/i, '\n');
  return named.length >= 2 && !citesAnything(whole) ? named : undefined;
};

/** Whether a court's name or a case number stands over this place, with no sentence between. */
function isUnderHeading(before: string): boolean {
  const [number, court] = [findCaseNumbers(before).at(-1), courtHeading(before)];
  if (
    number &&
    /^[^\p{L}\0]*$/u.test(before.slice(number.end)) &&
    (court ?? before.includes('\n', number.end))
  )
    return true;
  const between = court ? before.slice(court.end) : '';
  return between.includes('\n') && !isBody(between.replace(/\([^()]*\)/g, '')) && !between.includes('\0');
}

/** "Written submissions in A v. B", or "A v. B" with the document's name or its court under it. */
function namesTheDocument(before: string, after: string): boolean {
  if (before.length > 200 || before.includes('\0')) return false;
  if (DOCUMENT_HEADING.test(before) && /\bin\s$|\n$/i.test(before))
    return !SENTENCE.test(before.replace(/on behalf of the/i, ''));
  const nextLines = after.split(/\n+/, 4).join('\n').split('\0', 1)[0] ?? '';
  const heading = nextLines.slice(nextLines.indexOf('\n')).split(VERSUS, 1)[0] ?? '';
  return (
    /(?:^|\n|\/\w+ |: )$/.test(before) &&
    (DOCUMENT_HEADING.test(heading) || /\n(?:IN THE|BEFORE)\b/.test(heading))
  );
}

/** "A v. B" at the very top: over a pleading's first sentence, or with its number on a line of the heading. */
function headsThePage(before: string, after: string): boolean {
  const [lead = '', rest = ''] = [before, after.slice(0, 1500)].map((part) =>
    overwrite(part, findCaseNumbers(part), NUMBER),
  );
  if (!AT_THE_TOP.test(lead)) return false;
  if (PLEADS.test(rest)) return true;
  const numberLine =
    NUMBER_UNDER.exec(rest)?.[0] ?? (lead.includes(NUMBER) ? /^\W?\n/.exec(rest)?.[0] : undefined);
  if (numberLine === undefined || /\b(?:decided|dated)\b/i.test(numberLine)) return false;
  const body = rest.slice(numberLine.length);
  const next = body.search(VERSUS);
  if (next < 0) return PLEADS.test(`\n${body}`);
  // In a list, the next case is laid out as this one is, or this one's citation or date comes next.
  const between = body.slice(0, partyStart(body, next, 0));
  return (
    /\S/.test(between) &&
    !/\0|^\W*(?:decided|date)/i.test(between) &&
    !body.slice(0, next + 150).includes(NUMBER)
  );
}

function firstDivider(text: string): Span | undefined {
  const between = /(?:^|\n)between\b/i.test(text.slice(0, 1500));
  return spansOf(DIVIDER, text).find(({ start, end }) => {
    const mark = text.slice(start, end);
    if (/^a/i.test(mark)) return between && text[start - 1] === '\n';
    return (
      !/^V\.?$/.test(mark) ||
      (!/(?:\b\p{L}|\bM[RS]S?|justice)\.?\s$/iu.test(text.slice(Math.max(0, start - 9), start)) &&
        !text
          .slice(end, end + 200)
          .split('\n\n', 1)[0]
          ?.match(VERSUS))
    );
  });
}

/** A bare "A v. B" is a cause title only by what stands around it. */
export const unlabelled: Layout = (text) => {
  const divider = firstDivider(text);
  if (!divider) return undefined;
  const floor = headingEnd(text, divider.start);
  const byCapitals = partyStart(text, divider.start, floor);
  const start = byCapitals < divider.start ? byCapitals : partyStart(text, divider.start, floor, true);
  const second = unlabelledSide(text, divider.end);
  if (second.end === second.start || matchAt(CITATION_FOLLOWS, text, second.end)) return undefined;

  const [before, after] = [text.slice(0, start), text.slice(second.end)];
  const ownLine =
    /[\n\t]\W{0,2}$/.test(text.slice(0, divider.start).slice(-3)) &&
    /^\W{0,2}[\n\t]/.test(text.slice(divider.end, divider.end + 3));
  const cued = TITLE_CUE.test(before) || spansOf(PARTIES_FOLLOW, before).some(({ end }) => start - end < 6);
  const isRuledOff = ownLine && text[floor - 1] === '=' && !isBody(text.slice(floor, start));
  const headed = cued || isRuledOff || isUnderHeading(before);
  if (ownLine && headed) return [{ start: Math.min(start, floor), end: divider.start }, second];
  if (!cued && OPENS_A_SENTENCE.test(before.slice(-20)) && SENTENCE_GOES_ON.test(after)) return undefined;
  if (start === divider.start || IN_A_LIST.test(before.slice(-80))) return undefined;
  const overAuthorities =
    ownLine && text[divider.end] === '\n' && after.includes('\0') && !before.includes('\0');
  return headed || overAuthorities || namesTheDocument(before, after) || headsThePage(before, after)
    ? [{ start, end: divider.start }, second]
    : undefined;
};

/** A petition with nobody on the other side, or a heading that names only the court and the number. */
const oneSided: Layout = (text) => {
  const court = courtHeading(text.slice(0, 600));
  if (!court || text.slice(0, court.start).search(VERSUS) >= 0) return undefined;
  const isInHeading = ({ start }: Span): boolean => {
    const between = text.slice(court.end, start);
    return between.length < 600 && between.includes('\n') && !citesAnything(between) && !isBody(between);
  };
  const label = spansOf(ROLE_LABEL, text).slice(0, 1).find(isInHeading);
  if (label) return [{ start: headingEnd(text, label.start), end: label.end }];
  const number = findCaseNumbers(text).slice(0, 1).find(isInHeading);
  return number && [{ start: number.end, end: number.end }];
};

/** The layouts, the most reliable first. */
export const LAYOUTS: readonly Layout[] = [rolesFirst, labelled, unlabelled, oneSided];
