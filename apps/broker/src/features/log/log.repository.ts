import type { LogDirectory, LoggedEvent, LogRow, LogView } from '#contracts';
import type { Selection } from '#log/selection';
import type { Sql } from '#platform/database';

/** A page ends with the event that takes its content past this. */
const CONTENT_BYTES = 8_000_000;

const CONTENTS = `
  select index, case when sum(size) over (order by index) - size < ${CONTENT_BYTES} then content::json end as content
  from unnest($2::text[], $3::int[]) with ordinality as wanted (stream, position, index),
    lateral (select content, octet_length(content) as size from event_contents c
      where c.firm_id = $1 and c.stream = wanted.stream and c.position = wanted.position) found
  order by index`;

/** A client's matters, or counsel's own. Without their ids, Postgres would scan the firm's whole log. */
const FEW_MATTERS = `
  select array(select matter_id from vani_audit.matters where firm_id = $1 and ($2::uuid is null or client_id = $2))
    as ids
  where $2::uuid is not null or my_role() = 'counsel'`;

const MATTERS = `
  select f.matter_id, f.client_id, m.details ->> 'reference' as reference, f.scratch, f.created_at, f.erased_at
  from vani_audit.matters f left join matters m on m.id = f.matter_id
  where f.firm_id = $1 order by f.created_at, f.matter_id`;
const PEOPLE = 'select user_id, name, role from vani_audit.people where firm_id = $1 order by name, user_id';

const COLUMNS = `select attname as name from pg_attribute where attrelid = $1::regclass and attnum > 0 order by attnum`;

interface Range {
  above: number;
  through: number;
  order: 'asc' | 'desc';
  limit: number;
}

export async function readView<Row extends LogRow>(
  sql: Sql,
  view: LogView,
  selection: Selection,
  range: Range,
): Promise<Row[]> {
  const { firm_id, where, values, applied } = selection;
  const narrowed = await sql.value<string[]>(FEW_MATTERS, [firm_id, applied.client_id]);
  const [matters, low, high, most] = [1, 2, 3, 4].map((index) => `$${values.length + index}`);
  return sql.rows<Row>(
    `select * from vani_audit.${view} where ${where} and (${matters}::uuid[] is null or matter_id = any (${matters}))
     and seq > ${low} and seq <= ${high} order by seq ${range.order} limit ${most}`,
    [...values, narrowed, range.above, range.through, range.limit],
  );
}

export function columnsOf(sql: Sql, view: LogView): Promise<string[]> {
  return sql.column(COLUMNS, [`vani_audit.${view}`]);
}

/** `index` counts the events from 1. Content is null once the page is full. */
export function contentsOf(sql: Sql, firmId: string, events: LoggedEvent[]) {
  const keys = [events.map(({ stream }) => stream), events.map(({ position }) => position)];
  return sql.rows<{ index: number; content: object | null }>(CONTENTS, [firmId, ...keys]);
}

export function hasReadableContent(sql: Sql, { where, values }: Selection): Promise<boolean> {
  const query = `select from (select * from vani_audit.events where ${where}) e
    join event_contents using (firm_id, stream, position) limit 1`;
  return sql.exists(query, values);
}

export function isOnMatter(sql: Sql, matterId: string | undefined): Promise<boolean> {
  return sql.exists('select where on_matter($1)', [matterId]);
}

export async function readDirectory(
  sql: Sql,
  firmId: string,
): Promise<Pick<LogDirectory, 'matters' | 'people'>> {
  return { matters: await sql.rows(MATTERS, [firmId]), people: await sql.rows(PEOPLE, [firmId]) };
}

/** A firm's checkpoints as JSON Lines. */
export async function* checkpointLines(sql: Sql, firmId: string): AsyncGenerator<string> {
  const query =
    'select number, signed from checkpoints where firm_id = $1 and number > $2 order by number limit 50';
  for (let after: number | undefined = 0; after !== undefined;) {
    const rows: { number: number; signed: string }[] = await sql.rows(query, [firmId, after]);
    yield* rows.map(({ signed }) => `${signed}\n`);
    after = rows.at(-1)?.number;
  }
}
