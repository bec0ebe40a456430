import { VERSUS } from '../authorities/find-names.js';
import { partyEnd, partyStart } from '../authorities/party-bounds.js';
import { findCitations } from '../citations/find-citations.js';
import { cleanText, type Span } from '../text/clean-text.js';
import { matchAt, overwrite, spanOf } from '../text/patterns.js';
import { findCaseNumbers } from './case-numbers.js';
import { COURT_HEADING, DOCUMENT_HEADING, partiesIn, PARTIES_FOLLOW, ROLE_LABEL } from './title-parts.js';

export interface CauseTitle {
  parties: string[];
  /** With a CNR or a neutral citation, when one heads the document. */
  case_numbers: string[];
  /** Where the title ends in the text as given. */
  end: number;
}

/** How far into a text its cause title can reach. A memo of parties runs to pages. */
const OPENING = 12_000;
const DIVIDER = new RegExp(
  `${VERSUS.source}|(?<=^|\\n)(?:V\\.?|V ?E ?R ?S ?U ?S|v ?e ?r ?s ?u ?s|A ?N ?D|[Aa]nd|AGAINST|Against)(?: ?:|(?=\\n))|(?<=\\s)V\\.(?=\\s)|\\bAND\\b:?`,
  'gu',
);
const CNR = /\b[A-Z]{4}\d{2}-?\d{6}-?\d{4}\b/g;
const CITATION_FOLLOWS = /[\s,.:;([-]{0,5}(?:reported (?:in|as) |supra\b)?\0|\W{0,3}supra/iy;
const TITLE_CUE =
  /(?:^|\n)(?:re|sub(?:ject)?|matter|our (?:case|matter)|cause title|in the matter of) ?[:-]+\s?$/i;
const SENTENCE = /(?:\b[a-z]{2,}\b[^\n.]{1,3}){7}/;

const spansOf = (mark: RegExp, text: string): Span[] => [...text.matchAll(mark)].map(spanOf);

interface Sides {
  first: Span;
  second: Span;
}

/** Where the first side begins: after the last of the court, the case number and "in the matter of". */
function headingEnd(text: string, before: number): number {
  const heading = text.slice(0, before);
  const [cue] = spansOf(PARTIES_FOLLOW, heading).slice(-1);
  if (cue) return cue.end;
  const number = findCaseNumbers(heading).find(({ end }) => /\p{L}{3}/u.test(heading.slice(end)));
  const court = spansOf(COURT_HEADING, heading).at(0);
  return Math.max(number?.end ?? 0, court && /\p{L}/u.test(heading.slice(court.end)) ? court.end : 0);
}

/** Sides marked "Petitioner" and "Respondent", as a court's rules require. */
function labelledSides(text: string, dividers: Span[]): Sides | undefined {
  const labels = spansOf(ROLE_LABEL, text);
  for (const divider of dividers) {
    const before = labels.findLast(({ end }) => end <= divider.start);
    const after = labels.find(({ start }) => start >= divider.end);
    const follows =
      before &&
      !/[\p{L}\0]{2}/u.test(text.slice(before.end, divider.start).replace(/through\b[^]{0,300}/i, ''));
    if (!follows) continue;
    const start = headingEnd(text, before.start);
    if (text.slice(start, before.start).includes('\0') && start > 0) return undefined;
    const labelled =
      after &&
      !text.slice(divider.end, after.start).includes('\0') &&
      !DOCUMENT_HEADING.test(text.slice(divider.end, after.start));
    const end = labelled
      ? lastLabel(text, labels, after).end
      : partyEnd(text, divider.end, text.length, true);
    return { first: { start, end: before.end }, second: { start: divider.end, end } };
  }
  return undefined;
}

/** Each respondent may have a label of its own. */
function lastLabel(text: string, labels: Span[], first: Span): Span {
  let last = first;
  for (const label of labels.filter(({ start }) => start >= first.end)) {
    const between = text.slice(last.end, label.start);
    if (
      between.length > 300 ||
      between.includes('\0') ||
      DOCUMENT_HEADING.test(between) ||
      SENTENCE.test(between)
    )
      break;
    if (/\b(?:through|for the|advocate|coram)\b/i.test(between) || between.search(VERSUS) >= 0) break;
    last = label;
  }
  return last;
}

/** A bare "A v. B" is a cause title only by what stands around it. */
function bareSides(text: string, dividers: Span[]): Sides | undefined {
  const between = /(?:^|\n)between\b/i.test(text.slice(0, 1500));
  const divider = dividers.find(({ start, end }) => {
    const mark = text.slice(start, end);
    return /^a ?n ?d/i.test(mark)
      ? between && text[start - 1] === '\n'
      : mark !== 'V.' || !/\b\p{L}\.\s$/u.test(text.slice(start - 3, start));
  });
  if (!divider) return undefined;
  const start = partyStart(text, divider.start, headingEnd(text, divider.start), true);
  const end = partyEnd(text, divider.end, text.length, true);
  if (start === divider.start || end === divider.end || matchAt(CITATION_FOLLOWS, text, end))
    return undefined;

  const [before, after] = [text.slice(0, start), text.slice(end)];
  const ownLine = /[\n\t]/.test(text.charAt(divider.start - 1)) && /[\n\t]/.test(text.charAt(divider.end));
  const heading = before.slice(before.search(COURT_HEADING));
  const listed =
    !ownLine &&
    /(?:^|\n)\W?\w{1,3}[.)]\s$|\b(?:authorities|judgments|relied|cases)\b/i.test(before.slice(-80));
  const numbered = findCaseNumbers(before).some(
    (number) => /^\W*$/.test(before.slice(number.end)) && before.includes('\n', number.end),
  );
  const headed =
    (before.search(COURT_HEADING) >= 0 && !SENTENCE.test(heading) && !DOCUMENT_HEADING.test(heading)) ||
    numbered;
  const cued = TITLE_CUE.test(before) || spansOf(PARTIES_FOLLOW, before).some(({ end }) => start - end < 6);
  const named =
    DOCUMENT_HEADING.test(`\n${before.slice(-120)}`) &&
    /\bin\s$|\n$/i.test(before) &&
    before.length < 200 &&
    !SENTENCE.test(before.replace(/on behalf of the/i, ''));
  const nextLines = after.split(/\n+/, 4).join('\n');
  const introduces =
    !/\0/.test(before + nextLines) &&
    (DOCUMENT_HEADING.test(nextLines) || nextLines.search(COURT_HEADING) > 0) &&
    /(?:^|\n|\/\w+ |: )$/.test(before);
  const spread = ownLine && after.includes('\0') && !before.includes('\0');
  if (listed || !(headed || cued || named || introduces || spread)) return undefined;
  const first = {
    start: ownLine && headed ? Math.min(start, headingEnd(text, divider.start)) : start,
    end: divider.start,
  };
  return { first, second: { start: divider.end, end } };
}

/** The title of a text that is already clean, with `end` in that text. */
export function findCauseTitle(clean: string): CauseTitle | undefined {
  const opening = clean.slice(0, OPENING);
  const citations = findCitations(opening);
  const text = overwrite(opening, citations, '\0');
  const dividers = spansOf(DIVIDER, text).slice(0, 60);
  const sides = labelledSides(text, dividers) ?? bareSides(text, dividers) ?? soleParty(text);
  if (!sides) return undefined;

  // A title can give its number after the parties.
  const numbers = findCaseNumbers(text);
  const trailing = numbers.find(({ start }) => start >= sides.second.end);
  const near =
    trailing &&
    /^[\W]{0,6}(?:in\s)?(?:(?:IN THE|BEFORE)[^\n]{0,90}\n+)?$/i.test(
      text.slice(sides.second.end, trailing.start),
    );
  const end = near ? trailing.end : sides.second.end;
  const own = [
    ...numbers,
    ...spansOf(CNR, text),
    ...citations.filter(({ parts }) => /^(?:NEUTRAL|INSC)$/.test(parts?.reporter ?? '')),
  ]
    .filter((span) => span.end <= end)
    .sort((a, b) => a.start - b.start);
  return {
    parties: [
      ...new Set([sides.first, sides.second].flatMap(({ start, end }) => partiesIn(text.slice(start, end)))),
    ],
    case_numbers: [...new Set(own.map(({ start, end }) => opening.slice(start, end).replace(/\s+/g, ' ')))],
    end,
  };
}

/** A petition with nobody on the other side, or a heading that names only the court and the number. */
function soleParty(text: string): Sides | undefined {
  const court = spansOf(COURT_HEADING, text.slice(0, 600)).at(0);
  if (!court || text.slice(0, court.start).search(VERSUS) >= 0) return undefined;
  const isHeading = ({ start }: Span): boolean => {
    const between = text.slice(court.end, start);
    return (
      between.length < 600 &&
      !between.includes('\0') &&
      between.search(VERSUS) < 0 &&
      !SENTENCE.test(between) &&
      !DOCUMENT_HEADING.test(between)
    );
  };
  const label = spansOf(ROLE_LABEL, text).slice(0, 1).find(isHeading);
  const end = (label ?? findCaseNumbers(text).slice(0, 1).find(isHeading))?.end;
  if (end === undefined) return undefined;
  return { first: { start: label ? headingEnd(text, label.start) : end, end }, second: { start: end, end } };
}

/** The parties and numbers of the cause title with which a pleading or an order opens, if it does. */
export function readCauseTitle(text: string): CauseTitle | undefined {
  const clean = cleanText(text.trimEnd().slice(0, 8 * OPENING));
  const title = findCauseTitle(clean.text);
  return title && { ...title, end: clean.excerpt({ start: 0, end: title.end }).end };
}
