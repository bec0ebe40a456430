import { findCitations } from '../citations/find-citations.js';
import type { FoundCitation } from '../citations/read-around.js';
import { cleanText } from '../text/clean-text.js';
import { moved, overlay, overwrite, spansOf, type Span } from '../text/patterns.js';
import { findCaseNumbers } from './case-numbers.js';
import { printOutHead, reportHead } from './printed-heads.js';
import { LAYOUTS, type Layout, labelled, rolesFirst, unlabelled } from './title-layouts.js';
import { DOCUMENT_HEADING, SENTENCE } from './title-marks.js';
import { type Paper, paperOf } from './title-paper.js';
import { partiesIn } from './title-parties.js';
import { type Section, titleSections } from './title-sections.js';

export interface CauseTitle {
  parties: string[];
  /** With a CNR or a neutral citation, when one heads the document. */
  case_numbers: string[];
  /** Where the title ends in the text as given. */
  end: number;
}

export interface PaperTitle extends CauseTitle {
  paper: Paper;
}

/** A title, and the spans of clean text which name the case itself. */
type FoundTitle = CauseTitle & { spans: Span[]; reported?: boolean; sides?: string[][] };

const SIGN_OF_TITLE = /[\n\r\t:]|\bv|बनाम/i;
const SIGN_OF_SIDES =
  /\b(?:v|vs|vrs|versus|v e r s u s|between|against)\b|petitioner|appellant|applicant|plaintiff|बनाम|विरुद्ध/i;
const CNR = /\b[A-Z]{4}[A-Z\d]{2}-?\d{6}-?\d{4}\b/g;
const BEFORE_TRAILING_NUMBER = /^\W{0,6}(?:in\s)?(?:(?:IN THE|BEFORE)[^\n]{0,90}\n+)?$/i;
const DIVIDER_ALONE = /\n\W{0,4}(?:v|vs|v\/s|versus|and|बनाम)\W{0,4}\n/i;
const COMPILATION = /^\W*(?:\w+ )?compilation of (?:judge?ments|authorities|case)/im;
const [OPENING, HEADING, UNDER_THE_TITLE] = [20_000, 600, 3000];

/** A court prints its order's neutral citation at the top, on a line without a sentence. */
function headsTheDocument(text: string, { start, parts }: FoundCitation): boolean {
  const lead = text
    .slice(text.lastIndexOf('\n', start) + 1, start)
    .replace(/^\/\w+|neutral citation(?: no| number)?/i, '');
  return /^(?:NEUTRAL|INSC)$/.test(parts?.reporter ?? '') && !/\p{Ll}/u.test(lead);
}

function titleIn(clean: string, layouts: readonly Layout[]): FoundTitle | undefined {
  const citations = findCitations(clean);
  const masked = overwrite(clean, citations, '\0');
  const printOut = layouts === LAYOUTS ? printOutHead(masked) : undefined;
  const printed = printOut
    ? [{ start: printOut[0]?.start ?? 0, end: masked.indexOf('\n', printOut[1]?.end) }]
    : [];
  const text = overwrite(masked, printed, ';');
  const report = layouts === LAYOUTS ? reportHead(text) : undefined;
  const sides = layouts.reduce((found, layout) => found ?? layout(text), report) ?? printOut ?? [];
  const [first, last] = [sides.at(0), sides.at(-1)];
  if (!first || !last) return undefined;

  const numbers = findCaseNumbers(text);
  const trailing = numbers.find(({ start }) => start >= last.end);
  const end =
    trailing && BEFORE_TRAILING_NUMBER.test(text.slice(last.end, trailing.start)) ? trailing.end : last.end;
  const cited = citations.filter(
    (citation) => citation.end <= first.start && (report ?? printOut ?? headsTheDocument(text, citation)),
  );
  const own = [...cited, ...numbers, ...spansOf(CNR, text)].filter((span) => span.end <= end);
  const namesOn = (side: Span) => partiesIn(masked.slice(side.start, side.end));
  const named = sides.map(namesOn);
  return {
    parties: [...new Set([...(printOut ?? []).flatMap(namesOn), ...named.flat()])],
    sides: named,
    case_numbers: [...new Set(own.map((span) => clean.slice(span.start, span.end).replace(/\s+/g, ' ')))],
    end,
    reported: Boolean(report ?? printOut),
    spans: overlay(printed, cited, [{ start: first.start, end }]),
  };
}

