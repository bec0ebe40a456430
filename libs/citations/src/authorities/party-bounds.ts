import type { Span } from '../text/clean-text.js';
import {
  ABBREVIATIONS,
  CLOSING_WORDS,
  FINAL_ABBREVIATIONS,
  JOINING_WORDS,
  NOT_A_PARTY,
  PROSE_WORDS,
} from './name-words.js';

interface Word extends Span {
  /** In lower case, without its punctuation. */
  bare: string;
  text: string;
  /** The white space before it. */
  gap: string;
}

const LONGEST_PARTY = 220;
const WRAPPED_LINE = 45;
const WORD =
  /(\s*)(\([^()\0]{1,50}\)[.,]?|[\p{L}\p{M}\d&@](?:[\p{L}\p{M}\d&@'’`/-]|\.(?!\p{Lu}\p{Ll}{2}|\.))*\.?,?|\S)/gu;
const LIST_MARK = /^(?:\(?(?:\d{1,3}|[a-z]|[ivx]{1,5})[.)]|\(\p{Lu}\)(?= )|[-•▪●*>])(?:\s|$|(?=\p{Lu}))/u;
const PARTY_NOTE = /^\((?:the |now |formerly |since |dead|deceased|minor|retd|through|by |[dpi]\)|\p{Lu})/u;
const NOT_A_PARTY_NOTE =
  /\d{3}|\b(?:supra|paras?|see|court|bench|judges?|[DFC]B|SC|HC|J|JJ|vs?|versus|overruled|emphasis)\b/i;
const HEADING =
  /\b(?:authorities|cases|judgments|citations|list|submissions?|index|law|relied|issue|ground)\b/i;

function wordsIn(text: string, start: number, end: number): Word[] {
  return [...text.slice(start, end).matchAll(WORD)].map(({ 0: all, 1: gap = '', 2: word = '', index }) => ({
    text: word,
    bare: word.toLowerCase().replace(/[.,'’]/g, ''),
    gap,
    start: start + index + gap.length,
    end: start + index + all.length,
  }));
}

const joins = ({ bare }: Word): boolean => JOINING_WORDS.has(bare);
const isInitials = ({ text }: Word): boolean =>
  /^(?:\p{L}\p{M}?\.)+,?$|^\p{L}{1,4}\.(?:\p{L}{1,3}\.)+,?$/u.test(text);
const endsSentence = (word: Word): boolean =>
  word.text.endsWith('.') && !isInitials(word) && !ABBREVIATIONS.has(word.bare.replace(/^.*[-.&]/, ''));

function fitsName(word: Word, anyCase: boolean): boolean {
  const { text, bare } = word;
  if (text.startsWith('(')) return PARTY_NOTE.test(text) && !NOT_A_PARTY_NOTE.test(text);
  if (PROSE_WORDS.has(bare) && !/^\p{Lu}\.\p{Lu}|^(?:IT|AS|ON|TO|ID)$/u.test(text)) return false;
  if (joins(word) || CLOSING_WORDS.has(bare)) return true;
  return (anyCase ? /^\p{L}/u : /^[\p{Lu}\p{Lo}]|^(?:\d{1,2}|[a-z]['’]?)\p{Lu}|^m\/s/u).test(text);
}

/** Next to the versus mark even "So" and "Today" are names. */
const isCapitalised = ({ text }: Word): boolean => /^\p{Lu}\p{Ll}+$/u.test(text) && text !== 'In';

/** "kumar" in "Arnesh kumar Singh": no verb, and straight after a name. */
const isCarelessCase = (last: Word | undefined, { text, bare, gap }: Word): boolean =>
  last !== undefined &&
  gap === ' ' &&
  isCapitalised(last) &&
  fitsName(last, false) &&
  !NOT_A_PARTY.has(last.bare) &&
  /^\p{Ll}{3,}$/u.test(text) &&
  !/(?:ed|s|ing|ly|ld)$/.test(text) &&
  !PROSE_WORDS.has(bare);

/** A number inside a name, as in "and 3 Others", "Circle 2" and "20th Century". */
const isNumberInName = (word: Word, next: Word | undefined): boolean =>
  /^\d{1,2}(?:st|nd|rd|th)$/.test(word.text) ||
  (/^\d{1,3},?$/.test(word.text) && /^(?:ors|others?)$/.test(next?.bare ?? ''));

/** Whether the line that ends with this word was broken for width, not because it was complete. */
function runsOn(text: string, last: Word): boolean {
  if (joins(last) || isInitials(last) || last.text.endsWith('-')) return true;
  const line = text.slice(Math.max(0, last.end - 2 * WRAPPED_LINE), last.end).replace(/^[^]*\n/, '');
  if (/(?:^|\s)(?:in|In|see|See|on|v\.?|[Vv]s\.?)\s|[\0;]/.test(line)) return true;
  return (
    !HEADING.test(line) && line !== line.toUpperCase() && (line.length >= WRAPPED_LINE || line.endsWith(','))
  );
}

const opensListItem = (text: string, word: Word): boolean =>
  (word.start === 0 || /[\n\t]/.test(text.charAt(word.start - 1))) &&
  LIST_MARK.test(text.slice(word.start, word.start + 8));

/** Where the party that ends at `end` begins. It is `end` itself when no party stands there. */
export function partyStart(text: string, end: number, floor: number, anyCase = false): number {
  const words = wordsIn(text, Math.max(floor, end - LONGEST_PARTY), end);
  let start = end;
  for (let index = words.length - 1; index >= 0; index--) {
    const [word, next] = [words[index], words[index + 1]];
    if (!word || opensListItem(text, word)) break;
    const fits =
      fitsName(word, anyCase) || (next ? isCarelessCase(words[index - 1], word) : isCapitalised(word));
    if (!fits && !isNumberInName(word, next)) {
      if (next || !/^\d{1,2}$/.test(word.text)) break;
      continue;
    }
    if (next) {
      if (endsSentence(word) || /^(?:court|bench|j|jj),$/i.test(word.text.replaceAll('.', ''))) break;
      if (/^(?:ors|anr)\.$/i.test(word.text) && !joins(next) && !CLOSING_WORDS.has(next.bare)) break;
      if (/\t|\n\n/.test(next.gap) || (next.gap === '\n' && !joins(next) && !runsOn(text, word))) break;
      if (word.text === '-' && !/^[IVX\d]+\b/.test(next.text)) break;
      if (/^(?:court|bench)$/.test(word.bare) && /^(?:The|-)$/.test(next.text)) break;
    }
    if ((!joins(word) || /^The$|^THE$/.test(word.text)) && !word.text.startsWith('(')) start = word.start;
  }
  return start;
}

/** Where the party that begins at `start` ends. It is `start` itself when no party stands there. */
export function partyEnd(text: string, start: number, ceiling: number, anyCase = false): number {
  const words = wordsIn(text, start, Math.min(ceiling, start + LONGEST_PARTY));
  let end = start;
  for (const [index, word] of words.entries()) {
    const [last, next] = [words[index - 1], words[index + 1]];
    if (!fitsName(word, anyCase) && !isNumberInName(word, next) && (last ?? !isCapitalised(word))) break;
    if (last) {
      const continues = CLOSING_WORDS.has(word.bare) || (joins(word) && word.text !== 'The');
      if (endsSentence(last) && !(last.bare.length < 6 && continues && word.bare !== 'state')) break;
      if (last.text.endsWith('.') && FINAL_ABBREVIATIONS.has(last.bare) && !continues && word.text[0] !== '(')
        break;
      if (/\t|\n\n/.test(word.gap) || (word.gap && opensListItem(text, word))) break;
      if (word.bare === 'the' && !/^(?:of|by|for|through|thr)$/.test(last.bare)) break;
      if (
        last.text.endsWith(',') &&
        /^(?:and|supreme|honble|the)$/.test(word.bare) &&
        !CLOSING_WORDS.has(next?.bare ?? '')
      )
        break;
      if (word.text === '-' && !/^[IVX]+\b/.test(next?.text ?? '')) break;
      if (word.gap === '\n' && !joins(last) && !continues && opensSentence(words.slice(index, index + 3)))
        break;
    }
    if (joins(word)) continue;
    if (word.text === 'AIR' && last && !next?.text.startsWith('INDIA')) break;
    end = word.end - (endsSentence(word) ? 1 : (/[,'’-]+$/.exec(word.text)?.[0].length ?? 0));
    // A footnote mark, as in "State of West Bengal36".
    const mark = /(?<=\p{Ll}{2}\.?)\d{1,3}[.,]?$/u.exec(word.text);
    if (mark) return word.start + mark.index;
  }
  return end;
}

/** "Reliance is placed", "Learned counsel": a capital that only opens a sentence. */
function opensSentence([first, second]: Word[]): boolean {
  if (!first || !second || /[.,]$/.test(first.text) || second.gap !== ' ') return false;
  return /^(?:is|are|was|has|may|counsel|senior)$/.test(second.text);
}
