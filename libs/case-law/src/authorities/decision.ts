import { compareCitations } from '../citations/citation.js';
import type { Party } from '../names/party.js';
import { couldBeParallel, inOtherBooks, type Mention } from './find-mentions.js';

/** What one or more mentions say of a decision. */
export interface Decision extends Pick<Mention, 'citations' | 'court' | 'year' | 'listed'> {
  /** The digits of its case number. */
  number?: string;
  /** The 2 of "Tarun Bose (2)", which tells one of several cases between the same parties. */
  ordinal?: number;
  mentions: Mention[];
  parties?: Party[];
  /** The other names that stand beside its citations. */
  spellings?: Party[][];
  /** The rank of its first mention. */
  place: number;
}

export const spellingsOf = ({ parties = [], spellings = [] }: Decision): Party[][] => [parties, ...spellings];

export const sharesCitation = (ours: Decision, theirs: Decision): boolean =>
  ours.citations.some(({ parts: a }) =>
    theirs.citations.some(({ parts: b }) => a && b && compareCitations(a, b) === 'same'),
  );

export const nameOf = ({ mentions }: Decision): string => mentions.find(({ name }) => name)?.name?.text ?? '';

export const yearsOf = ({ year, citations }: Decision): number[] =>
  year ? [year] : citations.flatMap(({ parts }) => parts?.year ?? []);

/** Each has citations of its own, and of other years. The same parties often come back a year later. */
export const citedApart = (ours: Decision, theirs: Decision): boolean =>
  [ours, theirs].every(({ citations }) => citations.some(({ parts }) => parts?.year)) &&
  !ours.citations.some((a) => theirs.citations.some((b) => a.parts?.year === b.parts?.year));

/** Whether the courts, years and numbers of two mentions allow them to be one. A report can come a year late. */
export function couldBeOne(known: Decision, next: Decision): boolean {
  if (known.court && next.court && known.court.id !== next.court.id) return false;
  if (next.ordinal && known.ordinal && next.ordinal !== known.ordinal) return false;
  const [ours = [], theirs = []] = [known, next].map(({ citations }) =>
    citations.filter(({ parts }) => parts),
  );
  if (ours.length > 0 && theirs.length > 0)
    return (
      ours.every((one) => theirs.every((other) => inOtherBooks(one, other))) &&
      theirs.every((other) => ours.some((one) => couldBeParallel(one, other)))
    );
  const gaps = yearsOf(known).flatMap((one) => yearsOf(next).map((other) => Math.abs(one - other)));
  if (gaps.length > 0 && Math.min(...gaps) > (ours.length + theirs.length > 0 ? 1 : 0)) return false;
  return !(next.number && known.number && next.number !== known.number && yearsOf(next).length === 0);
}

export const pointsBack = (printed: string, { mentions: [first] }: Decision): boolean =>
  /supra/i.test(printed.slice(first?.name?.end ?? 0, first?.name ? first.end : 0));

export function markUnsure({ mentions, citations }: Decision): void {
  if (citations.length === 0) for (const mention of mentions) mention.unsure = true;
}
