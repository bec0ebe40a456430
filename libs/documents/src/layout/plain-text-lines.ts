import type { Role, Span } from './reading.js';

/** A line that has something on it, without the white space at its ends. */
export interface Line extends Span {
  text: string;
  page: number;
  indent: number;
  afterBlank: boolean;
  role: Role;
  apart?: true;
  /** A margin letter that was cut from one end. */
  margin?: Span;
  /** It opens with a number that belongs to the line before, and numbers no paragraph. */
  endsLastLine?: true;
  /** It holds nothing but the number of the footnote under it. */
  numbersNote?: true;
  /** It opens a footnote, whose number was cut from it. */
  opensNote?: true;
}

export const TAB_WIDTH = 4;
/** A typesetter's tab to the right margin is copied as a backspace, which counts as white space. */
const LINE = /[^\s\b](?:[^\n\r\f]*[^\s\b])?/g;

export function linesOf(text: string): Line[] {
  let [page, end] = [1, 0];
  return [...text.matchAll(LINE)].map(({ 0: line, index: start }) => {
    const space = text.slice(end, start);
    const gaps = space.split(/\r\n|[\n\r\f]/);
    if (space.includes('\f')) page += space.split('\f').length - 1;
    end = start + line.length;
    const indent = (gaps.at(-1) ?? '').replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
    return { text: line, start, end, page, indent, afterBlank: gaps.length > 2, role: 'body' };
  });
}

/** In "SCC\n825. The" the number is a page, unless a paragraph 824 came before. */
export function markWrappedNumbers(lines: Line[]): void {
  const numbered = new Set([0]);
  for (const [index, line] of lines.entries()) {
    const number = Number(/^(\d{1,4})[.)]/.exec(line.text)?.[1]);
    if (Number.isNaN(number)) continue;
    const last = lines[index - 1]?.text.slice(-60) ?? '';
    if (
      !numbered.has(number - 1) &&
      !line.afterBlank &&
      AWAITS_NUMBER.test(last) &&
      !/\p{Ll}{4}\.$/u.test(last)
    )
      line.endsLastLine = true;
    else numbered.add(number);
  }
}

const WORDS_APART = /^\S+(?: \S+){0,2}$/;

/** A copy gives each word of a widely justified line a line of its own. Together they are as long as the line above. */
export function markSpreadLines(lines: Line[]): void {
  for (const [index, above] of lines.entries()) {
    if (above.text.length < SHORTEST_FULL_LINE || above.text.length > LONGEST_LINE) continue;
    let [end, length] = [index + 1, 0];
    for (let line; (line = lines[end]) && length < above.text.length; end++) {
      if ((line.afterBlank && end > index + 1) || !WORDS_APART.test(line.text)) break;
      length += line.text.length + 1;
    }
    if (end - index < 4 || !/(?:\p{L}|,| vs?\.)$/u.test(above.text.slice(-4))) continue;
    const words = lines.slice(index + 1, end + 1);
    const isProse = (above.text.match(PROSE_WORD)?.length ?? 0) > 1;
    if (
      isProse &&
      length < 1.3 * above.text.length &&
      !words.some(({ text }) => /^\(?(?:\d{1,3}|[a-z]{1,3})[.)](?<!vs?\.)(?: |$)/.test(text))
    )
      for (const word of words.slice(0, /\p{L}$/u.test(lines[end - 1]?.text ?? '') ? undefined : -1))
        word.endsLastLine = true;
  }
}

/** Takes characters off the ends of a line. */
export function cut(line: Line, fromStart: number, fromEnd = 0): void {
  line.text = line.text.slice(fromStart, line.text.length - fromEnd);
  line.start += fromStart;
  line.end -= fromEnd;
}

/** A citation that lacks only its page, or a word that a number must follow. */
export const AWAITS_NUMBER =
  /(?:\b\d{4}\b\W[^,;]{0,25}\p{Lu}[\p{L}.]*\)?|\b(?:paras?|paragraphs?|pages?|pp?|No)\.?)$/u;
