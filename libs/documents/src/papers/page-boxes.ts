import { groupBy } from '#case-law/text/group-by';
import { boxesOnPage, type Box } from '../files/pdf/boxes.js';
import type { OpenPdf } from '../files/pdf/pdfium.js';
import { joinText, type StoredPage } from '../pages/stored-pages.js';
import { textOf } from '../text/page.js';
import { moved, type Span, spansOf } from '../text/span.js';

/** The part of a span that is on one page of the file. It has no boxes on a page that OCR read. */
export interface OnPage<T> {
  of: T;
  boxes: Box[];
}

/** By page, where each span of a stored file's text is printed. */
export function boxesByPage<T extends Span>(
  pdf: OpenPdf,
  stored: readonly StoredPage[],
  spans: readonly T[],
  wanted: (page: number) => boolean = () => true,
): Map<number, OnPage<T>[]> {
  const { text, starts } = joinText(stored);
  const found = new Map<number, OnPage<T>[]>();
  const placed = stored.map((part, at) => ({
    ...part,
    number: part.layout?.page ?? at + 1,
    start: starts[at] ?? 0,
  }));
  for (const [number, parts] of groupBy(placed, (part) => part.number)) {
    const { start } = parts[0];
    const end = parts.reduce((sum, part) => sum + part.text.length, start);
    const here = wanted(number) ? spans.filter((span) => span.start < end && span.end > start) : [];
    if (here.length === 0) continue;
    const page = text.slice(start, end);
    const running = parts.map((part) => textOf(part, 'main')).join('');
    // A citation that runs over a page has footnotes and running heads in its way, and they are not marked.
    const pieces = here.map((span) => {
      const own = { start: Math.max(0, span.start - start), end: Math.min(end, span.end) - start };
      if (span.start >= start && span.end <= end) return [own];
      return spansOf(/\S+(?: \S+)*/g, running.slice(own.start, own.end)).map((words) =>
        moved(words, own.start),
      );
    });
    const isTyped = parts.every(({ source, layout }) => source !== 'ocr' && layout);
    const boxes = isTyped ? boxesOnPage(pdf, number, page, pieces.flat()) : [];
    found.set(
      number,
      here.map((of, at) => ({ of, boxes: boxes.splice(0, pieces[at]?.length).flat() })),
    );
  }
  return found;
}
