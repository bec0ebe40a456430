import type { PaperTitle } from '#case-law';
import type { MatterDocument } from '#contracts';
import { prepared, type Sql } from '#platform/database';

/** Raise it when `readCauseTitles` changes, and every document is read again. */
const READER = 1;

export interface TitledDocument extends Pick<MatterDocument, 'id' | 'matter_id' | 'name' | 'restricted'> {
  audit_only: boolean;
  read_from: string;
  /** Null until this text has been read by this reader. */
  titles: PaperTitle[] | null;
}

const TITLED = prepared(`
  select d.id, d.matter_id, d.name, d.restricted, d.audit_only, now.read_from, t.titles
  from documents d
  cross join lateral (select concat_ws(':', ${READER}, d.pages, d.characters) as read_from) now
  left join document_cause_titles t
    on (t.matter_id, t.document_id, t.read_from) = (d.matter_id, d.id, now.read_from)
  where d.matter_id = $1 and (not d.audit_only or d.id = any ($2::uuid[]))
  order by d.restricted, d.added_at, d.id`);

/** The matter's documents, and those of `audited` that were sent only to be audited. */
export function titledDocuments(
  sql: Sql,
  matter_id: string,
  audited: readonly string[],
): Promise<TitledDocument[]> {
  return sql.rows<TitledDocument>(TITLED, [matter_id, audited]);
}

export async function storeTitles(sql: Sql, document: TitledDocument, titles: PaperTitle[]): Promise<void> {
  await sql.rows(
    `insert into document_cause_titles (matter_id, document_id, read_from, titles)
     select matter_id, id, $3, $4 from documents where matter_id = $1 and id = $2 for key share
     on conflict (matter_id, document_id) do update set read_from = excluded.read_from, titles = excluded.titles`,
    [document.matter_id, document.id, document.read_from, JSON.stringify(titles)],
  );
}
