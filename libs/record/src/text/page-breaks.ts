import { fold, occurrencesIn, telling } from './phrases.js';
import type { Span } from './span.js';
import { tokensOf, type Token } from './tokens.js';

/** How far a phrase can reach on each side of a page break. */
const REACH = 300;
/** No phrase holds it, so none is found across it. */
const WALL = '\u0001';
const MOST_FURNITURE_LINES = 3;
const LONGEST_FURNITURE = 120;

const PAGE_NUMBER =
  /^[-–—:[(\s]*[\d०-९]{1,4}(?:\s?(?:\/|of)\s?\d{1,4})?[-–—:)\]\s]*$|(?:\bpage|पृष्ठ)\s*(?:no\.?\s*)?[\d०-९]{1,4}(?:\s?(?:\/|of)\s?\d{1,4}\b|\s*$)|\d\s?\|\s?p\s?a\s?g\s?e|^\W*(?:contd|continued)\b[\W\d]*$/i;
const CASE_NUMBER = /^[A-Z][A-Za-z.() ]{1,30}\d{1,6}\s?(?:\/|of)\s?(?:19|20)\d\d$/;

const isFurniture = (line: string) => PAGE_NUMBER.test(line) || CASE_NUMBER.test(line);
const linesOf = (text: string) => [...text.matchAll(/\S(?:[^\n]*\S)?/g)];
const masked = (line: string) => line.replace(/\d+/g, '0');

/** Of lines that start at a page's edge, the last that is a header or footer. */
function innermost(lines: RegExpExecArray[], fits: (line: string) => boolean): RegExpExecArray | undefined {
  const edge = lines.slice(0, MOST_FURNITURE_LINES);
  const body = edge.findIndex(([line]) => line.length > LONGEST_FURNITURE || !fits(line));
  return body < 0 ? edge.at(-1) : edge[body - 1];
}

function aboveFooter(page: string, tokens: readonly Token[]): Token[] {
  const footer = innermost(linesOf(page).reverse(), isFurniture)?.index ?? Infinity;
  return tokens.filter(({ start }) => start < footer);
}

/** A header is known by its look, or by heading the page before it too. */
function openingOf(next: string, page: string): string {
  const headings = linesOf(page.slice(0, REACH)).map(([line]) => masked(line));
  const header = innermost(linesOf(next), (line) => isFurniture(line) || headings.includes(masked(line)));
  const body = next.slice(header ? header.index + header[0].length : 0);
  return fold(telling(tokensOf(body.slice(0, REACH))).slice(0, body.length > REACH ? -1 : undefined));
}

/**
 * A page's phrases are those in `folded` less those in `next_opening`. That counts the ones that run on to
 * the next page, past any footer and header.
 */
export function foldPage(
  page: string,
  all: readonly Token[],
  next: string,
): { folded: string; next_opening: string } {
  const tokens = telling(all);
  const opening = openingOf(next, page);
  const body = aboveFooter(page, tokens);
  if (!opening || body.length === tokens.length)
    return { folded: fold(tokens) + opening, next_opening: opening };
  const closing = fold(body.filter(({ start }) => start >= (body.at(-1)?.end ?? 0) - REACH));
  return { folded: fold(tokens) + WALL + closing + opening, next_opening: closing + WALL + opening };
}

/** Where a phrase starts on a page. One that runs on is cut where the page's text ends. */
export function findOnPage(
  { text, next_opening }: { text: string; next_opening: string },
  spellings: readonly string[],
): Span[] {
  const tokens = telling(tokensOf(text));
  const [, opening] = next_opening.split(WALL);
  if (opening === undefined) return occurrencesIn(tokens, spellings, next_opening);
  const across = occurrencesIn(aboveFooter(text, tokens), spellings, opening).filter(({ runsOn }) => runsOn);
  return [...occurrencesIn(tokens, spellings), ...across];
}
