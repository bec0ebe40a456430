import { findCitations, type FoundCitation } from '../citations/find-citations.js';
import { cleanText, type Span } from '../text/clean-text.js';
import { overwrite, spansOf } from '../text/patterns.js';
import { findCaseNumbers } from './case-numbers.js';
import { LAYOUTS } from './title-layouts.js';
import { partiesIn } from './title-parties.js';

export interface CauseTitle {
  parties: string[];
  /** With a CNR or a neutral citation, when one heads the document. */
  case_numbers: string[];
  /** Where the title ends in the text as given. */
  end: number;
}

/** How far into a text its cause title can reach. A memo of parties runs to pages. */
const OPENING = 20_000;
const SIGN_OF_TITLE = /[\n\r\t:]|\bv|बनाम/i;
const CNR = /\b[A-Z]{4}\d{2}-?\d{6}-?\d{4}\b/g;
const BEFORE_TRAILING_NUMBER = /^\W{0,6}(?:in\s)?(?:(?:IN THE|BEFORE)[^\n]{0,90}\n+)?$/i;

/** A court prints its order's neutral citation at the top, on a line without a sentence. */
function headsTheDocument(text: string, { start, parts }: FoundCitation): boolean {
  const lead = text
    .slice(text.lastIndexOf('\n', start) + 1, start)
    .replace(/^\/\w+|neutral citation(?: no| number)?/i, '');
  return /^(?:NEUTRAL|INSC)$/.test(parts?.reporter ?? '') && !/\p{Ll}/u.test(lead);
}

/** The title of a text that is already clean, and the spans of that text which name the case itself. */
export function findCauseTitle(clean: string): (CauseTitle & { spans: Span[] }) | undefined {
  const opening = clean.slice(0, OPENING);
  const citations = findCitations(opening);
  const text = overwrite(opening, citations, '\0');
  const sides = LAYOUTS.reduce<Span[] | undefined>((found, layout) => found ?? layout(text), undefined) ?? [];
  const [first, last] = [sides.at(0), sides.at(-1)];
  if (!first || !last) return undefined;

  const numbers = findCaseNumbers(text);
  const trailing = numbers.find(({ start }) => start >= last.end);
  const end =
    trailing && BEFORE_TRAILING_NUMBER.test(text.slice(last.end, trailing.start)) ? trailing.end : last.end;
  const neutral = citations.filter(
    (citation) => citation.end <= first.start && headsTheDocument(text, citation),
  );
  const own = [...neutral, ...numbers, ...spansOf(CNR, text)].filter((span) => span.end <= end);
  return {
    parties: [...new Set(sides.flatMap((side) => partiesIn(text.slice(side.start, side.end))))],
    case_numbers: [...new Set(own.map((span) => opening.slice(span.start, span.end).replace(/\s+/g, ' ')))],
    end,
    spans: [...neutral, { start: first.start, end }],
  };
}

/** The parties and numbers of the cause title with which a pleading or an order opens, if it does. */
export function readCauseTitle(text: string): CauseTitle | undefined {
  if (!SIGN_OF_TITLE.test(text)) return undefined;
  const clean = cleanText(text);
  const title = findCauseTitle(clean.text);
  if (!title) return undefined;
  const { parties, case_numbers, end } = title;
  return { parties, case_numbers, end: clean.excerpt({ start: 0, end }).end };
}
