import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { AwsV4Signer } from 'aws4fetch';
import type { Dispatcher } from 'undici';
import type { Sql } from '#database';
import { Problem } from '../../http/problem.js';
import type { Actor } from '../../identity/caller.js';
import type { ByteStore, StoredBytes } from './byte-store.js';

export interface Bucket {
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

const CREDENTIAL_SECONDS = 300;
const SILENCE_MS = 60_000;

const keyOf = ({ matter_id, id }: StoredBytes) => `${matter_id}/${id}`;
const away = (why: string) =>
  new Problem('OVERLOADED', `The document store ${why}. See VANI_S3_URL and its keys.`);

/** Each request has a signature of its own, which lasts minutes and never leaves the broker. */
export class S3Bytes implements ByteStore {
  constructor(private readonly bucket: Bucket) {}

  async put(_sql: Sql, document: StoredBytes, path: string): Promise<void> {
    const headers = { 'content-length': String(document.bytes) };
    const reply = await this.send('PUT', keyOf(document), { headers, body: createReadStream(path) });
    await reply.dump();
  }

  async discard(document: StoredBytes): Promise<void> {
    await (await this.send('DELETE', keyOf(document))).dump();
  }

  open(_reader: Actor, document: StoredBytes): Promise<Readable> {
    return this.send('GET', keyOf(document));
  }

  /** Goes by the bucket's own list, so it also finds what a broker left when it died in an upload. */
  async eraseMatter(matterId: string): Promise<number> {
    for (let erased = 0; ;) {
      const list = await (await this.send('GET', `?list-type=2&prefix=${matterId}%2F`)).text();
      const keys = [...list.matchAll(new RegExp(`<Key>(${matterId}/[\\da-f-]{36})</Key>`, 'g'))];
      for (const [, key = ''] of keys) await (await this.send('DELETE', key)).dump();
      erased += keys.length;
      if (keys.length === 0 || !list.includes('<IsTruncated>true')) return erased;
    }
  }

  private async send(
    method: 'GET' | 'PUT' | 'DELETE',
    path: string,
    content: Pick<Dispatcher.RequestOptions, 'headers' | 'body'> = {},
  ): Promise<Dispatcher.ResponseData['body']> {
    const target = new URL(`${this.bucket.url.replace(/\/+$/, '')}/${path}`);
    target.searchParams.set('X-Amz-Expires', String(CREDENTIAL_SECONDS));
    const signer = new AwsV4Signer({
      ...this.bucket,
      url: target.href,
      method,
      service: 's3',
      signQuery: true,
    });
    const { url } = await signer.sign();
    const { request } = await import('undici');
    const limits = { headersTimeout: SILENCE_MS, bodyTimeout: SILENCE_MS };
    const { statusCode, body } = await request(url, { method, ...content, ...limits }).catch(() => {
      throw away('could not be reached');
    });
    if (statusCode < 300) return body;
    await body.dump();
    throw away(`answered ${statusCode}`);
  }
}
