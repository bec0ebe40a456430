import type { Span } from '../text/clean-text.js';
import { overlay, pattern, spanOf } from '../text/patterns.js';

const KIND_WORD =
  /(?:civil|criminal|crl|cri|writ|special|leave|transfer(?:red)?|review|curative|contempt|company|commercial|arbitration|original|regular|first|second|letters|patent|misc(?:ellaneous)?|interlocutory|interim|anticipatory|bail|execution|consumer|sessions|summary|income|tax|matrimonial|election|suo|motu|diary|crime)\.?/;
const KIND = /(?:appeals?|petitions?|applications?|suit|case|revision|reference|complaint|trial|diary|crime)/;
const CAPITALS = /(?:[A-Z]{1,7}|Crl|Cri?|Arb|Com|Comm|Misc|Cont|Rev|Appl?n?|Pet)(?![a-z])/;
const BRANCH = /\s?[([][A-Za-z. ]{1,14}[)\]]/;
const NUMBER =
  /\d{1,7}(?: ?(?:[-,&]|and) ?\d{1,7}){0,4}(?:\s?\/\s?[A-Za-z]{2,5})?(?:\s(?:of|OF|Of)\s|\s?\/\s?)(?:19|20)\d\d(?![\d/])/;
const NO = /\.?\s?(?:[Nn][Oo](?:[Ss]|\([Ss]\))?\.?|[Nn]umber)?[\s:.-]{0,3}/;

const IN_WORDS = pattern('gi')`\b(?:${KIND_WORD}\s?){0,4}${KIND}(?:${BRANCH}){0,2}${NO}${NUMBER}`;
const ABBREVIATED = pattern('g')`
  (?<![A-Za-z.])(?!(?:ACT|IN|OF|AND|NO|AIR|SCC)\b)${CAPITALS}(?:(?:\. ?|[-/])?${BRANCH}|(?:\. ?|[-/]| (?=[A-Z]{1,4}\b))(?!NO\b)${CAPITALS}){0,5}${NO}${NUMBER}`;

/** Numbers such as "Civil Appeal No. 2734 of 2020" and "W.P.(C) 616/2020", in text order. */
export function findCaseNumbers(text: string): Span[] {
  if (!/\d\s?(?:\/|of\s)/i.test(text)) return [];
  return overlay([...text.matchAll(IN_WORDS)].map(spanOf), [...text.matchAll(ABBREVIATED)].map(spanOf));
}
