import { lastAtMost, type Paragraph } from '#documents/layout/running-text';
import { pattern, type Span } from '../text/patterns.js';
import { FILLER } from './particulars.js';
import { isCounsels } from './quotation-prose.js';

const OPENING = pattern('')`
  ^(?:> ?)*(?:${FILLER.pinpoint}+[ .:-]{1,4})?["“‘']? ?(?:\d{1,3}(?:\.\d{1,2})*\.\s)?`;
/** Counsel's own note on an extract: whose the emphasis is, or where the words stand. */
const REMARK = pattern('')`
  [([][^()[\]\0]{0,30}(?:emphasis|underlin|italic|${FILLER.pinpoint})[^()[\]\0]{0,60}[)\]]\.?\s{0,2}`;
/** A case that is named after the closing mark, or on a line of its own, is the extract's source. */
const CREDIT = pattern('u')`(?:["”][. ]{0,3}|\n{1,2})[-([ ]{0,3}(?:see |per )?\0\P{L}*`;
const CLOSING = pattern('iu')`(?:${CREDIT}|["”’']?[.\s]{0,3})${REMARK}{0,3}$`;
const LONGEST_CLOSING = 300;

/** A block's own words, in a text whose mentions are NUL. */
export function withoutEdges(text: string, { start, end }: Span): Span {
  const closing = CLOSING.exec(text.slice(Math.max(start, end - LONGEST_CLOSING), end))?.[0] ?? '';
  return {
    start: start + (OPENING.exec(text.slice(start, end))?.[0].length ?? 0),
    end: closing === '.' ? end : end - closing.length,
  };
}

/** Each run of paragraphs that are set off. A run that opens with a mark ends where that is closed. */
export function blocksOf(
  text: string,
  paragraphs: Paragraph[],
  isSetOff: (paragraph: Paragraph) => boolean,
): Span[] {
  const blocks: Span[] = [];
  let open: Span | undefined;
  let unclosed = 0;
  for (const paragraph of paragraphs) {
    const { start, end } = paragraph;
    if (!isSetOff(paragraph)) {
      open = undefined;
      continue;
    }
    const isClosed =
      open &&
      (/["”]\.?\s+["“]$/.test(text.slice(open.end - 2, start + 1)) ||
        (unclosed === 0 && /^[> ]*“/.test(text.slice(open.start, open.start + 5))));
    if (open && !isClosed) open.end = end;
    else {
      blocks.push((open = { start, end }));
      unclosed = 0;
    }
    for (const [mark] of text.slice(start, end).matchAll(/[“”]/g)) unclosed += mark === '“' ? 1 : -1;
  }
  return blocks.map((block) => withoutEdges(text, block));
}

const numberAt = (text: string, start: number): number =>
  Number(/^\[?(\d{1,3})[.\]]/.exec(text.slice(start, start + 5))?.[1]);

/**
 * With no closing mark and no indent, nothing shows where a quotation ends. These are the paragraphs after each
 * such one, up to the author's own next number, words, case or quotation.
 */
export function restOfUnclosed(
  text: string,
  paragraphs: Paragraph[],
  unclosed: Span[],
  taken: Span[],
): Span[] {
  return unclosed.flatMap((quotation) => {
    const at = lastAtMost(paragraphs, ({ start }) => start, quotation.end - 1);
    if (paragraphs[at]?.role !== 'body' || paragraphs[at].apart) return [];
    const limit = taken[lastAtMost(taken, ({ start }) => start, quotation.end) + 1]?.start ?? Infinity;
    let [last, number] = [at, numberAt(text, quotation.start)];
    for (
      let next = paragraphs[at + 1];
      next?.role === 'body' && next.end < limit;
      next = paragraphs[++last + 1]
    ) {
      const [words, own] = [text.slice(next.start, next.end), numberAt(text, next.start)];
      if (isCounsels(words) || words.includes(FILLER.citation) || (own && own !== ++number)) break;
    }
    const [start = 0, end = 0] = [paragraphs[at + 1]?.start, paragraphs[last]?.end];
    return last > at ? withoutEdges(text, { start, end }) : [];
  });
}
