import type { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { Database } from '#database';
import { Settings } from '#service';
import { Problem } from '../../http/problem.js';
import type { Actor } from '../../identity/caller.js';
import type { StoredDocument } from '../documents.js';
import type { ByteStore } from './byte-store.js';
import { PostgresBytes } from './postgres-bytes.js';
import { S3Bytes } from './s3-bytes.js';

type StoreName = StoredDocument['store'];

/** New files go to the bucket if one is set. Each document is read from wherever it was put. */
@Injectable()
export class DocumentBytes {
  readonly current: StoreName;
  private readonly stores: { postgres: PostgresBytes; s3?: S3Bytes };

  constructor(database: Database, settings: Settings) {
    this.stores = { postgres: new PostgresBytes(database) };
    const url = settings.get('VANI_S3_URL');
    this.current = url ? 's3' : 'postgres';
    if (!url) return;
    this.stores.s3 = new S3Bytes({
      url,
      region: settings.get('VANI_S3_REGION'),
      accessKeyId: settings.require('VANI_S3_ACCESS_KEY_ID'),
      secretAccessKey: settings.require('VANI_S3_SECRET_ACCESS_KEY'),
    });
  }

  in(name: StoreName): ByteStore {
    const store = this.stores[name];
    if (!store)
      throw new Problem('CONFLICT', "That document's file is in a bucket, and VANI_S3_URL is not set.");
    return store;
  }

  /** The caller has checked access, and logs the read. */
  open(reader: Actor, document: StoredDocument): Promise<Readable> {
    return this.in(document.store).open(reader, document);
  }

  /**
   * Deletes a matter's files from the bucket, and says how many. It checks no access, and is safe to
   * repeat. All that is in Postgres goes with the matter's rows in `documents`.
   */
  async eraseMatter(matterId: string): Promise<number> {
    return (await this.stores.s3?.eraseMatter(matterId)) ?? 0;
  }
}
