import type { Sql } from '#platform/database';
import type { Candidate } from './rank.js';

export interface Bounds {
  from: number;
  to: number;
  judges: number;
}

export const UNBOUNDED: Bounds = { from: 0, to: 9999, judges: 0 };

/** For each `tsquery`, how many judgments match it. Above a few hundred, it is an estimate. */
export function countMatches(
  sql: Sql,
  queries: readonly string[],
  { from, to, judges }: Bounds,
): Promise<number[]> {
  return sql.column(
    `select index_count(query::tsquery, $2, $3, $4) as count
     from unnest($1::text[]) with ordinality q (query, place) order by place`,
    [queries, from, to, judges],
  );
}

/** The `most` best-cited matches of each `tsquery`, with the passages in which they hold `terms`. */
export async function findMatches(
  sql: Sql,
  queries: readonly string[],
  { from, to, judges }: Bounds,
  most: number,
  terms: readonly string[],
): Promise<Candidate[]> {
  // Setting a weight on the wanted terms, and keeping only that weight, reads each row's terms just once.
  const rows = await sql.rows<Omit<Candidate, 'places'> & { places: Record<string, number[]> }>(
    `select judgment, t.witness, t.words, s.cited_by, s.judges,
       (select coalesce(json_object_agg(lexeme, positions), '{}')
        from unnest(ts_filter(setweight(s.terms, 'A', $6::text[]), '{a}'))) as places
     from (select distinct unnest(index_matches(query::tsquery, $2, $3, $4, $5)) as judgment from unnest($1::text[]) query) m,
       lateral (select terms, cited_by, judges from index_search where judgment = m.judgment offset 0) s,
       lateral (select witness, words from index_texts where judgment = m.judgment offset 0) t`,
    [queries, from, to, judges, most, terms],
  );
  return rows.map((row) => ({ ...row, places: new Map(Object.entries(row.places)) }));
}

export async function countSearchable(sql: Sql): Promise<number> {
  return (await sql.value<number>('select count(*) from index_search')) ?? 0;
}

/** The judgments whose counts may have changed with the texts that are not yet counted, and those texts. */
export async function findUncounted(sql: Sql): Promise<{ texts: number[]; affected: number[] }> {
  const found = await sql.first<{ texts: number[]; affected: number[] }>(
    `with texts as (select judgment from index_texts where not counted),
     printed as (
       select distinct key from index_cited_keys
       where cited in (select cited from index_sightings where source in (select judgment from texts))
         and key not like '~%'
     ),
     parallel as (
       select key from index_cited_keys where cited in (select cited from index_cited_keys join printed using (key))
     )
     select array(select judgment from texts) as texts, array(
       select judgment from texts
       union select judgment from index_keys join index_search using (judgment) where key in (select key from parallel)
     ) as affected`,
  );
  return found ?? { texts: [], affected: [] };
}

export async function putCounts(
  sql: Sql,
  judgments: readonly number[],
  counts: readonly number[],
): Promise<void> {
  await sql.rows(
    `update index_search s set cited_by = c.count from unnest($1::int[], $2::int[]) c (judgment, count)
     where s.judgment = c.judgment and s.cited_by <> c.count`,
    [judgments, counts],
  );
}

export async function markCounted(sql: Sql, judgments: readonly number[]): Promise<void> {
  await sql.rows('update index_texts set counted = true where judgment = any ($1)', [judgments]);
}

/** New terms wait in a list that every search would read. */
export async function fileNewTerms(sql: Sql): Promise<void> {
  await sql.rows(`select gin_clean_pending_list('index_search_terms')`);
}

/** The planner knows nothing of new rows. */
export async function analyseTexts(sql: Sql): Promise<void> {
  await sql.rows(
    'analyze index_texts, index_search, index_cited, index_cited_keys, index_sightings, index_treatments',
  );
}
