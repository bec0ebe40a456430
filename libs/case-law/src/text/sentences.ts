import { anyOf, pattern } from './patterns.js';

const ABBREVIATION = anyOf(
  String.raw`\p{L} Mrs? Ms Dr Smt Sh Sr [Ll]d Nos? Rs Pvt Ltd Sec Art viz [Vv]s JJ Ors Anr`,
);

/** A sentence may open with a citation or a pinpoint, which a paper's reader overwrites with control characters. */
export const SENTENCE_END = pattern('gu')`
  (?=[.?!])(?<!\b${ABBREVIATION})[.?!]["”)]?\s+(?=[\p{Lu}\d(\0\x02])|\n\n(?=\S)|\n(?=\(?\w{1,3}[.)]\s)`;

export const sentencesOf = (text: string): string[] => text.split(SENTENCE_END);
export const firstSentenceOf = (text: string): string => text.split(SENTENCE_END, 1)[0] ?? '';
export const lastSentenceOf = (text: string): string => sentencesOf(text).at(-1) ?? '';
