import { SERVICE_NUMBER } from '../names/vocabulary.js';
import { pattern, type Span } from '../text/patterns.js';
import {
  ABBREVIATIONS,
  BRINGS_IN,
  CLOSING_WORDS,
  JOINING_WORDS,
  NOT_A_PARTY,
  PARTICLES,
  PROSE_WORDS,
} from './name-words.js';

export interface Word extends Span {
  text: string;
  /** The word in lower case, without its punctuation. */
  bare: string;
  /** The white space before it. */
  gap: string;
}

const WORD =
  /(\s*)((?:[Ii]n|[Ss]ee|[Vv]ide)(?=\p{Lu}[\p{Ll}.])|['‘"“]\p{Lu}{1,3}['’"”],?|(?<=\p{L} )‘\p{Lu}\p{L}{3,15}’(?= ?$)|\([^()\0]{1,50}\)[.,]?|\([^()\0]{1,40}\.{3}|\.{3}|[\p{L}\p{M}\d&@](?:[\p{L}\p{M}\d&@'’`/-]|\.(?!\p{Lu}\p{Ll}{2}|\.))*(?:\.(?!\.\.))?,?|\S)/gu;
const PARTY_NOTE =
  /^\((?:the |in [Ll]iq|now |formerly |since |dead|deceased|minor|retd|through|by |[dpi]\)|\p{Lu})/u;
const NOT_A_PARTY_NOTE =
  /\d{3}|[^\P{Cc}\s]|\b(?:supra|paras?|see|court|bench|judges?|[DFC]B|SC|HC|J|JJ|vs?|versus|overruled|emphasis)\b/iu;
const OPENS_IN_CAPITALS =
  /^[\p{Lu}\p{Lo}]|^['‘"“]\p{Lu}|^(?:\d{1,2}|[a-z]['’]?|[&@])\p{Lu}|^m\/s|^&(?:ors|anr)|^(?:\.{3}|…)$/u;

const A_SERVICE_NUMBER = pattern('')`^${SERVICE_NUMBER},?$`;

/** Where a word of prose, or a number, belongs to a name. Each is tried on the word with its neighbours. */
const IDIOMS = pattern('')`
  ^(?:(?:secretary|secy|relation|right) to |judicature at |(?:cricket|research) in |(?:india|general|governor-general) in council$|\S* ex (?:parte|p)$|ex (?:parte|p) |\S* et al$|et al |
  enquiry into |court on its$|its own motion$|
  (?:through|thr|by) their |\S* since de|\S* in (?:relation|liquidation)$|in (?:relation|liquidation) |
  (?:circle|cir|range|ward|unit|zone) \d{1,3} |& \d{1,2} $|\S* (?:\d{1,3}|two|three|four|five|six) (?:ors|others?)$|\S* yes bank$|\S* \d{1,2}(?:st|nd|rd|th) |
  \S* \(\d{4}\) (?:ltd|limited|pvt|private)$)`;

export function wordsIn(text: string, start: number, end: number): Word[] {
  return [...text.slice(start, end).matchAll(WORD)].map(({ 0: all, 1: gap = '', 2: word = '', index }) => ({
    text: word,
    bare: word.toLowerCase().replace(/[.,'’]/g, ''),
    gap,
    start: start + index + gap.length,
    end: start + index + all.length,
  }));
}

export const joins = ({ bare, text }: Word): boolean => JOINING_WORDS.has(bare) || PARTICLES.has(text);

/** Whether a word can only continue a name, and never start one. */
export const continues = (word: Word): boolean =>
  (CLOSING_WORDS.has(word.bare) && !/^(?:state|union|india|m\/s|other|another)$/.test(word.bare)) ||
  /^(?:of|and|&)$|^(?:OF|AND)$/.test(word.text);

export const isInitials = ({ text }: Word): boolean =>
  /^(?:\p{L}\p{M}?\.)+,?$|^\p{L}{1,4}\.(?:\p{L}{1,3}\.)+,?$/u.test(text);

export const isCapitalised = ({ text }: Word): boolean => /^\p{Lu}\p{Ll}+$/u.test(text) && text !== 'In';

/** "Spg.", "Commnr." and "AB.": too few vowels for a whole word. */
function looksAbbreviated({ text, bare }: Word, next: Word | undefined): boolean {
  if (!/^\p{Lu}/u.test(text) || /^(?:sc|hc|up|mp|ap|hp|uk|us|i+|cpc|crpc|nct)$/.test(bare)) return false;
  const amongCapitals = next?.text === next?.text.toUpperCase();
  return (
    (/\p{Ll}/u.test(text) || amongCapitals) &&
    /^[a-z]{1,2}$|^[^aeiouy]+$|(?:mn|mnr|stt|ptt|qn|pn|[bdlmprstv]g)$/.test(bare)
  );
}

export function endsSentence(word: Word, next: Word | undefined): boolean {
  if (!/[^.]\.$/.test(word.text) || isInitials(word) || ABBREVIATIONS.has(word.bare.replace(/^.*[-&]/, '')))
    return false;
  return !(next && continues(next)) && !looksAbbreviated(word, next);
}

function fitsAlone(word: Word, anyCase: boolean): boolean {
  const { text, bare } = word;
  if (text.startsWith('(')) return PARTY_NOTE.test(text) && !NOT_A_PARTY_NOTE.test(text);
  if (/^Nos?\.\d+\//.test(text)) return false;
  if (PROSE_WORDS.has(bare) && !/^\p{Lu}\.\p{Lu}|^(?:IT|ID)$/u.test(text)) return false;
  return (
    joins(word) ||
    CLOSING_WORDS.has(bare) ||
    OPENS_IN_CAPITALS.test(text) ||
    A_SERVICE_NUMBER.test(text) ||
    (anyCase && /^\p{L}/u.test(text))
  );
}

const isIdiom = (words: Word[], index: number): boolean =>
  IDIOMS.test([index - 1, index, index + 1].map((at) => words[at]?.bare ?? '').join(' '));

/** "63 Moons", where the number cannot be a footnote's or a list's: after "v.", or after a word of prose. */
export function opensWithNumber(words: Word[], index: number, afterVersus: boolean): boolean {
  const [last, word, next] = [words[index - 1], words[index], words[index + 1]];
  const placed = last ? word?.gap === ' ' && /^(?:in|on|see)$/.test(last.bare) : afterVersus;
  return placed && /^\d{1,3}$/.test(word?.text ?? '') && next?.gap === ' ' && fitsAlone(next, false);
}

/** In mid-sentence only a name has a capital, as "Yes Bank" has, unless the word brings a citation in. */
function isCapitalInMidSentence(words: Word[], index: number): boolean {
  const [last, word, next] = [words[index - 1], words[index], words[index + 1]];
  if (!last || !word || !isCapitalised(word) || word.gap !== ' ') return false;
  if (BRINGS_IN.has(word.bare) && !(last.text === 'of' && words[index - 2]?.bare === 'case')) return false;
  return next?.gap === ' ' && /^\p{Lu}/u.test(next.text) && /^;$|^\p{Ll}+$|^vs?\.$/u.test(last.text);
}

/** Whether the word at this index can be part of a name. */
export function fitsName(words: Word[], index: number, anyCase: boolean): boolean {
  const word = words[index];
  const beforeCut = word?.text === ',' && words[index + 1]?.text === '...';
  // The second case between the same parties, as in "Swamy Shraddananda (2) v.".
  const isOrdinal =
    /^\(\d{1,2}\),?$/.test(word?.text ?? '') &&
    word?.gap === ' ' &&
    index > 0 &&
    (index === words.length - 1 ||
      /^(?:@|alias)$/.test(words[index + 1]?.bare ?? '') ||
      /^(?:ors|anr|others|another)$/.test(words[index + 2]?.bare ?? ''));
  return (
    word !== undefined &&
    (beforeCut ||
      (words[index - 1]?.text === '&' && /^\p{Lu}\p{Ll}+\.$/u.test(word.text)) ||
      isOrdinal ||
      isCapitalInMidSentence(words, index) ||
      fitsAlone(word, anyCase) ||
      isIdiom(words, index))
  );
}

const isPlainNoun = ({ text, bare }: Word): boolean =>
  /^\p{Ll}{3,}$/u.test(text) && !/(?:ed|s|ing|ly|ld)$/.test(text) && !PROSE_WORDS.has(bare);

const COMPANY_SUFFIX = /^\(?(?:Pvt|P\)|Private|Ltd|Limited)/;

/**
 * "kumar" in "Arnesh kumar Singh", "mills" in "Kestrel mills Ltd.", or "education and research": no verb, and
 * straight after a name.
 */
export function isCarelessCase(words: Word[], index: number): boolean {
  const [word, and, first] = [words[index], words[index - 1], words[index - 2]];
  if (word?.gap !== ' ') return false;
  const endsAFirm = /^\p{Ll}+s$/u.test(word.text) && COMPANY_SUFFIX.test(words[index + 1]?.text ?? '');
  if (!isPlainNoun(word) && !endsAFirm) return false;
  const name = and?.text === 'and' && first && isPlainNoun(first) ? words[index - 3] : and;
  return name !== undefined && isCapitalised(name) && fitsAlone(name, false) && !NOT_A_PARTY.has(name.bare);
}
