import type { Span } from '../text/patterns.js';

/** Words with which counsel speak of their own paper, or to the court. */
const OWN_VOICE =
  /\b(?:is submitted|(?:humbly|respectfully) \w+|this Hon.ble|annex(?:ed|ure)|prayed|in (?:view|(?:the )?light) of the (?:above|afore\w+|foregoing))\b/i;
/** None of these is also Latin. */
const ENGLISH =
  /\b(?:the|of|to|is|are|not|and|be|that|for|by|with|or|was|has|have|must|shall|may|cannot|on|an)\b/;
export const OPENING_LENGTH = 300;
export const [FEWEST_WORDS, FEWEST_IN_A_PHRASE] = [5, 3];

/** Counts no further than `fewest`, since a passage can be pages long. */
export function hasWords(text: string, { start, end }: Span, fewest: number): boolean {
  const word = /\p{L}[\p{L}\p{M}]*/gu;
  const words = text.slice(start, end);
  for (let count = 0; count < fewest; count++) if (!word.test(words)) return false;
  return true;
}

/** A title, a name and a maxim are no prose. */
export function isProse(text: string, { start, end }: Span): boolean {
  const words = text.slice(start, end).match(/\p{L}[\p{L}\p{M}]*/gu) ?? [];
  const small = words.filter((word) => /^\p{Ll}/u.test(word));
  return small.length > 0.6 * words.length && small.some((word) => ENGLISH.test(word));
}

/** Counsel speak for themselves, or name a case and announce its words. */
export const isCounsels = (words: string): boolean =>
  OWN_VOICE.test(words.slice(0, OPENING_LENGTH)) || /\0[^\n]*:\W*$/.test(words.slice(-OPENING_LENGTH));
