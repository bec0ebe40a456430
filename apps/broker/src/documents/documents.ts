import type { DocumentText, MatterDocument, NewEvent, PageSource } from '#contracts';
import type { Sql } from '#database';
import { notFound } from '../http/problem.js';

export interface StoredDocument extends MatterDocument {
  store: 'postgres' | 's3';
  characters: number;
}

const DOCUMENTS = `
  select id, matter_id, name, media_type, bytes, sha256, pages, ocr_pages, unread_pages, restricted,
    case when not restricted then kind end as kind, case when not restricted then date end as date,
    to_json(added_at) #>> '{}' as added_at, store, characters
  from documents`;

export function findDocument(sql: Sql, id: string): Promise<StoredDocument | undefined> {
  return sql.first<StoredDocument>(`${DOCUMENTS} where id = $1`, [id]);
}

/** The document, if the transaction's user is on its matter. */
export async function readDocument(sql: Sql, id: string): Promise<StoredDocument> {
  const document = await findDocument(sql, id);
  if (!document) throw notFound('document');
  return document;
}

export function findCopy(sql: Sql, matterId: string, sha256: string): Promise<StoredDocument | undefined> {
  return sql.first<StoredDocument>(`${DOCUMENTS} where matter_id = $1 and sha256 = $2`, [matterId, sha256]);
}

export function listDocuments(sql: Sql, matterId: string): Promise<StoredDocument[]> {
  return sql.rows<StoredDocument>(`${DOCUMENTS} where matter_id = $1 order by documents.added_at, id`, [
    matterId,
  ]);
}

/** Those of the documents that are restricted now. */
export async function restrictedAmong(sql: Sql, ids: readonly string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await sql.rows<{ id: string }>('select id from documents where id = any($1) and restricted', [
    ids,
  ]);
  return new Set(rows.map(({ id }) => id));
}

/** Leaves out where the bytes are. */
export function published({
  store: _store,
  characters: _characters,
  ...document
}: StoredDocument): MatterDocument {
  return document;
}

const BETWEEN_PAGES = '\n\n';

/** A document as one text, with where each page lies in it. */
export async function readText(sql: Sql, { id, matter_id }: MatterDocument): Promise<DocumentText> {
  const rows = await sql.rows<{ page: number; source: PageSource; text: string }>(
    'select page, source, text from document_pages where matter_id = $1 and document_id = $2 order by page',
    [matter_id, id],
  );
  let end = -BETWEEN_PAGES.length;
  const pages = rows.map(({ page, source, text }) => {
    const start = end + BETWEEN_PAGES.length;
    end = start + text.length;
    return { page, start, end, source };
  });
  return { text: rows.map(({ text }) => text).join(BETWEEN_PAGES), pages };
}

export function everyPage({ pages }: MatterDocument): number[] {
  return Array.from({ length: pages }, (_, index) => index + 1);
}

/** `route` is a tool's name, or how else the text was shown. */
export function documentRead(route: string, document_id: string, pages: readonly number[]): NewEvent {
  return {
    type: 'document.read',
    facts: { document_id, route, pages: [...new Set(pages)].sort((a, b) => a - b) },
  };
}

/** One read for each document that the pins are in. */
export function readsOf(route: string, pins: readonly { document_id: string; page: number }[]): NewEvent[] {
  return [...new Set(pins.map((pin) => pin.document_id))].map((id) =>
    documentRead(
      route,
      id,
      pins.flatMap(({ document_id, page }) => (document_id === id ? page : [])),
    ),
  );
}
