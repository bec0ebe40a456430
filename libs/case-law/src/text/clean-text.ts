import { PAGE_NUMBER, STAMP } from '#documents/layout/plain-text-furniture';
import type { Span } from '#documents/layout/reading';
import { lastAtMost } from '#documents/layout/running-text';

/** A stretch of the input, with `text === input.slice(start, end)`. */
export interface Excerpt extends Span {
  text: string;
}

export interface CleanText {
  text: string;
  /** What the input says at a span of the clean text. */
  excerpt: (span: Span) => Excerpt;
  /** Where a place in the input lies in the clean text. */
  placeOf: (at: number) => number;
}

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');

/** A copy from a PDF viewer can leave a page's count in mid-line. */
const PAGE_COUNT = /\(\d{1,4} of \d{1,4}\) {0,40}\[[A-Z]{2,8}-\d{1,6}\/\d{4}\]|Page \d{1,4} of \d{1,4}\b/;
const UNSEEN =
  /\u00ad\r?\n|[\p{Cf}*]|\\(?=[[\]().])|_(?<![\p{L}\d_]_)(?=\p{L})|_(?<=[\p{L}.]_)(?![\p{L}\d_])/u;
/** Left behind by a copy from a web page or a terminal. */
const MARKUP =
  /<\/?(?:[biu]|em|strong|span|a)(?: [^<>\n]{0,200})?>|\(https?:(?<=\]\(https?:)[^()\s]{1,200}\)|amp;(?<=&amp;)|\p{Cc}\[[\d;]{1,12}m/u;
const HYPHENATION = /-(?<=\p{Ll}-)[ \r]{0,2}\n[ \t]{0,40}(?=\p{Ll}{2})(?!vs-)| (?=op)(?<=\b[Cc]o- )/u;
/** A copy with no line breaks keeps the hyphen, as in "Agar- wal (2020)". Only a name's end is sure enough to mend. */
const FLAT_HYPHENATION =
  /- (?<=\p{Lu}\p{Ll}{1,15}- )(?!(?:and|vs?|in|see|at|cum)\b)(?=\p{Ll}{2,8}(?: vs?\. |,? ?[([]\d{4}[)\]]| (?:&|and) (?:Ors|Anr)))/u;
const UNREAD = anyOf(PAGE_COUNT, MARKUP, UNSEEN, HYPHENATION, FLAT_HYPHENATION);
const FURNITURE_LINE = String.raw`^[ \t]{0,80}(?:(?:${PAGE_NUMBER.source})[ \t\r]{0,9}(?:\n|$)|(?:${STAMP.source})[^\n]{0,120}\n)`;
/** Some copies put a space after each ligature, as in "Traffi c". Elsewhere "Rafi said" is two words. */
const SPLITS_LIGATURES = /\b(?:fi|[Oo]ffi) \p{Ll}{2}/u;
const AFTER_A_LIGATURE =
  / (?<=(?:f[il]|\b(?:[AaEe]|[Dd]i|[Ss]u)ff) )(?=\p{Ll})(?!(?:and|of|vs?|versus|alias|case|in|is|was|has|the)\b)/u;
const [IN_RUNNING_TEXT, WITH_LIGATURES, IN_ANY_TEXT] = [
  new RegExp(UNREAD, 'gu'),
  new RegExp(`${UNREAD}|${AFTER_A_LIGATURE.source}`, 'gu'),
  new RegExp(`${FURNITURE_LINE}|${UNREAD}`, 'gmu'),
];

/** White space, unless it is a single space or line break between words, which needs no change. */
const UNEVEN_SPACE = /[\s\p{Cc}|](?:[\s\p{Cc}|]+|(?<![ \n])|(?<=^[^])|$)/gu;
const VARIANT = /[{}\u2010-\u2015\u2212०-९\uff01-\uff5e]/g;

function plain(char: string): string {
  if (char === '{' || char === '}') return char === '{' ? '(' : ')';
  if (/[\u2010-\u2015\u2212]/.test(char)) return '-';
  return /[०-९]/.test(char) ? String(char.charCodeAt(0) - 0x966) : char.normalize('NFKC');
}

function evenSpace(space: string, at: number, text: string): string {
  if (at === 0 || at + space.length === text.length) return '';
  const breaks = space.match(/\r\n|[\n\r\f\v\u2028\u2029]/g)?.length ?? 0;
  if (breaks > 0) return breaks > 1 ? '\n\n' : '\n';
  return /[\t|]/.test(space) ? '\t' : ' ';
}

/** A text in which some stretches were shortened, with a mapping between old and new offsets. */
function shortened(input: string, stretches: RegExp, shorten: typeof evenSpace) {
  const [before, after] = [[0], [0]];
  let lost = 0;
  const text = input.replace(stretches, (stretch: string, at: number) => {
    const short = shorten(stretch, at, input);
    lost += stretch.length - short.length;
    before.push(at + stretch.length);
    after.push(at + stretch.length - lost);
    return short;
  });
  const across = (from: number[], to: number[]) => (at: number) => {
    const index = Math.max(0, lastAtMost(from, Number, at));
    return Math.min((to[index] ?? 0) + at - (from[index] ?? 0), to[index + 1] ?? Infinity);
  };
  return { text, back: across(after, before), forth: across(before, after) };
}

function clean(input: string, dropped: RegExp): CleanText {
  const seen = shortened(input, dropped, () => '');
  const even = shortened(seen.text, UNEVEN_SPACE, evenSpace);
  const originOf = (at: number): number => Math.min(seen.back(even.back(at)), input.length);
  return {
    text: even.text.replace(VARIANT, plain),
    excerpt(span) {
      const start = originOf(span.start);
      const end = span.end > span.start ? Math.min(originOf(span.end - 1) + 1, input.length) : start;
      return { text: input.slice(start, end), start, end };
    },
    placeOf: (at) => even.forth(seen.forth(at)),
  };
}

/**
 * Text as the readers want it: nothing invisible, and each run of white space cut to a space, a tab, a line
 * break or a blank line. Short runs are also what keeps their patterns linear.
 */
export const cleanRunningText = (input: string): CleanText =>
  clean(input, SPLITS_LIGATURES.test(input) ? WITH_LIGATURES : IN_RUNNING_TEXT);

/** Cleans a passage that has no layout information, and may still hold a stamp or a page number. */
export const cleanText = (input: string): CleanText => clean(input, IN_ANY_TEXT);
