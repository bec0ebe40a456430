import type { CleanText, Span } from '../text/clean-text.js';
import { matchAt, overwrite, pattern, spanOf } from '../text/patterns.js';

const CURLY = /“([^“”]{1,6000}(?:“[^“”]{1,500}”[^“”]{0,3000}){0,4})[”"]/;
const STRAIGHT = /(?<![\p{L}\d])"(?=\S)([^"“”]{1,6000})["”]/u;
const SINGLE =
  /(?<![\p{L}\d])['‘](?=[\p{L}.…[])((?:[^'‘’]|(?<=\p{L})['’](?=\p{L})){1,2000})['’](?![\p{L}\d])/u;
const BLOCK = /(?<=^|\n)> ?((?:[^\n]|\n>){1,6000})/;
const QUOTED = pattern('gu')`${CURLY}|${STRAIGHT}|${SINGLE}|${BLOCK}`;
const SPREADSHEET_CELL = /["\d\0][,;]"$/;
const FEWEST_WORDS = 5;

/** Passages in quotation marks, without the marks. A term or a case's name in quotes is no passage. */
export function findQuotations(text: string, mentions: Span[]): Span[] {
  const prose = overwrite(text, mentions, ' ');
  return [...text.matchAll(QUOTED)].flatMap((match) => {
    const quoted = match.slice(1).find(Boolean) ?? '';
    const start = match.index + match[0].lastIndexOf(quoted);
    const end = start + quoted.length;
    const words = prose.slice(start, end).match(/\p{L}[\p{L}\p{M}]*/gu)?.length ?? 0;
    return words < FEWEST_WORDS || SPREADSHEET_CELL.test(text.slice(Math.max(0, start - 3), start))
      ? []
      : [{ start, end }];
  });
}

const EXTRACT_FOLLOWS =
  /\b(?:(?:held|observed|stated|reads?|said)\b[^:]{0,80}\b(?:as under|as follows|thus)|(?:extracted|reproduced|quoted) (?:here(?:in)?)?(?:below|under)) ?[:-]{1,2}\n+/g;
/** Counsel's own summary comes in lettered points or bullets. */
const EXTRACT_LINE = /(?!\(?[a-z]{1,4}[.)]\s|[-•>"“‘'])(?:\d{1,3}\.\s)?(?<words>[^\n]+)\n*/y;

/** The first paragraph of each indented block that is announced as a judgment's words, with no marks round it. */
export function findExtracts({ text, indent }: CleanText): Span[] {
  let floor = 0;
  return [...text.matchAll(EXTRACT_FOLLOWS)].flatMap((cue) => {
    const { start: announced, end: opening } = spanOf(cue);
    if (announced < floor) return [];
    const margin = indent(text.lastIndexOf('\n', announced) + 1);
    let extract: Span | undefined;
    for (let at = opening, line; indent(at) > margin + 1 && (line = matchAt(EXTRACT_LINE, text, at));) {
      const end = at + line[0].trimEnd().length;
      extract = { start: extract?.start ?? end - (line.groups?.words?.length ?? 0), end };
      floor = at += line[0].length;
      if (line[0].endsWith('\n\n')) break;
    }
    return extract && text.slice(extract.start, extract.end).split(' ').length >= FEWEST_WORDS
      ? [extract]
      : [];
  });
}
