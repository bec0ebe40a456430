import type { DiaryEntry, Hearing } from '#contracts';
import { entity, insertNew, type RowOf, type Sql } from '#platform/database';

const hearings = entity('hearings', ['id'], {
  id: 'uuid',
  firm_id: 'uuid',
  matter_id: 'uuid',
  date: 'date',
  purpose: 'text?',
  recorded_by: 'uuid',
  recorded_at: 'timestamptz',
});

const HEARING = `h.id, h.date, h.purpose, u.name as recorded_by,
  (h.recorded_at at time zone interval '5:30')::date as recorded_on`;

/** Earliest first. */
export function listHearings(sql: Sql, matterId: string): Promise<Hearing[]> {
  return sql.rows<Hearing>(
    `select ${HEARING} from hearings h join users u on u.id = h.recorded_by
     where h.matter_id = $1 order by h.date, h.recorded_at`,
    [matterId],
  );
}

export async function exportHearings(sql: Sql, matter_id: string): Promise<object[]> {
  const select = { date: true, purpose: true, recorded_by: true, recorded_at: true };
  return (await hearings(sql)).find({ select, where: { matter_id }, order: { date: 'ASC' } });
}

/** Gives the new hearing's id. A date that is recorded already is added again only for another purpose. */
export async function addHearing(
  sql: Sql,
  hearing: Pick<RowOf<typeof hearings>, 'firm_id' | 'matter_id' | 'date' | 'purpose'>,
): Promise<string | undefined> {
  const { matter_id, date, purpose } = hearing;
  const table = await hearings(sql);
  if (purpose === null && (await table.existsBy({ matter_id, date }))) return undefined;
  return (await insertNew(table, hearing))?.id;
}

export async function deleteHearing(sql: Sql, id: string): Promise<void> {
  await (await hearings(sql)).delete({ id });
}

/** The hearings of every matter that the transaction's user is on, earliest first. */
export function listDiary(sql: Sql, from: string, to?: string): Promise<DiaryEntry[]> {
  return sql.rows<DiaryEntry>(
    `select ${HEARING}, json_strip_nulls(json_build_object('id', m.id, 'reference', m.details -> 'reference',
       'title', m.details -> 'title', 'forum', m.details -> 'forum', 'case_reference', m.details -> 'case_reference')) as matter
     from hearings h join users u on u.id = h.recorded_by join matters m on m.id = h.matter_id
     where h.date >= $1 and ($2::date is null or h.date <= $2) order by h.date, h.recorded_at`,
    [from, to],
  );
}
