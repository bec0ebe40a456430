import type { Line } from './lines.js';
import { noteKey } from './wording.js';

const NUMBER = /^(?:\d{1,3}[.)]?(?=\s)|\d{1,3}(?=[([\p{Lu}])|\[\d{1,3}\]|[*†‡#]{1,3})/u;

/** What would be its number, if the line opened a footnote. */
export function numberOf({ text, marks: [mark] }: Line): string | undefined {
  return mark?.start === 0 ? text.slice(0, mark.end) : NUMBER.exec(text)?.[0];
}

export interface Foot {
  /** The lines that open a note. */
  openers: Set<Line>;
  /** The index of the first line of the notes, which run to the end. */
  start: number;
}

/**
 * Finds the notes at the foot of one column. `size` is the body's, `awaited` has the marks that have no note
 * yet, and `unfinished` is the last line of a note that may run on to this page.
 */
export function footOf(
  lines: readonly Line[],
  size: number,
  awaited: ReadonlySet<string>,
  unfinished?: Line,
): Foot {
  const marked = new Set(awaited);
  const gapAbove = (index: number) =>
    (lines[index]?.baseline ?? 0) - (lines[index - 1]?.baseline ?? Infinity);
  const lastWith = new Map(lines.map((line, index) => [noteKey(numberOf(line) ?? ''), index]));
  const openers = new Set<Line>();
  let start = lines.length;
  let latest = NaN;
  for (const [index, line] of lines.entries()) {
    const number = numberOf(line);
    if (number !== undefined) {
      const isRaised = line.marks[0]?.start === 0;
      const isMarked = marked.has(noteKey(number));
      const isSmall = line.size < size * 0.95;
      const isBare = !/[.)]$/.test(number);
      const value = Number.parseInt(number.normalize('NFKC'));
      const isApart = gapAbove(index) > line.size * 1.6;
      // A wrapped citation also puts a number first, after its year.
      const isAtFoot =
        lines.length - index <= marked.size * 2 &&
        !/[)\]]$/.test(lines[index - 1]?.text ?? '') &&
        /^\S+ [\p{Lu}“"(]/u.test(line.text);
      // A quoted paragraph in small type can have the number of a note that stands below it.
      const isParagraph = !isRaised && !isApart && (lastWith.get(noteKey(number)) ?? 0) > index;
      const opens =
        openers.size > 0
          ? isRaised || isMarked || value === latest + 1
          : index > 0 &&
            !isParagraph &&
            (isMarked
              ? isRaised || isSmall || (isBare && (isApart || isAtFoot))
              : isApart && (isRaised || (isSmall && isBare))) &&
            lines
              .slice(index)
              .every(
                (below) =>
                  below.size <= (isSmall ? Math.max(line.size * 1.15, size * 0.94) : line.size * 1.05) ||
                  (isRaised && isMarked),
              );
      if (opens) {
        openers.add(line);
        marked.delete(noteKey(number));
        [start, latest] = [Math.min(start, index), value];
      }
    }
    for (const { start, end } of line.marks) if (start > 0) marked.add(noteKey(line.text.slice(start, end)));
  }
  if (unfinished && unfinished.size < size * 0.95) {
    let from = start;
    while (
      Math.abs((lines[from - 1]?.size ?? 0) - unfinished.size) < 0.3 &&
      (from === start || gapAbove(from) < unfinished.size * 1.6)
    )
      from--;
    if (from > 0 && (lines[from]?.left ?? 0) < unfinished.textLeft + size) start = from;
  }
  return { openers, start };
}
