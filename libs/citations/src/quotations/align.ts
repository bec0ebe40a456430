import type { Span } from '../text/clean-text.js';
import { groupBy } from '../text/group-by.js';
import { isNegation, type QuotedWord } from './quoted-runs.js';
import type { Word } from './words.js';

/** Where a quotation departs from its source. One side is empty for words added or dropped. */
export interface WordChange {
  quoted: string;
  source: string;
}

export interface Alignment extends Span {
  changes: WordChange[];
}

/** So many words of the quotation and of the source that agree: "non-compliance" is "noncompliance". */
type Step = readonly [quoted: number, source: number];

const MOST_OMITTED = { ellipsis: 1500, brackets: 6 };
/** How far ahead, in both texts together, to look for agreement after a change. */
const LOOKAHEAD = 24;
const MOST_STARTS = 12;
const NEAR = 0.6;

const isNumber = (key: string): boolean => /^\d/.test(key);

class Aligner {
  constructor(
    private readonly quoted: readonly QuotedWord[],
    private readonly words: readonly Word[],
    private readonly source: string,
  ) {}

  /** Walks both texts from these places, to the end of the quotation. */
  from(firstWord: number): (Alignment & { agreed: number }) | undefined {
    const changes: WordChange[] = [];
    let [q, s, agreed, first, last] = [0, firstWord, 0, -1, -1];
    while (q < this.quoted.length) {
      const omission = this.quoted[q]?.after;
      if (omission && agreed > 0) {
        const resumes = this.resumption(q, s, MOST_OMITTED[omission]);
        const omitted = this.words.slice(s, resumes);
        if (
          omitted.length <= MOST_OMITTED.brackets &&
          omitted.some(({ key }) => isNegation(key)) &&
          !/[.;]/.test(this.printed(s - 1, resumes + 1))
        )
          changes.push(this.change(q, 0, s, omitted.length));
        s = resumes;
      }
      const step = this.agreement(q, s);
      if (step) {
        if (first < 0) first = s;
        [q, s, agreed] = [q + step[0], s + step[1], agreed + step[0]];
        last = s;
      } else if (agreed > 0 && this.isPageMark(s) && this.agreement(q, s + 1)) s++;
      else {
        const [ours, theirs] = this.recovery(q, s);
        changes.push(this.change(q, ours, s, theirs));
        if (first < 0) first = s;
        [q, s] = [q + ours, s + theirs];
        last = s;
        if (q - agreed > this.quoted.length * (1 - NEAR)) return undefined;
      }
    }
    const [start, end] = [this.words[first]?.start, this.words[Math.min(last, this.words.length) - 1]?.end];
    return start === undefined || end === undefined ? undefined : { start, end, changes, agreed };
  }

  private agreement(q: number, s: number): Step | undefined {
    let [ours, theirs] = [this.quoted[q]?.key, this.words[s]?.key];
    if (ours === undefined || theirs === undefined) return undefined;
    let [mine, yours] = [1, 1];
    while (ours !== theirs) {
      const short = ours.length < theirs.length;
      if (mine + yours > 6 || isNumber(ours) || !(short ? theirs.startsWith(ours) : ours.startsWith(theirs)))
        return undefined;
      const more = short ? this.quoted[q + mine++] : this.words[s + yours++];
      if (!more) return undefined;
      if (short) ours += more.key;
      else theirs += more.key;
    }
    return [mine, yours];
  }

  /** How many words agree from here on, up to `most` or the next omission. */
  private runLength(q: number, s: number, most: number): number {
    let length = 0;
    for (let step; length < most && (step = this.agreement(q + length, s)); s += step[1]) {
      length += step[0];
      if (q + length === this.quoted.length || this.quoted[q + length]?.after) return most;
    }
    return length;
  }

  /** Where the source takes up again after an omission: at the longest agreement, and the nearest such. */
  private resumption(q: number, s: number, reach: number): number {
    let best = { at: s, length: 0 };
    for (let at = s; at <= Math.min(s + reach, this.words.length) && best.length < 40; at++) {
      const length = this.runLength(q, at, 40);
      if (length > best.length) best = { at, length };
    }
    return best.at;
  }

  /** The fewest words to pass over, on either side, before the two agree again. */
  private recovery(q: number, s: number): Step {
    for (let distance = 1; distance <= LOOKAHEAD; distance++)
      for (let ours = 0; ours <= distance; ours++)
        if (this.runLength(q + ours, s + distance - ours, 2) >= 2) return [ours, distance - ours];
    let ours = 1;
    while (ours < LOOKAHEAD && q + ours < this.quoted.length && !this.quoted[q + ours]?.after) ours++;
    return [ours, ours];
  }

  /** A page or footnote number: on a line of its own, in square brackets, or stuck to the word before. */
  private isPageMark(s: number): boolean {
    const word = this.words[s];
    if (!word || !/^\d{1,4}$/.test(word.key)) return false;
    const [before, after] = [
      this.source.slice(Math.max(0, word.start - 12), word.start),
      this.source.slice(word.end, word.end + 12),
    ];
    return (
      (/\n\s*$/.test(before) && /^(?:[ \t\r]*\n|\.\s)/.test(after)) ||
      (before.endsWith('[') && after.startsWith(']')) ||
      /\p{Ll}{3}[.,”"]?$/u.test(before)
    );
  }

  private printed(from: number, to: number): string {
    const words = this.words.slice(Math.max(0, from), to);
    return this.source.slice(words[0]?.start ?? 0, words.at(-1)?.end ?? 0).replace(/\s+/g, ' ');
  }

  private change(q: number, ours: number, s: number, theirs: number): WordChange {
    return {
      quoted: this.quoted
        .slice(q, q + ours)
        .map(({ text }) => text)
        .join(' '),
      source: this.printed(s, s + theirs),
    };
  }
}

/** Likely places of the quotation's first word: each pair of its opening words votes for one. */
function likelyStarts(quoted: readonly QuotedWord[], words: readonly Word[]): number[] {
  const omission = quoted.findIndex(({ after }, index) => index > 0 && after === 'ellipsis');
  const opening = quoted.slice(0, Math.min(omission < 0 ? 40 : omission, 40));
  const places = groupBy(opening.keys(), (index) => opening[index]?.key);
  const votes = new Map<number, number>();
  for (const [at, { key }] of words.entries())
    for (const index of places.get(key) ?? []) {
      const start = Math.max(0, at - index);
      const paired = quoted[index + 1]?.key === words[at + 1]?.key;
      if (paired || opening.length < 4) votes.set(start, (votes.get(start) ?? 0) + (paired ? 2 : 1));
    }
  return [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_STARTS)
    .map(([start]) => start);
}

/** The stretch of the source that agrees best with the quotation, if most of its words agree with any. */
export function align(
  quoted: readonly QuotedWord[],
  words: readonly Word[],
  source: string,
): Alignment | undefined {
  const aligner = new Aligner(quoted, words, source);
  return likelyStarts(quoted, words)
    .flatMap((start) => aligner.from(start) ?? [])
    .sort(
      (a, b) =>
        b.agreed - a.agreed || a.changes.length - b.changes.length || a.end - a.start - (b.end - b.start),
    )[0];
}
