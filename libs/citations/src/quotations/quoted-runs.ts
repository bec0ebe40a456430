import { wordsOf } from './words.js';

export interface QuotedWord {
  key: string;
  text: string;
  /** What may have been left out before it: a passage at an ellipsis, or the few words that brackets replace. */
  after?: 'ellipsis' | 'brackets';
  /** It stood in square brackets, so the source need not have it. */
  supplied?: boolean;
}

const EDITORS_NOTE =
  /[([](?:emphasis|underlin|italics|(?:internal )?(?:citations?|footnotes?) omitted|sic\b)[^()[\]]{0,40}[)\]]/gi;
const MARK =
  /(\[?(?:…|\.(?: ?\.){2,40}|\*(?: ?\*){2,40}|\b[xX]{3,9}\b)\]?|(?<!\p{L})\[[^[\]]{0,80}\](?!\p{L}))/u;

/** Words that reverse a sentence. No ellipsis or bracket may slip one in or out. */
export const isNegation = (key: string): boolean =>
  /^(?:not|no|never|nor|neither|cannot|non|nothing|none|without|unless|नहीं)$/.test(key);

/** A quotation's words, with what its ellipses and brackets allow. */
export function quotedWords(quotation: string): QuotedWord[] {
  const words: QuotedWord[] = [];
  let after: QuotedWord['after'];
  for (const [index, piece] of quotation.replace(EDITORS_NOTE, ' ').split(MARK).entries()) {
    const isMark = index % 2 === 1;
    if (isMark && !/^\[[^.…*]/.test(piece)) {
      after = 'ellipsis';
      continue;
    }
    // "[T]he" and "require[s]" change a letter, not a word.
    const text = isMark ? piece : piece.replace(/[[\]]/g, '');
    if (isMark) after ??= 'brackets';
    for (const { key, start, end } of wordsOf(text)) {
      if (isMark && !isNegation(key)) words.push({ key, text: text.slice(start, end), supplied: true });
      else {
        words.push({ key, text: text.slice(start, end), after });
        after = isMark ? 'brackets' : undefined;
      }
    }
  }
  return words;
}
