import type { DocumentPage, DocumentText, Pin } from '#contracts';
import { quoteOnPage, type Page } from '#documents';
import { joinText, type StoredPage } from '#documents/pages/stored-pages';
import type { Sql } from '#platform/database';
import type { DocumentKey } from './documents.repository.js';

const OF_DOCUMENT = 'from document_pages where matter_id = $1 and document_id = $2';

export function storedPages(sql: Sql, { id, matter_id }: DocumentKey): Promise<StoredPage[]> {
  return sql.rows<StoredPage>(`select source, text, layout ${OF_DOCUMENT} order by page`, [matter_id, id]);
}

/** A document as one text, with where each page lies in it. */
export async function readText(sql: Sql, document: DocumentKey): Promise<DocumentText> {
  const stored = await storedPages(sql, document);
  const { text, starts } = joinText(stored);
  const pages = stored.map(({ source, text: own }, index) => {
    const start = starts[index] ?? 0;
    return { page: index + 1, start, end: start + own.length, source };
  });
  return { text, pages };
}

/** By the file's own page, what OCR has read already. */
export async function recognisedPages(
  sql: Sql,
  { id, matter_id }: DocumentKey,
): Promise<Record<number, string>> {
  const rows = await sql.rows<{ page: string; ocr_words: string }>(
    `select layout ->> 'page' as page, ocr_words ${OF_DOCUMENT} and ocr_words is not null`,
    [matter_id, id],
  );
  return Object.fromEntries(rows.map(({ page, ocr_words }) => [page, ocr_words]));
}

export async function deletePages(sql: Sql, { id, matter_id }: DocumentKey): Promise<void> {
  for (const table of ['document_pages', 'document_passages'])
    await sql.rows(`delete from ${table} where matter_id = $1 and document_id = $2`, [matter_id, id]);
}

export function findPage(
  sql: Sql,
  { id, matter_id }: DocumentKey,
  page: number,
): Promise<DocumentPage | undefined> {
  return sql.first(`select page, source, text ${OF_DOCUMENT} and page = $3`, [matter_id, id, page]);
}

/**
 * For each pin in order, the pin in the page's own words, or undefined if it must be dropped: the quote
 * is not on that page, or the document is restricted or is not this matter's.
 */
export async function checkPins(
  sql: Sql,
  matterId: string,
  pins: readonly Pin[],
): Promise<(Pin | undefined)[]> {
  if (pins.length === 0) return [];
  const rows = await sql.rows<Page & { document_id: string; page: number }>(
    `select p.document_id, p.page, p.text, p.layout from document_pages p join documents d on d.id = p.document_id
       where p.matter_id = $1 and not d.restricted and not d.audit_only
         and (p.document_id, p.page) in (select * from unnest($2::uuid[], $3::bigint[]))`,
    [matterId, pins.map((pin) => pin.document_id), pins.map((pin) => pin.page)],
  );
  const pages = new Map(rows.map((row) => [`${row.document_id}:${row.page}`, row]));
  return pins.map(({ document_id, page, quote }) => {
    const found = quoteOnPage(pages.get(`${document_id}:${page}`) ?? { text: '' }, quote);
    return found === undefined ? undefined : { document_id, page, quote: found };
  });
}
