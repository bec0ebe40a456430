import type { Alignment } from '../quotations/align.js';
import { alignWithBrackets } from '../quotations/match-quotation.js';
import { lettersOf, moved, type Span } from '../text/patterns.js';
import type { FlatText } from './flat-text.js';

/** In characters. A stretch is two blocks, so a quotation no longer than one lies wholly in some stretch. */
const BLOCK = 30_000;
const STRETCHES = 3;
const MOST_PROBES = 60;
const OPENING_WORDS = 6;
const MOST_OPENINGS = 8;
const BETWEEN_WORDS = String.raw`[\s.,;:'’()-]{1,20}`;
/** Room for what an ellipsis leaves out. */
const MARGIN = 2000;

/** Runs of three words, spread over the quotation. */
function probesOf(quotation: string): string[] {
  const words = quotation.split(/\s+/).map(lettersOf).filter(Boolean);
  const runs = words.slice(2).map((_, at) => words.slice(at, at + 3).join(''));
  const step = Math.ceil(runs.length / MOST_PROBES);
  return runs.length > 0 ? runs.filter((_, at) => at % step === 0) : [words.join('')];
}

/** Each place where the quotation's opening words stand, which is where an honest one is. */
function stretchesAtOpening(text: string, quotation: string): Span[] {
  const words = quotation.match(/[\p{L}\p{M}\p{N}]+/gu)?.slice(0, OPENING_WORDS) ?? [];
  const opening = new RegExp(String.raw`(?<![\p{L}\p{N}])${words.join(BETWEEN_WORDS)}`, 'giu');
  const starts: number[] = [];
  for (const { index } of text.matchAll(opening)) if (starts.push(index) === MOST_OPENINGS) break;
  return starts.flatMap((start, at) => {
    const end = start + quotation.length + MARGIN;
    const next = starts[at + 1] ?? Infinity;
    return { start, end: next >= start + quotation.length ? Math.min(end, next) : end };
  });
}

/** Aligning a quotation with a whole 3 MB judgment takes a second and 200 MB, so only these are tried. */
function likelyStretches(text: string, { start, end }: Span, quotation: string): Span[] {
  if (end - start <= 2 * STRETCHES * BLOCK) return [{ start, end }];
  const probes = probesOf(quotation);
  const found = Array.from({ length: Math.ceil((end - start) / BLOCK) }, (_, at) => {
    const letters = lettersOf(text.slice(start + at * BLOCK, start + (at + 1) * BLOCK));
    return probes.map((probe) => letters.includes(probe));
  });
  return found
    .slice(1)
    .map((next, at) => ({ at, shared: next.filter((inNext, probe) => inNext || found[at]?.[probe]).length }))
    .sort((a, b) => b.shared - a.shared)
    .slice(0, STRETCHES)
    .map(({ at }) => ({ start: start + at * BLOCK, end: Math.min(end, start + (at + 2) * BLOCK) }));
}

/**
 * Every place that has the quotation, since a court can repeat what counsel or its headnote said. With
 * none, the nearest passage. `cited` are the places where counsel says that it is.
 */
export function locate(
  { text, bodyStart }: FlatText,
  quotation: string,
  cited: readonly Span[],
): Alignment[] {
  const search = (stretches: readonly Span[]): Alignment[] =>
    stretches.flatMap(({ start, end }) => {
      const aligned = alignWithBrackets(quotation, text.slice(start, end));
      if (!aligned) return [];
      return {
        ...moved(aligned, start),
        omissions: aligned.omissions.map((gap) => ({ ...gap, end: gap.end + start })),
      };
    });
  const isMatch = ({ changes }: Alignment) => changes.length === 0;

  const near = search([
    ...cited.filter(({ start, end }) => end - start <= BLOCK),
    ...stretchesAtOpening(text, quotation),
  ]).filter(isMatch);
  if (near.some(({ start }) => start >= bodyStart)) return near;
  const parts = [
    { start: bodyStart, end: text.length },
    { start: 0, end: bodyStart },
  ];
  const found = [...search(parts.flatMap((part) => likelyStretches(text, part, quotation))), ...near];
  if (found.some(isMatch)) return found.filter(isMatch);
  return found.sort((a, b) => a.changes.length - b.changes.length).slice(0, 1);
}
