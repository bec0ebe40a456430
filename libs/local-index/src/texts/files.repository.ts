import type { Sql } from '#platform/database';
import { recordNumbers } from '../record-id.js';
import { longestOf, type Report } from './reports.repository.js';

/** Where to fetch a record's PDF. There is none if it is held, or if nobody has synced its year. */
export async function findUnfetchedFile(sql: Sql, id: string): Promise<Report | undefined> {
  return longestOf(
    await sql.rows<Report>('select * from index_unfetched_files where judgment = any ($1) order by path', [
      recordNumbers([id]),
    ]),
  );
}

/** In SQL, because a turn calls it and must not wait for TypeORM to load. */
export async function putFile(sql: Sql, { judgment }: Report, pdf: Buffer): Promise<void> {
  await sql.rows('insert into index_files values ($1, $2) on conflict do nothing', [judgment, pdf]);
}

/** A record's report, as the open index has it. */
export function findFile(sql: Sql, id: string): Promise<Buffer | undefined> {
  return sql.value('select pdf from index_files where judgment = any ($1)', [recordNumbers([id])]);
}
