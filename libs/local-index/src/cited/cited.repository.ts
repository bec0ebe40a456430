import { groupBy, type CitedCase, type Evidence, type TreatmentKind } from '#case-law';
import { prepared, type Prepared, type Sql } from '#platform/database';
import type { Judgment } from '../judgment.js';
import type { Printed } from './cited-case.js';

/** The judgment in which something is printed. */
export interface Source extends Omit<Judgment, 'citations'> {
  source: number;
  witness: number;
  judges: number;
}

export type SightingRow = Source & Evidence & { cited: string };
export type TreatmentRow = SightingRow & { kind: TreatmentKind; by: CitedCase | null };

/** These bound a lookup, however often a case is cited. */
const MOST = { spellings: 400, sightings: 20, adverse: 100, others: 20 };

const SOURCE = `lateral (
  select t.witness, j.title, j.court, j.decided, cardinality(t.bench) as judges
  from index_texts t join index_judgments j on j.id = t.judgment where t.judgment = m.source offset 0) s`;
const EVIDENCE = 'm.source, m.cited, m.basis, m.page, m.paragraph, m.quote, s.*';

/** Each item, with the index of its list. In subqueries, the lengths cannot make Postgres plan afresh each time. */
const listed = (type: string) => `unnest((select $1::int[]), (select $2::${type}[])) a (list, item)`;

/** Asks nothing when every list is empty, as they are for a case that no judgment here cites. */
async function rowsByList<Row extends object>(
  sql: Sql,
  statement: Prepared,
  lists: readonly (readonly string[])[],
): Promise<Row[][]> {
  const places = lists.flatMap((list, index) => list.map(() => index));
  const rows =
    places.length > 0 ? await sql.rows<Row & { list: number }>(statement, [places, lists.flat()]) : [];
  const byList = groupBy(rows, ({ list }) => list);
  return lists.map((_, index) => byList.get(index) ?? []);
}

const PRINTED = prepared(`
  select list, c.* from (
    select distinct list, cited from ${listed('text')},
      lateral (select cited from index_cited_keys k where k.key = a.item collate "C" limit ${MOST.spellings}) k
  ) found, lateral (select * from index_cited where id = found.cited offset 0) c`);

/** For each list of keys, whatever is filed under one of them. */
export function findPrinted(sql: Sql, keys: readonly (readonly string[])[]): Promise<Printed[][]> {
  return rowsByList(sql, PRINTED, keys);
}

/** Some of the places at which each is printed, the editors' lists first. */
export function findSightingRows(sql: Sql, printed: readonly string[]): Promise<SightingRow[]> {
  return sql.rows<SightingRow>(
    `select ${EVIDENCE} from unnest($1::uuid[]) a (id),
       lateral (select * from index_sightings where cited = a.id order by basis, witness limit ${MOST.sightings}) m,
       ${SOURCE}`,
    [printed],
  );
}

const latest = (adverse: boolean, most: number) => `
  select * from (
    select list, t.*, row_number() over (
      partition by list order by kind = 'CITED', decided desc nulls last, source) as place
    from ${listed('uuid')}, lateral (
      select * from index_treatments where cited = a.item and adverse = ${adverse}
      order by kind = 'CITED', decided desc nulls last limit ${most}) t
  ) each where ${adverse} or place <= ${most}`;

const TREATMENTS = prepared(`
  select list, m.kind, m.by, ${EVIDENCE}
  from ((${latest(true, MOST.adverse)}) union all (${latest(false, MOST.others)})) m, ${SOURCE}
  order by list, m.decided, m.source, m.page`);

/** For each list, the adverse entries, and the latest of the others. One that only cites comes last. */
export function findTreatmentRows(
  sql: Sql,
  printed: readonly (readonly string[])[],
): Promise<TreatmentRow[][]> {
  return rowsByList(sql, TREATMENTS, printed);
}

const WITNESSES = prepared(`
  select list, count(distinct witness) from ${listed('uuid')},
    lateral (select witness from index_sightings where cited = a.item offset 0) s
  group by list`);

/** For each list, how many judgments print one of its items. */
export async function countWitnesses(sql: Sql, printed: readonly (readonly string[])[]): Promise<number[]> {
  const rows = await rowsByList<{ count: number }>(sql, WITNESSES, printed);
  return rows.map(([row]) => row?.count ?? 0);
}

/** One place in each judgment that prints any of these, the latest judgment first. */
export function findCitingRows(sql: Sql, printed: readonly string[], most: number): Promise<SightingRow[]> {
  return sql.rows<SightingRow>(
    `select ${EVIDENCE} from (
       select distinct on (witness) * from index_sightings where cited = any ($1::uuid[])
       order by witness, basis desc, source, page
     ) m, ${SOURCE} order by s.decided desc nulls last, m.source limit $2`,
    [printed, most],
  );
}

/** What these judgments print most often, with the judgments that print each. */
export function findPrintedIn(
  sql: Sql,
  sources: readonly number[],
  most: number,
): Promise<(Printed & { sources: number[] })[]> {
  return sql.rows(
    `select c.*, sources from (
       select cited, array_agg(distinct source) as sources from index_sightings where source = any ($1)
       group by cited order by count(distinct source) desc, cited limit $2
     ) often join index_cited c on c.id = cited`,
    [sources, most],
  );
}
