import { INDIC, letterNamed, romanise } from './indic.js';
import { STROKE } from './plain-text.js';

export interface Word {
  /** As it stands in the plain text. */
  typed: string;
  at: number;
  /** In small Latin letters and digits, but for the capitals that `spellings.ts` explains. */
  letters: string;
  indic: boolean;
  /** The initial that an Indic word stands for. */
  initial?: string;
}

const WORD = /[\p{L}\p{M}]+|\d+/gu;
/** Signs that pass for letters, as in $h@rma. */
export const SIGN = /(?<=[a-z\d])[@$!|]|[@$!|](?=[a-z\d])/i;
const WORD_OR_SIGN = new RegExp(`${WORD.source}|${SIGN.source}`, 'giu');
const HAS_INDIC = new RegExp(INDIC);
const ONE_SYLLABLE = /^[^aeiouA]{0,3}[aeiouA]{1,2}$/;
/** A capital I among small letters, or a small l where no l could be: either may be the other. */
const I_OR_L = /(?<=[a-z])I|I(?=[aeiou])|(?<=[A-Z]{2})l|l(?=[A-Z])|^l(?=[bcmnqrs])/g;

const latinLetters = (typed: string): string =>
  typed.replace(I_OR_L, STROKE).toLowerCase().replaceAll(STROKE, 'I');

export function wordsOf(plain: string, withSigns = false): Word[] {
  const words: Word[] = [];
  for (const { 0: typed, index: at } of plain.matchAll(withSigns ? WORD_OR_SIGN : WORD)) {
    if (!HAS_INDIC.test(typed)) {
      words.push({ typed, at, letters: latinLetters(typed), indic: false });
      continue;
    }
    const letters = romanise(typed.toLowerCase());
    const dotted = /[.॰]/.test(plain.charAt(at + typed.length));
    // के is also the commonest word in Hindi.
    const named = letters !== 'ke' || dotted || words.at(-1)?.initial ? letterNamed(letters) : undefined;
    const initial = named ?? (dotted && ONE_SYLLABLE.test(letters) ? letters.charAt(0) : undefined);
    if (letters) words.push({ typed, at, letters, indic: true, initial });
  }
  return words;
}
