import { createReadStream } from 'node:fs';
import type { MatterDocument } from '#contracts';
import type { Sql } from '#platform/database';
import type { DocumentKey } from '../documents.repository.js';

const CHUNK_BYTES = 256 * 1024;

interface BucketFile extends DocumentKey {
  /** Null if it was stored before addresses were recorded. */
  file_url: string | null;
}

export async function recordFileUrl(sql: Sql, documentId: string, url: URL): Promise<void> {
  await sql.rows('update documents set file_url = $2 where id = $1', [documentId, url.origin + url.pathname]);
}

/** A matter's files, or one document's, that are not yet known to have left the bucket. */
export function filesInBucket(sql: Sql, matterId: string, documentId?: string): Promise<BucketFile[]> {
  return sql.rows<BucketFile>(
    `select id, matter_id, file_url from documents
     where matter_id = $1 and id = coalesce($2, id) and store = 's3' and file_deleted_at is null`,
    [matterId, documentId],
  );
}

export async function recordFileDeleted(sql: Sql, documentId: string): Promise<void> {
  await sql.rows('update documents set file_deleted_at = now() where id = $1', [documentId]);
}

/** In SQL, because a first audit stores its file here and must not wait for TypeORM to load. */
export async function storeChunks(sql: Sql, { id, matter_id }: DocumentKey, path: string): Promise<void> {
  let chunk = 0;
  for await (const bytes of createReadStream(path, { highWaterMark: CHUNK_BYTES }))
    await sql.rows('insert into document_chunks values ($1, $2, $3, $4)', [matter_id, id, chunk++, bytes]);
}

export async function* readChunks(
  sql: Sql,
  { id, matter_id, bytes }: MatterDocument,
): AsyncGenerator<Buffer> {
  const query = 'select bytes from document_chunks where matter_id = $1 and document_id = $2 and chunk = $3';
  for (let chunk = 0, sent = 0; sent < bytes; chunk++) {
    const row = await sql.first<{ bytes: Buffer }>(query, [matter_id, id, chunk]);
    if (!row) throw new Error('The document became unreadable while it was being sent.');
    sent += row.bytes.length;
    yield row.bytes;
  }
}
