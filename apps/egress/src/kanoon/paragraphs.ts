import type { JudgmentPassage } from '#contracts';
import { oneLine } from '../vendors/values.js';
import type { Block } from './plain-text.js';

/** Part of a block that may be the start of a paragraph. */
interface Piece {
  text: string;
  startsBlock: boolean;
  quoted: boolean;
  number?: number;
}

type Numbered = Piece & { number: number };
/** Pieces whose numbers follow one another. */
type Run = [Numbered, ...Numbered[]];

/** `7. The`, `7) The`, `7   The`, `7.1 The` and the misprint `7, The`; never a date or an amount. */
const NUMBER = String.raw`([1-9]\d{0,3})(?:(?:\.\d{1,2})?\.?[ \t]+(?=[A-Z“"‘'(])|[.)]\s*(?=[\p{L}“"‘'(\[])|, (?=[A-Z][a-z]))`;
const STARTS_NUMBERED = new RegExp(String.raw`^\s*${NUMBER}`, 'u');
const BEFORE_NUMBERED_LINE = new RegExp(String.raw`\n(?=[ \t\f]{0,40}${NUMBER.replace('(', '(?:')})`, 'u');
/** `5 SCC 1` and `12 March 2021` start with a number too. */
const NO_PARAGRAPH =
  /^\s*\d+,? (?:[A-Z][A-Z.]+\b|(?:Jan|Febr)uary|March|April|May|June|July|August|(?:Septem|Octo|Novem|Decem)ber)/;

/** How many numbered items a quotation or list can hold before the court's own numbering comes back. */
const LONGEST_ASIDE = 30;

/**
 * Gives each passage the number of the court's paragraph that it is in. Judgments quote numbered
 * paragraphs and make numbered lists, and a second opinion starts again from 1, so a number counts
 * only by its place in the sequence.
 */
export function numberPassages(blocks: readonly Block[]): JudgmentPassage[] {
  const pieces = blocks.flatMap(piecesOf);
  const starts = new Set<Piece>(courtsOwn(runsOf(pieces)));
  const passages: JudgmentPassage[] = [];
  for (const piece of pieces) {
    const last = passages.at(-1);
    const paragraph = (starts.has(piece) ? piece.number : last?.paragraph) ?? null;
    if (last && !piece.startsBlock && !starts.has(piece)) last.text += ` ${piece.text}`;
    else passages.push({ paragraph, text: piece.text });
  }
  return passages
    .map(({ paragraph, text }) => ({ paragraph, text: oneLine(text) }))
    .filter(({ text }) => text !== '');
}

function piecesOf(block: Block): Piece[] {
  return block.text
    .trim()
    .split(BEFORE_NUMBERED_LINE)
    .map((text, index) => {
      const digits = NO_PARAGRAPH.test(text) ? undefined : STARTS_NUMBERED.exec(text)?.[1];
      const number = digits === undefined ? undefined : Number(digits);
      return { text, startsBlock: index === 0, quoted: block.kind === 'blockquote', number };
    });
}

function runsOf(pieces: readonly Piece[]): Run[] {
  const runs: Run[] = [];
  for (const piece of pieces.filter((piece): piece is Numbered => piece.number !== undefined)) {
    const run = runs.at(-1);
    if (run && follows(piece, run, 1)) run.push(piece);
    else runs.push([piece]);
  }
  return runs;
}

/** A step of nothing is a sub-paragraph, such as 7.1. */
function follows(piece: Numbered, before: readonly Numbered[], longestStep: number): boolean {
  const step = piece.number - (before.at(-1)?.number ?? 0);
  return step >= 0 && step <= longestStep;
}

function courtsOwn(runs: readonly Run[]): Numbered[] {
  const own: Numbered[] = [];
  for (let index = 0; index < runs.length; index++) {
    const resumed = own.length > 0 ? resumption(runs, index, own) : undefined;
    index = resumed ?? index;
    const run = runs[index];
    if (run && (resumed !== undefined || standsAlone(run, own.length === 0)))
      for (const piece of run) own.push(piece);
  }
  return own;
}

/** The run that takes the numbering up again after an aside. A copy may have lost one number. */
function resumption(runs: readonly Run[], from: number, own: readonly Numbered[]): number | undefined {
  const last = own.at(-1)?.number ?? 0;
  for (const next of [last + 1, last + 2]) {
    for (let index = from, skipped = 0; skipped <= LONGEST_ASIDE; index++) {
      const run = runs[index];
      if (!run) break;
      if (run[0].number === next && (next === last + 1 || !run[0].quoted)) return index;
      skipped += run.length;
    }
  }
  return undefined;
}

/** Whether a run that continues nothing is still the court's: a new opinion, or text after a gap. */
function standsAlone(run: Run, isFirst: boolean): boolean {
  const [{ quoted, startsBlock, number }] = run;
  const couldBeYear = number >= 1800 && number <= 2100;
  return (
    !quoted &&
    ((startsBlock && !couldBeYear) || run.length > 2 || (number === 1 && (isFirst || run.length > 1)))
  );
}
