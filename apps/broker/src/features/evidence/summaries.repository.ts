import type { DocumentInsights, DocumentPage, MatterDocument } from '#contracts';
import type { StoredCard } from '#documents/card/shown-card';
import { entity, insertNew, type RowOf, type Sql } from '#platform/database';

/** Characters in one call, and calls for one document. Later pages are counted as not read. */
const PART_CHARACTERS = 60_000;
const MOST_PARTS = 5;

const stored = entity('document_insights', ['matter_id', 'document_id', 'inputs'], {
  matter_id: 'uuid',
  document_id: 'uuid',
  /** A digest of all that the insights depend on. */
  inputs: 'text',
  insights: 'jsonb',
});

type InsightsKey = Omit<RowOf<typeof stored>, 'insights'>;

export function findCard(sql: Sql, documentId: string): Promise<StoredCard | undefined> {
  return sql.value('select card from documents where id = $1', [documentId]);
}

export async function findInsights(sql: Sql, key: InsightsKey): Promise<DocumentInsights | undefined> {
  return (await (await stored(sql)).findOneBy(key))?.insights as DocumentInsights | undefined;
}

export async function storeInsights(sql: Sql, key: InsightsKey, insights: DocumentInsights): Promise<void> {
  await insertNew(await stored(sql), { ...key, insights });
}

/** A document's readable pages, in parts that each fit one call. A restricted document has none. */
export async function partsOf(sql: Sql, { id, matter_id }: MatterDocument): Promise<DocumentPage[][]> {
  const pages = await sql.rows<DocumentPage & { part: number }>(
    `select * from (
       select page, source, text, div(sum(length(text)) over (order by page) - length(text), $3)::int as part
       from document_pages p
       where matter_id = $1 and document_id = $2 and source <> 'unread'
         and not (select restricted from documents where id = $2)
     ) pages where part < $4 order by page`,
    [matter_id, id, PART_CHARACTERS, MOST_PARTS],
  );
  return [...new Set(pages.map(({ part }) => part))].map((each) => pages.filter(({ part }) => part === each));
}

export function exportInsights(sql: Sql, matterId: string): Promise<object[]> {
  return sql.rows(
    `select document_id, insights from document_insights i join documents d on d.id = document_id
     where i.matter_id = $1 and not d.restricted order by document_id`,
    [matterId],
  );
}
