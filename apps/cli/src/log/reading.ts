import { once } from 'node:events';
import { createWriteStream } from 'node:fs';
import type { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import type { Session } from '../session.js';

/** Every page of a route that is paged by `after`, no faster than stdout is read. */
export async function* pagesOf<Page extends { next: number; more: boolean }>(
  session: Session,
  path: string,
  query: object,
): AsyncGenerator<Page> {
  for (let after = 0, more = true; more;) {
    const page = await session.get<Page>(path, { ...query, after, limit: 1000 });
    yield page;
    ({ next: after, more } = page);
    if (process.stdout.writableNeedDrain) await once(process.stdout, 'drain');
  }
}

/** Replaces any file at the path. Only its owner can read a new one. */
export function overwrite(source: Readable, path: string): Promise<void> {
  return pipeline(source, createWriteStream(path, { mode: 0o600 }));
}
