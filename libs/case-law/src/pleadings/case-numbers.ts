import { anyOf, overlay, pattern, spansOf, type Span } from '../text/patterns.js';

const KIND_WORD =
  anyOf(`civil criminal crl cri writ special leave transfer transferred review curative contempt company
  commercial arbitration original regular first second letters patent misc miscellaneous interlocutory interim anticipatory
  bail execution consumer sessions? summary income tax matrimonial election suo motu`);
const KIND = anyOf(
  'appeals? petitions? applications? appln suit case revision reference complaint trial diary crime writ',
);
/** The few abbreviations that are also typed in lower case. */
const SHORT_KIND = anyOf(String.raw`w\.?p slp c\.?s o\.?s fir ita rfa rsa lpa वाद अपील याचिका`);
const CAPITALS = /(?:[A-Z]{1,7}|Crl|Cri?|Arb|Com|Comm|Misc|Cont|Rev|Appl?n?|Pet)(?![a-z])/;
const BRANCH = /\.?\s?[([][A-Za-z. ]{1,14}[)\]]| ?- ?[A-C]\b/;
const NO = /\.?\s?(?:[Nn][Oo](?:[Ss]|\([Ss]\))?\.?|[Nn]umber|संख्या|क्रमांक)?[\s:.-]{0,4}/;
const NUMBER = pattern('')`
  \d{1,7}(?: ?(?:[-,&]|and) ?\d{1,7}){0,4}(?:\s?/\s?[A-Za-z]{2,5})?
  (?:\s(?:of|OF|Of)\s|\s?/\s?)(?:19|20)\d\d(?![\d/])`;

const IN_WORDS = pattern('gi')`
  (?<![a-z])(?:(?:${KIND_WORD}\.?\s?){0,4}${KIND}|${SHORT_KIND})${BRANCH}{0,2}${NO}${NUMBER}`;
const ABBREVIATED = pattern('g')`
  (?<![A-Za-z.])(?!(?:ACT|IN|OF|AND|NO)\b)${CAPITALS}
  (?:${BRANCH}|(?:\. ?|[-/]|(?<=\b[A-Z]{1,3}) )(?!NO\b)${CAPITALS}){0,5}${NO}${NUMBER}`;
/** As the Punjab and Haryana High Court prints them. */
const HYPHENATED = /\b[A-Z]{2,6}(?:-[A-Z]{1,4})?-\d{1,6}-(?:19|20)\d\d\b/g;

/** Numbers such as "Civil Appeal No. 2734 of 2020" and "W.P.(C) 616/2020", in text order. */
export function findCaseNumbers(text: string): Span[] {
  if (!/\d\s?(?:\/|of\s|-\d{4})/i.test(text)) return [];
  return overlay(spansOf(IN_WORDS, text), spansOf(ABBREVIATED, text), spansOf(HYPHENATED, text));
}
