import type { Sql } from '#platform/database';
import { withKeys, type Judgment, type KeyedJudgment } from './judgment.js';

/** It has an id once it is in the table. */
export type Stored = KeyedJudgment & { id?: number };

/** Writers take turns until their transactions end, so that two cannot each add the same judgment. */
export async function lockIndex(sql: Sql): Promise<void> {
  await sql.rows(`select pg_advisory_xact_lock(hashtext('vani.index'))`);
}

export async function putJudgments(sql: Sql, judgments: readonly Stored[]): Promise<void> {
  await sql.rows('select put_judgments($1)', [JSON.stringify(judgments)]);
}

/** Adds or changes one record, and gives its id. */
export async function putJudgment(sql: Sql, judgment: Judgment & { id?: number }): Promise<number> {
  const id = judgment.id ?? (await sql.value<number>(`select nextval('index_judgments_id_seq')`)) ?? 0;
  await putJudgments(sql, [{ ...withKeys(judgment), id }]);
  return id;
}

export async function analyseTitles(sql: Sql): Promise<void> {
  await sql.rows('analyze index_judgments, index_keys');
}

export function possibleRepeats(sql: Sql, batch: readonly KeyedJudgment[]): Promise<Stored[]> {
  const keys = (judgments: readonly KeyedJudgment[]) =>
    judgments.flatMap((judgment) => judgment.citation_keys);
  return sql.rows<Stored>(
    `select * from index_judgments where decided = any ($1::date[])
     union select * from index_judgments where decided is null and citation_keys && $2
     union select * from index_judgments where id in (select judgment from index_keys where key = any ($3))
     order by id`,
    [
      [...new Set(batch.map(({ decided }) => decided))],
      keys(batch),
      keys(batch.filter(({ decided }) => !decided)),
    ],
  );
}
