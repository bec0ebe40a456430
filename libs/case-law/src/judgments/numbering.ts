import { groupBy } from '../text/group-by.js';
import type { FlatText, Placed } from './flat-text.js';

/** How one copy numbers its paragraphs. */
export class Numbering {
  /** A numbered list in an unnumbered judgment is not the judgment's numbering. */
  readonly exists: boolean;
  /** Each opinion counts from 1, where a law report counts on through them all. */
  readonly restarts: boolean;
  readonly highest: number;
  /** The number that the last paragraph would have if the count ran on. */
  readonly runningTotal: number;
  private readonly byNumber: Map<number | null, Placed[]>;

  constructor({ passages, bodyStart, text }: FlatText) {
    const numbered = passages.filter(({ paragraph }) => paragraph !== null);
    const numbers = numbered.map(({ paragraph }) => paragraph ?? 0);
    this.byNumber = groupBy(numbered, ({ paragraph }) => paragraph);
    const preamble = (numbered[0]?.start ?? 0) - bodyStart;
    this.exists = this.byNumber.size > 1 && (preamble < 5000 || preamble < (text.length - bodyStart) / 2);
    const ends = numbers.filter((number, at) => (numbers[at + 1] ?? 0) <= Math.min(2, number - 1));
    this.restarts = ends.length > 1;
    this.highest = numbers.reduce((a, b) => Math.max(a, b), 0);
    this.runningTotal = Math.max(
      this.highest,
      ends.reduce((a, b) => a + b, 0),
    );
  }

  passagesOf(number: number): Placed[] {
    return this.byNumber.get(number) ?? [];
  }

  /** Whether the copy lost every number from just after `from` up to `to`, and so runs them together. */
  runsTogether(from: number, to: number): boolean {
    for (let number = from + 1; number <= to; number++) if (this.passagesOf(number).length > 0) return false;
    return from < to && to < this.highest;
  }
}
