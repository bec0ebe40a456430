import type { Span } from '../text/clean-text.js';
import { overwrite, pattern } from '../text/patterns.js';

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
