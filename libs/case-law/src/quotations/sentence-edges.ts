import { pattern } from '../text/patterns.js';

/** In characters. A sentence that runs on for longer has turned to something else. */
const REACH = 400;
const OPENER =
  /The|This|That|These|There|It|In|We|If|To|As|On|An?|But|However|Thus|Hence|Therefore|When|Where|No/;
/** After a short or capitalised word, which may be an abbreviation, only a sentence's usual first word shows a stop. */
export const FULL_STOP = pattern('u')`
  (?<=^|[a-z]{3}|\d{4}|\bAct|[)”"’\]])[.?!]["”’]?\d{0,3}\s+(?=[\p{Lu}\d(“"‘[])|(?<!\bvs?)\.["”’]?\s+(?=${OPENER}[ ,])|\n\n`;

/** The part of a sentence that stands before a place. */
export function sentenceUpTo(text: string, at: number): string {
  // The first words after the place show whether a stop just before it ends a sentence.
  const ahead = /^[\p{L}\d]*[ ,]?/u.exec(text.slice(at, at + 12))?.[0] ?? '';
  const last = `${text.slice(Math.max(0, at - REACH), at)}${ahead}`.split(FULL_STOP).at(-1) ?? '';
  return last.slice(0, last.length - ahead.length);
}

/** The rest of a sentence, from a place on. */
export const sentenceFrom = (text: string, at: number): string =>
  text.slice(at, at + REACH).split(FULL_STOP, 1)[0] ?? '';
