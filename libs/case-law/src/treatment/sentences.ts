import { lastAtMost } from '#documents/layout/running-text';
import { pattern, spansOf, type Span } from '../text/patterns.js';
import { SENTENCE_END } from '../text/sentences.js';

const BETWEEN_SENTENCES = pattern('gu')`${SENTENCE_END}|\n|;\s(?:and\s)?(?=\(?\w{1,3}[.)]\s)`;

/** Gives the sentence around a place, in text with a paragraph on each line. */
export function sentenceFinder(text: string): (at: number) => Span {
  const breaks = spansOf(BETWEEN_SENTENCES, text);
  return (at) => {
    const before = lastAtMost(breaks, ({ end }) => end, at);
    const next = breaks[before + 1];
    const stop = next && /^[.?!]["”)]?/.exec(text.slice(next.start, next.start + 2));
    return { start: breaks[before]?.end ?? 0, end: (next?.start ?? text.length) + (stop?.[0].length ?? 0) };
  };
}
