import type { Sql } from '#platform/database';
import type { Judgment } from '../judgment.js';
import { putJudgment } from '../titles.repository.js';

export interface Held {
  title: string;
  has_text: boolean;
  /** The open index lists a report of it. */
  is_synced: boolean;
}

export function findHeld(sql: Sql, judgment: number): Promise<Held | undefined> {
  return sql.first<Held>(
    `select title, exists (select from index_texts where judgment = id) as has_text,
       exists (select from index_reports where judgment = id) as is_synced
     from index_judgments where id = $1`,
    [judgment],
  );
}

export async function markUncounted(sql: Sql, judgment: number): Promise<void> {
  await sql.rows('update index_texts set counted = false where judgment = $1', [judgment]);
}

/** Its body, terms, sightings and treatments go with it. A connected case with the same text becomes the witness. */
export async function deleteText(sql: Sql, judgment: number): Promise<void> {
  await sql.rows('delete from index_texts where judgment = $1', [judgment]);
  await sql.rows('update index_reports set held = false where judgment = $1', [judgment]);
  await sql.rows(
    `with twins as (
       update index_texts set witness = (select min(judgment) from index_texts where witness = $1)
       where witness = $1 returning judgment, witness
     )
     update index_sightings s set witness = twins.witness from twins where s.source = twins.judgment`,
    [judgment],
  );
}

/** The names and citations that no text prints any longer. */
export async function deleteUncited(sql: Sql): Promise<void> {
  await sql.rows(
    `with gone as (
       delete from index_cited c
       where not exists (select from index_sightings where cited = c.id)
         and not exists (select from index_treatments where cited = c.id)
       returning id
     )
     delete from index_cited_keys where cited in (select id from gone)`,
  );
}

export async function restoreRecord(sql: Sql, id: number, listed: Judgment): Promise<void> {
  await sql.rows('update index_judgments set title = $2 where id = $1', [id, listed.title]);
  await putJudgment(sql, { ...listed, id });
  await sql.rows('delete from index_listings where judgment = $1', [id]);
}

export async function deleteRecord(sql: Sql, id: number): Promise<void> {
  await sql.rows(
    `with gone as (delete from index_judgments where id = $1 returning name_keys || citation_keys as keys)
     delete from index_keys using gone where judgment = $1 and key = any (gone.keys)`,
    [id],
  );
}
