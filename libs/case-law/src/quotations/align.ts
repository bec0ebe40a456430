import type { Span } from '../text/patterns.js';
import { groupBy } from '../text/group-by.js';
import { isNegation } from './negation.js';
import type { QuotedWord } from './quoted-words.js';
import type { Word } from './words.js';

/** Where a quotation departs from its source. One side is empty for words added or dropped. */
export interface WordChange {
  quoted: string;
  source: string;
}

/** With no changes it is a match. */
export interface Alignment extends Span {
  changes: WordChange[];
  /** The source's words that each ellipsis or bracket stands for. */
  omissions: { where: NonNullable<QuotedWord['after']>; words: string; end: number }[];
}

/** How many words agree on each side. The counts can differ: "non-compliance" is "noncompliance". */
type Step = readonly [quoted: number, source: number];

const MOST_OMITTED = { ellipsis: 1500, brackets: 6 };
/** How far ahead, in both texts together, to look for agreement after a change. */
const LOOKAHEAD = 24;
const OPENING_WORDS = 40;
const MOST_STARTS = 8;
/** The share of a quotation's words that must agree for a passage to be near it. */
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
    const omissions: Alignment['omissions'] = [];
    let [q, s, agreed, first, last] = [0, firstWord, 0, -1, -1];
    while (q < this.quoted.length) {
      const omission = this.quoted[q]?.after;
      if (omission && agreed > 0) {
        const resumes = this.resumption(q, s, MOST_OMITTED[omission]);
        if (this.hidesNegation(s, resumes)) changes.push(this.change(q, 0, s, resumes - s));
        const end = this.words[resumes]?.start ?? this.source.length;
        if (resumes > s)
          omissions.push({ where: omission, words: this.source.slice(this.words[s - 1]?.end, end), end });
        s = resumes;
      }
      const step = this.agreement(q, s);
      if (step) {
        if (first < 0) first = s;
        [q, s, agreed] = [q + step[0], s + step[1], agreed + step[0]];
        last = s;
      } else if (agreed > 0 && this.words[s]?.mark && this.agreement(q, s + 1)) s++;
      else if (this.quoted[q]?.mark && (this.agreement(q + 1, s) ?? !isNumber(this.words[s]?.key ?? ''))) q++;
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
    return start === undefined || end === undefined ? undefined : { start, end, changes, omissions, agreed };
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
    while (length < most) {
      if (length > 0 && this.words[s]?.mark && !this.agreement(q + length, s)) s++;
      const step = this.agreement(q + length, s);
      if (!step) break;
      [length, s] = [length + step[0], s + step[1]];
      if (q + length === this.quoted.length || this.quoted[q + length]?.after) return most;
    }
    return length;
  }

  /** Where the source resumes after an omission: the nearest place with the longest run of matching words. */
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

  /** Whether leaving out these words of the source takes the "not" out of the sentence that is quoted. */
  private hidesNegation(from: number, to: number): boolean {
    const omitted = this.words.slice(from, to);
    const negated =
      omitted.length <= MOST_OMITTED.brackets
        ? omitted.some(({ key }) => isNegation(key))
        : omitted[0]?.key === 'not';
    return negated && !/[.;]/.test(this.printed(from - 1, to + 1));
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

/** Likely starts of the quotation in the source. Each matching pair of its opening words scores one start. */
function likelyStarts(quoted: readonly QuotedWord[], words: readonly Word[]): number[] {
  const opening = quoted.filter(({ mark }) => !mark).slice(0, OPENING_WORDS);
  const places = groupBy(opening.keys(), (index) => opening[index]?.key);
  const votes = new Map<number, number>();
  for (const [at, { key }] of words.entries())
    for (const index of places.get(key) ?? [])
      if (opening.length === 1 || opening[index + 1]?.key === words[at + 1]?.key)
        votes.set(Math.max(0, at - index), (votes.get(Math.max(0, at - index)) ?? 0) + 1);
  const starts = [...votes]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_STARTS)
    .map(([start]) => start);

  // Pairs after an omission or a mark point too far on, so the first words are also sought a little earlier.
  const omission = opening.findIndex(({ after }, index) => index > 0 && after);
  const first = opening.slice(0, omission === 1 ? 1 : 2);
  const opensAt = (at: number): boolean => {
    if (words[at]?.key !== first[0]?.key) return false;
    const there = words.slice(at, at + first.length + 1).filter(({ mark }) => !mark);
    return first.every(({ key }, index) => there[index]?.key === key);
  };
  const earlier = starts.flatMap((start) => {
    for (let at = start; at >= Math.max(0, start - MOST_OMITTED.ellipsis); at--) if (opensAt(at)) return [at];
    return [];
  });
  // A copy that prints "refl ect" has one word more before the pairs that voted.
  const split = starts.flatMap((start) =>
    start > 0 && first[0]?.key.startsWith(words[start - 1]?.key ?? ' ') ? start - 1 : [],
  );
  return [...new Set([...starts, ...earlier, ...split])];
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
        Number(a.changes.length > 0) - Number(b.changes.length > 0) ||
        b.agreed - a.agreed ||
        a.changes.length - b.changes.length ||
        a.end - a.start - (b.end - b.start),
    )[0];
}
