import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { FILES, type FileSummary } from '#documents/upload/job';
import { readColumns } from '#documents/upload/summary';
import type { Sql } from '#platform/database';
import type { DocumentKey } from '../documents.repository.js';

const BATCH_CHARACTERS = 400_000;

const INSERT_PAGES = `
  with batch as (
    select * from json_to_recordset($3) as (page int, source text, text text, folded text, next_opening text,
      passages json, layout jsonb, ocr_words text)
  ), pages as (
    insert into document_pages (matter_id, document_id, page, source, folded, next_opening, text, layout,
      ocr_words)
    select $1, $2, page, source, folded, next_opening, text, layout, ocr_words
    from batch
  )
  insert into document_passages (matter_id, document_id, page, start, stop, terms)
  select $1, $2, page, start, "end", to_tsvector('english', terms)
  from batch, json_to_recordset(passages) as (start int, "end" int, terms text)`;

/** Sends the reader's pages file to Postgres a piece at a time, unparsed. */
export async function storePages(sql: Sql, document: DocumentKey, folder: string): Promise<void> {
  const file = createReadStream(join(folder, FILES.pages), { encoding: 'utf8' }) as AsyncIterable<string>;
  const insert = (lines: string) =>
    sql.rows(INSERT_PAGES, [document.matter_id, document.id, `[${lines.trimEnd().replaceAll('\n', ',')}]`]);
  let pending = '';
  for await (const piece of file) {
    pending += piece;
    if (pending.length < BATCH_CHARACTERS) continue;
    const whole = pending.lastIndexOf('\n') + 1;
    await insert(pending.slice(0, whole));
    pending = pending.slice(whole);
  }
  await insert(pending);
}

/** False if the matter has a file with the same digest. */
export function insertDocument(sql: Sql, row: object): Promise<boolean> {
  const query = `insert into documents select * from json_populate_record(null::documents, $1)
    on conflict (matter_id, sha256) do nothing returning id`;
  return sql.exists(query, [row]);
}

export async function renameDocument(sql: Sql, id: string, name: string): Promise<void> {
  await sql.rows('update documents set name = $2 where id = $1', [id, name]);
}

/** False if the new reading would add nothing, or would lose a page of OCR. */
export function replaceReading(
  sql: Sql,
  id: string,
  reading: FileSummary,
  auditOnly: boolean,
): Promise<boolean> {
  const columns =
    'pages, ocr_pages, unread_pages, passages, characters, opening, kind, date, card, audit_only, has_layout';
  return sql.exists(
    `update documents set (${columns}) = (select ${columns} from json_populate_record(null::documents, $2))
     where id = $1 and (audit_only and not $4 or audit_only = $4 and cardinality(ocr_pages) < $3 + (not has_layout)::int)
     returning id`,
    [id, readColumns(reading, auditOnly), reading.ocr_pages.length, auditOnly],
  );
}
