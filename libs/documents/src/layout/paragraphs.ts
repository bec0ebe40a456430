import { joinedAcrossSpace } from '../text/span.js';
import type { Block, NoteMark, Reading, Span } from './reading.js';

/** A block that has its text, and no place in the reading yet. */
export interface Paragraph extends Omit<Block, keyof Span> {
  text: string;
  /** Offsets are into this paragraph's text. */
  marks: (Span & { note?: Paragraph })[];
  /** A footnote's own number, which stands before it. */
  number?: string;
}

/** Writes the paragraphs out in order. They must be in the order of their pages. */
export function toReading(paragraphs: readonly Paragraph[], pageCount: number): Reading {
  const written = paragraphs.filter(({ text }) => text !== '');
  const indexes = new Map(written.map((paragraph, index) => [paragraph, index]));
  const [parts, blocks, marks]: [string[], Block[], NoteMark[]] = [[], [], []];
  let end = 0;
  for (const [index, { page, role, text, number, continues, row, apart, ...own }] of written.entries()) {
    const last = written[index - 1];
    const between = row === undefined || row !== last?.row ? '\n\n' : '\t';
    const gap = last?.page === page ? between : '\f'.repeat(page - (last?.page ?? 1));
    const lead = number ? `${gap}${number} ` : gap;
    const start = end + lead.length;
    end = start + text.length;
    parts.push(lead, text);
    const italics = joinedAcrossSpace(text, own.italics ?? []);
    const stressed = joinedAcrossSpace(text, own.stressed ?? []);
    blocks.push({
      start,
      end,
      page,
      role,
      ...(continues && { continues }),
      ...(row !== undefined && { row }),
      ...(apart && { apart }),
      ...(italics.length > 0 && { italics }),
      ...(stressed.length > 0 && { stressed }),
    });
    for (const mark of own.marks) {
      const note = mark.note && indexes.get(mark.note);
      marks.push({ start: start + mark.start, end: start + mark.end, ...(note !== undefined && { note }) });
    }
  }
  parts.push('\f'.repeat(Math.max(0, pageCount - (written.at(-1)?.page ?? 1))));
  return { text: parts.join(''), blocks, marks };
}
