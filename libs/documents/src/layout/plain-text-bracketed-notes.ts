import { moved, type Span, spanOf } from '../text/span.js';
import type { Line } from './plain-text-lines.js';
import type { TypedMark } from './plain-text-notes.js';

// Old reports mark a name with "(1)", and give its citation at the foot of the page as "(1) [1950] S.C.R. 88.".
// The numbers start again on each page, several notes share a line, and a copy can leave them in mid-sentence.

interface Numbered extends Span {
  /** NaN for a raised figure that a scan could not read. */
  number: number;
}

const LABEL = String.raw`\( ?([1-9]|1\d|['’"!*•tlIz]) ?\)`;
const OPENING = String.raw`(?:[[(]1[\d:;]{3}[\])}-]|[AI]\.? ?[IL][.,]? ?R\b|L\. ?R\.|\d{1,4} [A-Z][A-Za-z]{0,4}[.,])`;
const NOTE = new RegExp(
  String.raw`(?<=^|[\s.])${LABEL} ?(?=${OPENING})((?:(?!\p{Ll}{5}|\s[Vv]s?\.\s)[^\n]){4,70}?\d(?:\.|(?=\.?\s*$|\s+${LABEL})))(?=\s*$|\s*${LABEL}|(?<=\.)\s(?![A-Z][a-z]{0,3}\.))`,
  'gu',
);
const MARK = new RegExp(
  String.raw`(?<=(?:\p{Lu}[\p{L}\d]{0,20}|\b(?:case|others|another|re))[.,]? ?)${LABEL}`,
  'gu',
);
const AFTER_A_NAME =
  /(?:\s(?:[Vv]s?|versus)\.?\s|\b[Ii]n re\b|\bEx.parte\b)(?:(?!\(\s?\S\s?\))[^]){0,120}$|\b[Cc]ase ?$|\b[Ii]n re ?$/;
const NUMBERS_A_PROVISION =
  /\b(?:Sub-?\w+|Sections?|Clauses?|Rules?|Articles?|Explanation|Proviso|Item)\.? ?$/i;
const LONGEST_PAGE = 6000;
const BETWEEN_NOTES = 12;

function marksIn(text: string, from: number, to: number): Numbered[] {
  const page = text.slice(from, to);
  return [...page.matchAll(MARK)].flatMap((match) => {
    const before = page.slice(Math.max(0, match.index - 140), match.index);
    return AFTER_A_NAME.test(before) && !NUMBERS_A_PROVISION.test(before.slice(-20))
      ? { ...moved(spanOf(match), from), number: Number(match[1]) }
      : [];
  });
}

/** A note's mark has its number. Where a figure is illegible, the order tells, if nothing speaks against it. */
function markOf(notes: Numbered[], at: number, marks: Numbered[]): Numbered | undefined {
  const fits = ({ number }: Numbered, index: number): boolean => Number.isNaN(number) || number === index + 1;
  if (notes.length === marks.length && notes.every(fits) && marks.every(fits)) return marks[at];
  const own = marks.filter(({ number }) => number === notes[at]?.number);
  // An earlier one can be of a page whose notes the copy has lost.
  return own.at(-1);
}

/** The part of a line between two places, unless nothing is there. */
function partOf(line: Line, from: number, to: number): Line[] {
  const words = line.text.slice(from - line.start, to - line.start);
  const start = from + words.search(/\S|$/);
  const part = { ...line, text: words.trim(), start, end: start + words.trim().length, margin: undefined };
  if (!part.text) return [];
  return [start > line.start ? { ...part, afterBlank: false, endsLastLine: true } : part];
}

/** The lines with each such note on one of its own, and the notes' marks. A numbered list has no marks, and stays. */
export function withBracketedNotes(text: string, lines: Line[]): { lines: Line[]; marks: TypedMark[] } {
  const feet: (Numbered & { line: Line; words: number })[][] = [];
  for (const line of lines) {
    if (line.role !== 'body' || !line.text.includes(')')) continue;
    for (const match of line.text.matchAll(NOTE)) {
      const span = moved(spanOf(match), line.start);
      const note = { ...span, line, number: Number(match[1]), words: span.end - (match[2]?.length ?? 0) };
      const foot = feet.at(-1);
      if (foot && note.start - (foot.at(-1)?.end ?? 0) <= BETWEEN_NOTES) foot.push(note);
      else feet.push([note]);
    }
  }
  const parted = new Map<Line, { parts: Line[]; from: number }>();
  const marks: TypedMark[] = [];
  for (const [index, notes] of feet.entries()) {
    const top = notes[0]?.start ?? 0;
    const found = marksIn(text, Math.max(feet[index - 1]?.at(-1)?.end ?? 0, top - LONGEST_PAGE), top);
    for (const [at, { line, start, words, end }] of found.length > 0 ? notes.entries() : []) {
      const { parts, from } = parted.get(line) ?? { parts: [], from: line.start };
      const [note] = partOf(line, words, end).map((part): Line => ({
        ...part,
        role: 'footnote',
        opensNote: true,
      }));
      const mark = markOf(notes, at, found);
      if (mark) marks.push({ start: mark.start, end: mark.end, note });
      parts.push(...partOf(line, from, start), ...(note ? [note] : []));
      parted.set(line, { parts, from: end });
    }
  }
  if (parted.size === 0) return { lines, marks };
  return {
    lines: lines.flatMap((line) => {
      const { parts, from } = parted.get(line) ?? {};
      return parts && from ? [...parts, ...partOf(line, from, line.end)] : line;
    }),
    marks,
  };
}
