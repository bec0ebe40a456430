import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { extractInThread, extractPages, MAX_FILE_BYTES, tooLarge, type Extracted } from '#documents/files';
import { compileSparingly } from '#documents/files/compile-sparingly';
import { namePages } from '#documents/pages/page-ranges';
import { readUpTo } from '#platform/read-up-to';
import { Failure, unreadableFile } from '#stack/failure';
import { note } from './terminal/output.js';
import pLimit from 'p-limit';

export function nameOf(file: string): string {
  return file === '-' ? 'The input' : file;
}

/** The bytes of a file, or of stdin for `-`. It stops reading at the limit. */
export async function readBytes(file: string): Promise<Buffer> {
  if (file === '-' && process.stdin.isTTY) note('Paste the text, then press Ctrl-D on a new line.');
  const read = async () => {
    if (file === '-') return readUpTo(process.stdin, MAX_FILE_BYTES);
    return (await stat(file)).size > MAX_FILE_BYTES
      ? undefined
      : readUpTo(createReadStream(file), MAX_FILE_BYTES);
  };
  const bytes = await read().catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT'
      ? new Failure(`${file} does not exist.`)
      : unreadableFile(nameOf(file), error);
  });
  if (!bytes) throw new Failure(tooLarge(nameOf(file), MAX_FILE_BYTES).message);
  return bytes;
}

/** A text, PDF or Word file, read. */
export async function readFile(
  file: string,
  extract: typeof extractInThread = extractPages,
): Promise<Extracted> {
  const read = await extract(await readBytes(file), nameOf(file));
  if (!read.ok) throw new Failure(read.message);
  return read;
}

/** With fewer files than this, starting threads takes longer than reading. */
const FILES_WORTH_THREADS = 8;
const MOST_THREADS = 4;

/** Each file with its reading, in order. Many files are read a few ahead, on several cores. */
export function* readFiles(files: string[]): Generator<[file: string, read: Promise<Extracted>]> {
  const threads = files.length < FILES_WORTH_THREADS ? 0 : Math.min(availableParallelism(), MOST_THREADS);
  if (threads > 0) compileSparingly();
  const limit = pLimit(threads || 1);
  const extract: typeof extractInThread = (bytes, name) =>
    limit(threads > 1 ? extractInThread : extractPages, bytes, name);
  const ahead: [string, Promise<Extracted>][] = [];
  for (const file of files) {
    const read = readFile(file, extract);
    // The caller gets the error when it awaits this file.
    read.catch(() => undefined);
    if (ahead.push([file, read]) > threads * 3) yield* ahead.splice(0, 1);
  }
  yield* ahead;
}

/** The text of a file. `warning` says which pages could not be read, if any. */
export async function readText(file: string): Promise<{ text: string; warning?: string }> {
  const { reading, pagesWithoutText: unread } = await readFile(file);
  const warning =
    unread.length > 0 ? `In ${nameOf(file)}, ${namePages(unread)} could not be read.` : undefined;
  return { text: reading.text, warning };
}
