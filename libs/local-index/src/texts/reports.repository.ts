import { entity, prepared, type Sql } from '#platform/database';
import { recordNumbers } from '../record-id.js';
import type { ReportPlace } from '../rows.js';
import type { PreparedText } from './prepare.js';

/** A report's place in the open index, and the record that it is of. */
export interface Report extends ReportPlace {
  judgment: number;
}

export interface SyncedYear {
  etag: string | null;
  fresh: boolean;
}

const syncs = entity('index_syncs', ['year'], {
  year: 'int',
  etag: 'text?',
  synced_at: 'timestamptz',
  lists_reports: 'boolean',
});

const FRESH_MS = 12 * 60 * 60 * 1000;

export async function findSyncedYear(sql: Sql, year: number): Promise<SyncedYear | undefined> {
  const sync = await (await syncs(sql)).findOneBy({ year, lists_reports: true });
  return sync ? { etag: sync.etag, fresh: Date.now() - sync.synced_at.getTime() < FRESH_MS } : undefined;
}

export async function putSyncedYear(sql: Sql, year: number, etag: string | null = null): Promise<void> {
  await (await syncs(sql)).upsert({ year, etag, synced_at: new Date(), lists_reports: true }, ['year']);
}

const ANY_REPORT = prepared('select 1 from index_reports limit 1');

/** Whether a sync has listed any report. */
export function hasSynced(sql: Sql): Promise<boolean> {
  return sql.exists(ANY_REPORT);
}

export async function addReports(sql: Sql, reports: readonly Report[]): Promise<void> {
  await sql.rows(
    `insert into index_reports (year, path, judgment)
     select year, path, judgment from jsonb_populate_recordset(null::index_reports, $1) on conflict do nothing`,
    [JSON.stringify(reports)],
  );
}

/** The latest year first. Those that failed before come last, so that a resumed run starts on new work. */
export function findUnheldReports(sql: Sql, from: number, to: number): Promise<Report[]> {
  return sql.rows<Report>(
    `select year, path, judgment from index_reports where not held and year between $1 and $2
     order by fault is not null, year desc, path`,
    [from, to],
  );
}

export async function markHeld(sql: Sql, { year, path, judgment }: Report): Promise<void> {
  await sql.rows(
    `insert into index_reports (year, path, judgment, held) values ($1, $2, $3, true)
     on conflict (year, path) do update set judgment = $3, held = true, fault = null`,
    [year, path, judgment],
  );
}

export async function markFault(sql: Sql, { year, path }: Report, fault: string): Promise<void> {
  await sql.rows('update index_reports set fault = $3 where year = $1 and path = $2', [year, path, fault]);
}

const UNHELD = { text: 'index_fetchable', pdf: 'index_unfetched_files' };

/** Where to fetch a record's text or PDF. There is none if it is held, or if nobody has synced its year. */
export async function findFetchable(
  sql: Sql,
  id: string,
  wanted: keyof typeof UNHELD,
): Promise<Report | undefined> {
  const query = `select * from ${UNHELD[wanted]} where judgment = any ($1) order by path`;
  const reports = await sql.rows<Report>(query, [recordNumbers([id])]);
  // A judgment and a short order of its day can share a record, and the judgment is what counsel cites.
  return reports.toSorted((a, b) => pagesOf(b) - pagesOf(a))[0];
}

function pagesOf({ path }: Report): number {
  const [first = 0, last = 0] = path.split('_').slice(-2).map(Number);
  return last - first || 0;
}

/** As the broker's role, which may only fill a gap. */
export async function putFetchedText(
  sql: Sql,
  { year, path }: Report,
  witness: number | undefined,
  { rows, terms, body }: PreparedText,
): Promise<void> {
  const values = [year, path, witness, JSON.stringify(rows), terms, body];
  await sql.rows('select keep_fetched_text($1, $2, $3, $4, $5, $6)', values);
}
