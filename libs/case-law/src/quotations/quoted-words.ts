import { isNegation } from './negation.js';
import { wordsOf } from './words.js';

export interface QuotedWord {
  key: string;
  text: string;
  mark: boolean;
  /** What may have been left out before it: a passage at an ellipsis, or the few words that brackets replace. */
  after?: 'ellipsis' | 'brackets';
}

export const EDITORS_NOTE =
  /[([](?:emphasis|underlin|italics|(?:internal )?(?:citations?|footnotes?) omitted|sic\b)[^()[\]]{0,40}[)\]]/gi;
/** The Supreme Court's copies carry this stamp, which comes along with text that is pasted from them. */
const STAMP = /Signature\sNot\sVerified/g;
const ELLIPSIS = /\[?(?:…|\.(?: ?\.){2,40}|\*(?: ?\*){2,40}|\b[xX]{3,9}\b|\bx x x\b)\]?/;
/** A number in brackets is left to be compared, so that brackets cannot change an amount. */
export const BRACKETS = /(?<!\p{L})\[(?!\d+\])[^[\]]{0,80}\](?!\p{L})/u;
const EDIT = new RegExp(`(${ELLIPSIS.source}|${BRACKETS.source})`, 'u');

/** The words that a quotation claims for its source, with what its ellipses and brackets allow. */
export function quotedWords(quotation: string): QuotedWord[] {
  const words: QuotedWord[] = [];
  let after: QuotedWord['after'];
  for (const [index, piece] of quotation
    .replace(EDITORS_NOTE, ' ')
    .replace(STAMP, ' ')
    .split(EDIT)
    .entries()) {
    const supplied = index % 2 === 1;
    if (supplied && !/^\[[^.…*]/.test(piece)) {
      after = 'ellipsis';
      continue;
    }
    if (supplied) after ??= 'brackets';
    // "[T]he" and "require[s]" change a letter, not a word.
    const text = piece.replace(/\[(?=\p{L})|(?<=\p{L})\]/gu, '');
    for (const { key, mark, start, end } of wordsOf(text)) {
      if (supplied && !isNegation(key)) continue;
      words.push({ key, mark, text: text.slice(start, end), after });
      after = supplied ? 'brackets' : undefined;
    }
  }
  return words;
}
