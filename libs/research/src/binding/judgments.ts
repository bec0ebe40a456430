import type { CaseRecord } from '#contracts';
import {
  compareCitations,
  compareNames,
  distinctCitations,
  formatCitation,
  readRecordTitle,
} from '#case-law';
import type { Subject } from '#case-law/library';
import { daysBetween } from '#contracts/typed-day';
import { isVendors, lists, yearOf, type Copy } from './copy.js';

/** The copies of one judgment, the best to show first. */
export type Judgment = [Copy, ...Copy[]];

const daysApart = ({ record: a }: Copy, { record: b }: Copy): number =>
  a.date && b.date ? daysBetween(a.date, b.date) : NaN;

export function sameDay(a: Copy, b: Copy): boolean {
  if (a.source === b.source) return daysApart(a, b) === 0;
  // Some of the open index's dates are a day early.
  return [0, 1].includes(isVendors(a) ? daysApart(b, a) : daysApart(a, b));
}

/** Whether one lists a place in a reporter where the other lists only a different one. */
export function conflict(a: Copy, b: Copy): boolean {
  return a.listed.some(
    (ours) =>
      !lists(b, ours) &&
      b.listed.some((theirs) => compareCitations(ours, theirs) === 'differs' && !lists(a, theirs)),
  );
}

/** Connected cases share a date, and so do a judgment and its order, so several signs must agree. */
function sameJudgment(a: Copy, b: Copy, bothNamed: boolean): boolean {
  if ((a.court?.id ?? a.record.court) !== (b.court?.id ?? b.record.court)) return false;
  const shared = a.listed.some((citation) => lists(b, citation));
  const named = () => bothNamed || compareNames(a.record.title, b.record.title).result === 'match';
  if (!a.record.date || !b.record.date) return shared && named();
  if (sameDay(a, b)) return shared ? named() || !conflict(a, b) : named() && !conflict(a, b);
  const near = Math.abs((yearOf(a.record) ?? 0) - (yearOf(b.record) ?? 0)) <= 1;
  return a.source !== b.source && shared && near && named();
}

/** Indian Kanoon before the index, which has no link; a judgment before daily orders; then the most cited. */
export function bestFirst(a: Copy, b: Copy): number {
  return (
    Number(isVendors(b)) - Number(isVendors(a)) ||
    Number(a.court?.orders ?? false) - Number(b.court?.orders ?? false) ||
    (b.record.cited_by ?? 0) - (a.record.cited_by ?? 0) ||
    a.record.id.localeCompare(b.record.id)
  );
}

/** Joins split records. Two titles that both answer to the cited name count as one name. */
export function groupCopies(
  copies: readonly Copy[],
  isNamed: (copy: Copy) => boolean = () => false,
): Judgment[] {
  const judgments: Judgment[] = [];
  for (const copy of copies.toSorted(bestFirst)) {
    const same = judgments.find(
      (judgment) =>
        judgment.some((other) => sameJudgment(copy, other, isNamed(copy) && isNamed(other))) &&
        // A search row lists too little to conflict with anything, and must not join two judgments of one day.
        !judgment.some((other) => !isVendors(copy) && !isVendors(other) && conflict(copy, other)),
    );
    if (same) same.push(copy);
    else judgments.push([copy]);
  }
  return judgments;
}

/** The first copy's record, with the citations of them all. */
export function recordOf(judgment: Judgment): CaseRecord {
  const citations = distinctCitations(judgment.flatMap((copy) => copy.listed)).map(formatCitation);
  return { ...judgment[0].record, citations };
}

export const indexIdsOf = (judgment: readonly Copy[]): string[] =>
  judgment.flatMap((copy) => (isVendors(copy) ? [] : copy.record.id));

/** The judgment as the local index is asked about it. */
export function subjectOf(judgment: Judgment): Subject {
  const indexed = judgment.find((copy) => !isVendors(copy));
  const { title, date, court } = (indexed ?? judgment[0]).record;
  const citations = distinctCitations(judgment.flatMap((copy) => copy.listed));
  return { id: indexed?.record.id, title: readRecordTitle(title).name, date, court, citations };
}