export const LIST_ITEM = /^(?:\(?(?:\d{1,3}(?:\.\d{1,2})*|[a-zA-Z]|[ivx]{1,5})[.)]\s(?!Ltd)|[-•▪●*>]\s?)/;
/** A word in lower case that no party's name has. */
const PROSE_WORD = /(?<= )(?!(?:of|and|the|for|others?|another|vs|versus|through) )\p{Ll}{2,}(?= )/gu;
const OPENS_WITH_A_CASE = /^.{2,60} v(?:s|ersus)?\.? /i;
const BEGINS_A_NAME = /(?:\b(?:[Ii]n|on|[Ss]ee|to|of|including|and)|[,;])(?: [\p{Lu}&(]\S*){1,8}$/u;
/** One entry ends with its page, and the next starts on the same line. */
const LIST_RUNS_ON = /\d; ?\p{Lu}\D*$/u;
/** Such a list is broken for width wherever its line ends, in a name or in a citation. */
const IN_A_RUNNING_LIST =
  /(?:[\d)\]]; ?|[–-] ?\p{Ll}[\p{Ll} ]{5,20}\. )\p{Lu}[^;]*(?<!\p{Ll}{4}\.|\d\.|[:”])$/u;
const UNFINISHED_CASE = / v(?:s|ersus)?\.? \D{1,90}\p{L}(?<!others|another|ors|anr)$/iu;
const END_OF_A_NAME =
  /^(?:\p{Lu}\S* ){1,5}(?:and|&) (?:[Oo]thers|[Aa]nother|Ors|Anr)(?!\p{L}|.* [Vv](?:s|ersus)?\.? )/u;
const IN_A_BRACKET = /\[[^[\]]*$/;
const REST_OF_NAME =
  /^\(\w{1,4}\) (?:vs?\.|(?:and|&) (?:Ors|Anr|Others|Another))|^\([A-Z]\) (?:by L|thr|Nos?\.|Pvt)/i;
const REST_OF_CITATION = /^\(\d{1,2}\) \p{Lu}[\p{L}. ]{1,12}(?: \d|$)/u;

/** "(II) v. Delhi", or "(3) SCC 39" after its year, opens no item of a list. */
export const onlyLooksListed = (line: Line, next: Line): boolean =>
  REST_OF_NAME.test(next.text) ||
  (REST_OF_CITATION.test(next.text) && /(?:\b(?:19|20)\d\d|Suppl?\.?)$/.test(line.text.slice(-9)));

const LONGEST_LINE = 130;
export const SHORTEST_FULL_LINE = 45;

/**
 * Whether a line was surely broken for width. `width` is that of the lines that wrapped before it in its
 * paragraph. When in doubt it was not, since in a list each line stands alone.
 */
export function wraps(line: Line, next: Line, width: number): boolean {
  const tail = line.text.slice(-30);
  if (next.endsLastLine || onlyLooksListed(line, next)) return true;
  if (/^v\.\s/.test(next.text) ? /[.;:]$/.test(tail) : LIST_ITEM.test(next.text)) return false;
  if (/^[^:]{1,24}: /.test(next.text) && /^\p{Lu}/u.test(next.text)) return false;
  const hangs =
    next.indent > line.indent && LIST_ITEM.test(line.text) && !/\sv(?:s|ersus)?\.?\s|\d{4}/i.test(next.text);
  const endsListedName =
    LIST_ITEM.test(line.text) && UNFINISHED_CASE.test(line.text) && END_OF_A_NAME.test(next.text);
  const isProse =
    width > 0 ||
    hangs ||
    endsListedName ||
    LIST_RUNS_ON.test(line.text) ||
    (line.text.match(PROSE_WORD)?.length ?? 0) > 1;
  const isFull = line.text.length + 1 + next.text.search(/\s|$/) >= 0.8 * (width || SHORTEST_FULL_LINE);
  if (/^\p{Ll}/u.test(next.text)) return (isProse || isFull) && !(next.afterBlank && /[.:]$/.test(tail));
  if (/(?:^|\s)(?:of|and|the|in|on|under|between|[Vv][Ss]?\.|[&([])$/.test(tail)) return true;
  const ending = line.text.slice(-LONGEST_LINE);
  if (isFull && !next.afterBlank && (IN_A_RUNNING_LIST.test(ending) || IN_A_BRACKET.test(ending)))
    return true;
  // A heading has no full stop either, and a list of cases can follow it.
  if (width === 0 && OPENS_WITH_A_CASE.test(next.text) && !BEGINS_A_NAME.test(line.text.slice(-80)))
    return false;
  const isEvenlySpaced = !next.afterBlank || (line.afterBlank && line.text.length < LONGEST_LINE);
  return (
    isProse &&
    isFull &&
    isEvenlySpaced &&
    /(?:[\p{L},-]| (?:\p{Lu}\.)+| (?:Mohd|Smt|Dr|Pvt|M\/s)\.)$/u.test(tail)
  );
}
