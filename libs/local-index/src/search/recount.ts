import type { Sql } from '#platform/database';
import { findRecords } from '../candidates.repository.js';
import { subjectOf } from '../cited/cited-case.js';
import { countCiting } from '../cited/citing.js';
import { recordId, recordNumbers } from '../record-id.js';
import { analyseTexts, fileNewTerms, findUncounted, markCounted, putCounts } from './search.repository.js';

const BATCH = 200;

type Progress = (done: number, total: number) => void;

/** Brings up to date the counts by which search ranks. What a stopped run left is done by the next. */
export async function recount(owner: Sql, progress?: Progress): Promise<void> {
  await Promise.all([fileNewTerms(owner), count(owner, progress)]);
}

async function count(owner: Sql, progress?: Progress): Promise<void> {
  await analyseTexts(owner);
  const { texts, affected } = await findUncounted(owner);
  await countAgain(owner, affected, progress);
  await markCounted(owner, texts);
}

export async function countAgain(
  owner: Sql,
  affected: readonly number[],
  progress?: Progress,
): Promise<void> {
  for (let done = 0; done < affected.length; done += BATCH) {
    progress?.(done, affected.length);
    const records = await findRecords(owner, affected.slice(done, done + BATCH).map(recordId));
    const counts = await countCiting(owner, [...records.values()].map(subjectOf));
    await putCounts(owner, recordNumbers([...records.keys()]), counts);
  }
}
