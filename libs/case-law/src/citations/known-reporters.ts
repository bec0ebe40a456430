import { matchAt, type Span } from '../text/patterns.js';
import { readTail } from './printed-parts.js';
import { type FoundCitation, LONGEST_HEAD, NAME_BEFORE, readAround } from './read-around.js';
import { type Reporter, REPORTER_BOOK } from './reporters.js';

const LONGEST_NAME = 50;
const [DIGIT, WORD] = [/\d\P{L}*/gu, /(?<![\p{L}\p{M}])[\p{L}\p{M}]+/gu];

/** A year that has lost a digit, or a volume in Roman numerals with no year. */
const GARBLED_HEAD =
  /(?:[([]\d{3}[)\]] ?(?:\(?\d{1,2}\)? )?|\b\d{3} (?:\(\d{1,2}\) )?|(?:\bVol\.? ?)?\b[IVXLC]{1,8}\.? )$/;

/** Such a head is no sign of a citation in prose, but it is where one is due: after a name, a colon or a note's number. */
function garbledAround(
  text: string,
  name: Span,
  reporter: Reporter,
  floor: number,
  read?: FoundCitation,
): FoundCitation | undefined {
  if (read?.parts?.year) return undefined;
  const head = GARBLED_HEAD.exec(text.slice(Math.max(floor, name.start - LONGEST_HEAD), name.start))?.[0];
  if (!head || (read?.parts && !/^[([]/.test(head))) return undefined;
  const start = name.start - head.length;
  const before = text.slice(Math.max(0, start - 100), start);
  const { page, end } = readTail(text, name.end, reporter, {}, false);
  return page && (/(?:\d ?[:=]\s|(?!\s)\p{Cc})$/u.test(before) || NAME_BEFORE.test(before))
    ? { start, end }
    : undefined;
}

/** A reporter's name has a number close before or after it. Most words of a paper have none. */
function* wordsNearNumbers(text: string): Generator<{ text: string; index: number }> {
  let from = 0;
  for (const digit of text.matchAll(DIGIT)) {
    from = Math.max(from, digit.index - LONGEST_NAME);
    for (
      let word;
      (word = matchAt(WORD, text, from)) && word.index <= digit.index + digit[0].length + LONGEST_HEAD / 2;
    ) {
      from = word.index + word[0].length;
      yield { text: word[0], index: word.index };
    }
  }
}

export function knownReporters(text: string, inList: boolean): FoundCitation[] {
  const found: FoundCitation[] = [];
  let floor = 0;
  for (const word of wordsNearNumbers(text)) {
    if (word.index < floor) continue;
    // A roman volume can be glued on, as in `(1990)IILLJ70`.
    const roman = /[\d)]/.test(text.charAt(word.index - 1))
      ? (/^[IVX]{1,4}/.exec(word.text)?.[0].length ?? 0)
      : 0;
    // So can the last word of a name, as in `AssamAIR 1961`.
    const glued =
      roman || (word.text.endsWith('AIR') && /\p{Ll}AIR$/u.test(word.text) ? word.text.length - 3 : 0);
    if (!glued && !REPORTER_BOOK.opensWith(word.text)) continue;
    for (const start of new Set([word.index, word.index + glued])) {
      const named = REPORTER_BOOK.at(text, start);
      if (!named) continue;
      const name = { start, end: named.end };
      const read = readAround(text, name, named.meaning, floor, inList);
      const citation = garbledAround(text, name, named.meaning, floor, read) ?? read;
      if (!citation) continue;
      found.push(citation);
      // An incomplete citation takes no text from the next: in `AIR 1981 (4) SCC 675` the year belongs to the next reporter.
      if (citation.parts) floor = citation.end;
      break;
    }
  }
  return found;
}
