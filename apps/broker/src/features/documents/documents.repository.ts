import type { MatterDocument } from '#contracts';
import type { Sql } from '#platform/database';
import { found } from '../../platform/index.js';

export interface StoredDocument extends MatterDocument {
  store: 'postgres' | 's3';
  characters: number;
  /** It was sent only to be audited, so it is not listed, searched or delivered. */
  audit_only: boolean;
  has_layout: boolean;
}

export type DocumentKey = Pick<MatterDocument, 'id' | 'matter_id'>;

const DOCUMENTS = `
  select id, matter_id, name, media_type, bytes, sha256, pages, ocr_pages, unread_pages, restricted,
    case when not restricted then kind end as kind, case when not restricted then date end as date,
    to_json(added_at) #>> '{}' as added_at, store, characters, audit_only, has_layout
  from documents`;

export function findDocument(sql: Sql, id: string): Promise<StoredDocument | undefined> {
  return sql.first<StoredDocument>(`${DOCUMENTS} where id = $1`, [id]);
}

/** The document, if the transaction's user is on its matter. */
export async function readDocument(sql: Sql, id: string): Promise<StoredDocument> {
  return found(await findDocument(sql, id), 'document');
}

export function findCopy(sql: Sql, matterId: string, sha256: string): Promise<StoredDocument | undefined> {
  return sql.first<StoredDocument>(`${DOCUMENTS} where matter_id = $1 and sha256 = $2`, [matterId, sha256]);
}

export function listDocuments(sql: Sql, matterId: string): Promise<StoredDocument[]> {
  return sql.rows(`${DOCUMENTS} where matter_id = $1 order by documents.added_at, id`, [matterId]);
}

/** Leaves out the fields that only the broker uses. */
export function published(stored: StoredDocument): MatterDocument {
  const { store, characters, audit_only, has_layout, ...document } = stored;
  return document;
}
