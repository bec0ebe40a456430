import type { Sql } from '#platform/database';
import { addJudgments, numbersOf, type Tally } from '../add-judgments.js';
import { merged, type Judgment } from '../judgment.js';
import { readRows, type ListedRow, type ReadRows, type RowOptions } from '../rows.js';
import { findListings, putListing } from '../texts/listings.repository.js';
import { addReports } from '../texts/reports.repository.js';

/** Adds a list's titles, so that what it says of a record outlasts that record's text. */
export async function addTitles(
  sql: Sql,
  judgments: readonly Judgment[],
  progress?: (done: number) => void,
): Promise<Tally> {
  const tally = await addJudgments(sql, judgments, progress);
  const listings = await findListings(sql);
  const numbers = listings.size > 0 ? await numbersOf(sql, judgments) : [];
  for (const [at, judgment] of judgments.entries()) {
    const number = numbers[at];
    if (!number || !listings.has(number)) continue;
    const listed = merged(listings.get(number) ?? judgment, judgment);
    listings.set(number, listed);
    await putListing(sql, number, listed);
  }
  return tally;
}

/** Adds titles, and notes where the open index keeps the report of each. It needs a transaction of the owner's. */
export async function addListed(
  sql: Sql,
  rows: readonly ListedRow[],
  options: RowOptions,
): Promise<{ tally: Tally; read: ReadRows }> {
  const read = readRows(rows, options);
  const tally = await addTitles(sql, read.judgments);
  const reports = (await numbersOf(sql, read.judgments)).flatMap((judgment, at) => {
    const report = read.judgments[at]?.report;
    return judgment && report ? { ...report, judgment } : [];
  });
  await addReports(sql, reports);
  return { tally, read };
}
