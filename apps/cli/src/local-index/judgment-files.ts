import { createReadStream } from 'node:fs';
import { pipeline, Readable } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { tooLarge } from '#documents/files';
import { isGzip, Unusable } from '#local-index';
import { readUpTo } from '#platform/read-up-to';
import { reasonOf } from '#stack/failure';
import { CLUTTER, filesAt } from '../documents/files.js';
import type { Arriving } from './intake.js';

const TAR_HEADER = 512;

/** The first bytes of a stream, and the whole stream again. */
export async function peek(source: Readable): Promise<{ head: Buffer; stream: Readable }> {
  const chunks = source[Symbol.asyncIterator]() as AsyncIterableIterator<Buffer>;
  let head = Buffer.alloc(0);
  while (head.length < TAR_HEADER) {
    const next = await chunks.next();
    if (next.done) break;
    head = Buffer.concat([head, next.value]);
  }
  async function* whole() {
    try {
      yield head;
      yield* chunks;
    } finally {
      source.destroy();
    }
  }
  return { head, stream: Readable.from(whole(), { objectMode: false }) };
}

const unusable = (name: string, why: string): Arriving => ({
  name,
  bytes: () => Promise.reject(new Unusable(why)),
});

async function bytesOf(name: string, stream: AsyncIterable<unknown>, most: number): Promise<Arriving> {
  const bytes = await readUpTo(stream, most);
  return bytes ? { name, bytes: () => Promise.resolve(bytes) } : unusable(name, tooLarge(name, most).message);
}

async function* entriesOf(path: string, archive: Readable, gzipped: boolean, mostBytes: number) {
  const tar = extract();
  pipeline([archive, ...(gzipped ? [createGunzip()] : []), tar], () => undefined);
  try {
    for await (const entry of tar) {
      const { name, type, size = 0 } = entry.header;
      const parts = name.split('/').filter((part) => part !== '.' && part !== '');
      const file = `${path}/${parts.join('/')}`;
      const isWanted = type === 'file' && !parts.some((part) => CLUTTER.test(part));
      if (isWanted && size <= mostBytes) yield await bytesOf(file, entry, mostBytes);
      else entry.resume();
      if (isWanted && size > mostBytes) yield unusable(file, tooLarge(file, mostBytes).message);
    }
  } catch {
    yield unusable(path, `${path} is damaged or cut short, or is not a tar file.`);
  }
}

/** The files at these paths, with folders and tar files opened. `-` is stdin. */
export async function* judgmentFiles(paths: readonly string[], mostBytes: number): AsyncGenerator<Arriving> {
  for (const given of paths) {
    const files = await filesAt(given);
    if (files.length === 0) yield unusable(given, `${given} is a folder with no files.`);
    for (const { path } of files) {
      try {
        const { head, stream } = await peek(path === '-' ? process.stdin : createReadStream(path));
        const isTar = isGzip(head) || head.toString('latin1', 257, 262) === 'ustar';
        if (isTar) yield* entriesOf(path, stream, isGzip(head), mostBytes);
        else yield await bytesOf(path, stream, mostBytes);
      } catch (error) {
        yield unusable(path, `${path} could not be opened: ${reasonOf(error)}.`);
      }
    }
  }
}
