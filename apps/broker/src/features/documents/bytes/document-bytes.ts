import { Readable } from 'node:stream';
import { Injectable, type StreamableFile } from '@nestjs/common';
import type { DeletionQuery } from '#contracts';
import { documentRead, everyPage } from '#documents/reads';
import { Bucket } from '#platform/bucket';
import { appendToMatter, Database, type Sql } from '#platform/database';
import { Settings } from '#platform/service';
import { notFound, Problem, type Actor } from '../../../platform/index.js';
import { fileReply } from '../delivery/file-reply.js';
import { readDocument, type DocumentKey, type StoredDocument } from '../documents.repository.js';
import {
  filesInBucket,
  readChunks,
  recordFileDeleted,
  recordFileUrl,
  storeChunks,
} from './files.repository.js';

const keyOf = ({ matter_id, id }: DocumentKey) => `${matter_id}/${id}`;

/** New files go to the bucket if one is set. Each document is read from wherever it was put. */
@Injectable()
export class DocumentBytes {
  readonly current: StoredDocument['store'];
  private readonly s3?: Bucket;

  constructor(
    private readonly database: Database,
    settings: Settings,
  ) {
    const url = settings.get('VANI_S3_URL');
    this.current = url ? 's3' : 'postgres';
    if (!url) return;
    this.s3 = new Bucket({
      url,
      region: settings.get('VANI_S3_REGION'),
      accessKeyId: settings.require('VANI_S3_ACCESS_KEY_ID'),
      secretAccessKey: settings.require('VANI_S3_SECRET_ACCESS_KEY'),
    });
  }

  /** Runs in the transaction that adds the document. */
  async put(sql: Sql, document: DocumentKey & { bytes: number }, path: string): Promise<void> {
    if (!this.s3) return storeChunks(sql, document, path);
    await recordFileUrl(sql, document.id, this.s3.urlOf(keyOf(document)));
    await this.s3.put(keyOf(document), path, document.bytes);
  }

  /** Undoes a `put` whose transaction did not commit. In Postgres, the rollback has done that. */
  async discard(document: DocumentKey): Promise<void> {
    await this.s3?.deleteFile(keyOf(document));
  }

  /** The caller has checked access, and logs the read. A slow reader keeps no connection to Postgres. */
  async open(reader: Actor, document: StoredDocument): Promise<Readable> {
    if (document.store === 's3') return this.bucket().open(keyOf(document));
    const chunks = readChunks(this.database.reader(reader), document);
    return Readable.from(chunks, { objectMode: false });
  }

  /** Checks access, logs the read and gives the file. With `matterId`, the document must be that matter's. */
  async download(
    counsel: Actor,
    id: string,
    route: 'download' | 'export',
    matterId?: string,
  ): Promise<StreamableFile> {
    const document = await this.database.as(counsel, async (sql) => {
      const stored = await readDocument(sql, id);
      if (matterId && stored.matter_id !== matterId) throw notFound('document');
      if (stored.restricted)
        throw new Problem('FORBIDDEN', 'This document is restricted, so its file does not leave Vani.');
      await appendToMatter(sql, stored.matter_id, documentRead(route, id, everyPage(stored)));
      return stored;
    });
    return fileReply(document, await this.open(counsel, document));
  }

  /**
   * Deletes a matter's files from the bucket, or one document's, and records each that is confirmed gone.
   * It is safe to repeat. A file that is in Postgres goes with its row in `documents`.
   */
  async deleteFiles(
    sql: Sql,
    { matter_id, id, accept_missing }: DeletionQuery & { matter_id: string; id?: string },
  ): Promise<void> {
    for (const file of await filesInBucket(sql, matter_id, id)) {
      if (!(await this.bucket().deleteFile(keyOf(file), file.file_url)) && !accept_missing)
        throw new Problem(
          'CONFLICT',
          `The file ${matter_id}/${file.id} is not at VANI_S3_URL, so its deletion cannot be confirmed. Set the ` +
            'address that it was stored at, and try again. If you know that it has gone, add --accept-missing.',
          { reason: 'FILE_NOT_FOUND' },
        );
      await recordFileDeleted(sql, file.id);
    }
  }

  /** Deletes files that no row names, left by a broker that died in an upload. It checks no access. */
  async deleteStrays(matterId: string): Promise<void> {
    await this.s3?.deleteFolder(matterId);
  }

  private bucket(): Bucket {
    if (!this.s3)
      throw new Problem('CONFLICT', "That document's file is in a bucket, and VANI_S3_URL is not set.");
    return this.s3;
  }
}
