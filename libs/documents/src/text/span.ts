import type { Span } from '../layout/reading.js';

export { oneLine } from '#contracts/wording';
export type { Span };

export function spanOf(match: RegExpExecArray): Span {
  return { start: match.index, end: match.index + match[0].length };
}

export const spansOf = (global: RegExp, text: string): Span[] => [...text.matchAll(global)].map(spanOf);

export function moved<T extends Span>(span: T, by: number): T {
  return { ...span, start: span.start + by, end: span.end + by };
}

/** In text order. Of two that overlap, the earlier is kept, or else the longer. */
export function withoutOverlaps<T extends Span>(spans: readonly T[]): T[] {
  const kept: T[] = [];
  for (const span of spans.toSorted((a, b) => a.start - b.start || b.end - a.end))
    if (span.start >= (kept.at(-1)?.end ?? 0)) kept.push(span);
  return kept;
}

/** Spans in text order, cut to the text. Two become one where no letter or digit parts them. */
export function joinedAcrossSpace(text: string, spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const span of spans) {
    const [start, end, last] = [Math.max(0, span.start), Math.min(text.length, span.end), joined.at(-1)];
    if (start >= end) continue;
    if (last && !/[\p{L}\d]/u.test(text.slice(last.end, start))) last.end = end;
    else joined.push({ start, end });
  }
  return joined;
}

/** Hands out, call by call, the spans that start before a place. They are in text order. */
export function taker<T extends Span>(spans: readonly T[]): (before: number) => T[] {
  let next = 0;
  return (before) => {
    const from = next;
    while ((spans[next]?.start ?? Infinity) < before) next++;
    return spans.slice(from, next);
  };
}
