import type { Sql } from '#platform/database';
import { recordNumbers } from '../record-id.js';
import type { Report } from './reports.repository.js';

/** In SQL, because a turn calls it and must not wait for TypeORM to load. */
export async function putFile(sql: Sql, { judgment }: Report, pdf: Buffer): Promise<void> {
  await sql.rows('insert into index_files values ($1, $2) on conflict do nothing', [judgment, pdf]);
}

/** A record's report, as the open index has it. */
export function findFile(sql: Sql, id: string): Promise<Buffer | undefined> {
  return sql.value('select pdf from index_files where judgment = any ($1)', [recordNumbers([id])]);
}