/**
 * Past the head of a paper, "A v. B" is an authority unless more marks it as a title: labels, a court's
 * formal heading, or a title just above it, as connected cases have.
 */
function layoutsFor({ opensWith }: Section, section: string, isConnected: boolean): readonly Layout[] {
  const heading = section.slice(0, HEADING);
  const isFormal =
    opensWith === 'heading' &&
    (DIVIDER_ALONE.test(section.slice(0, UNDER_THE_TITLE)) ||
      (/^\W*(?:IN THE|BEFORE|MEMO)/.test(heading) && findCaseNumbers(heading).length > 0));
  return isFormal || isConnected ? [rolesFirst, labelled, unlabelled] : [rolesFirst, labelled];
}

interface Placed {
  title: FoundTitle;
  /** Offsets in the original text: where the title's section starts, and where the title ends. */
  start: number;
  end: number;
  /** It is the paper's first title, or one of the cases heard with that one. */
  own: boolean;
}

/** `prepare` cleans one section at a time, so that a long text is never cleaned whole. */
function placeTitles(
  text: string,
  prepare: (part: string) => { text: string; excerpt: (span: Span) => Span },
): Placed[] {
  const placed: Placed[] = [];
  for (const section of titleSections(text)) {
    const last = placed.at(-1);
    const isHead = section.opensWith === 'paper';
    const part = text.slice(section.start, isHead ? OPENING : section.end);
    if (section.start < (last?.end ?? 0) || (!isHead && !SIGN_OF_SIDES.test(part))) continue;
    const gap = last && section.start - last.end < HEADING ? text.slice(last.end, section.start) : undefined;
    const isConnected = gap !== undefined && !SENTENCE.test(gap) && !DOCUMENT_HEADING.test(gap);
    const clean = prepare(part);
    const title = titleIn(clean.text, isHead ? LAYOUTS : layoutsFor(section, clean.text, isConnected));
    if (!title) continue;
    const end = section.start + clean.excerpt({ start: 0, end: title.end }).end;
    placed.push({ title, start: section.start, end, own: !last || (last.own && isConnected) });
  }
  return placed;
}

function joined(placed: Placed[]): CauseTitle | undefined {
  const own = placed.filter((each) => each.own);
  const last = own.at(-1);
  return (
    last && {
      parties: [...new Set(own.flatMap(({ title }) => title.parties))],
      case_numbers: [...new Set(own.flatMap(({ title }) => title.case_numbers))],
      end: last.end,
    }
  );
}

/** The paper's own title in a text that is already clean, with the spans of every cause title in that text. */
export function findCauseTitle(clean: string): FoundTitle | undefined {
  const placed = placeTitles(clean, (text) => ({ text, excerpt: (span) => span }));
  const title = joined(placed);
  const spans = placed.flatMap(({ title: { spans }, start }) => spans.map((span) => moved(span, start)));
  return title && { ...title, spans };
}

/** The parties and numbers of a pleading's or an order's own cause title, and of the cases heard with it. */
export const readCauseTitle = (text: string): CauseTitle | undefined =>
  SIGN_OF_TITLE.test(text) ? joined(placeTitles(text, cleanText)) : undefined;

/** The first party on each side of the title that heads a text. */
export function readSides(head: string): string[] {
  const title = titleIn(cleanText(head.slice(0, OPENING)).text, LAYOUTS);
  return title?.sides?.flatMap((names) => names.slice(0, 1)) ?? [];
}

/** Every cause title in a text of any length, and what each one heads. */
export function readCauseTitles(text: string): PaperTitle[] {
  const placed = SIGN_OF_TITLE.test(text) ? placeTitles(text, cleanText) : [];
  const compiledFrom = COMPILATION.exec(text.slice(0, OPENING))?.index ?? Infinity;
  return placed.map(({ title: { parties, case_numbers, reported }, start, end, own }) => {
    const above = text.slice(Math.max(0, start - 100), Math.min(end, start + HEADING));
    const below = cleanText(text.slice(end, end + UNDER_THE_TITLE)).text;
    const paper = reported ? 'judgment' : paperOf(above, `\n${below}`);
    return {
      parties,
      case_numbers,
      end,
      paper: paper === 'order' && !own && start > compiledFrom ? 'judgment' : paper,
    };
  });
}
