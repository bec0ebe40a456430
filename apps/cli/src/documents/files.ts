import { readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';

export interface LocalFile {
  /** `-` is stdin. */
  path: string;
  /** What the matter will call it. */
  name: string;
}

/** What systems and editors leave in a folder. */
export const CLUTTER = /^(?:\.|~\$|thumbs\.db$|desktop\.ini$|__macosx$)/i;

/** A file, or all that are in a folder, each named by its path within it. Links to folders are not followed. */
export async function filesAt(path: string, within = ''): Promise<LocalFile[]> {
  if (path === '-') return [{ path, name: 'stdin' }];
  // An unreadable path is returned as a file, so that the upload reports it with its cause.
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [{ path, name: within || basename(path) }];
  const files: LocalFile[] = [];
  for (const entry of entries.sort((a, b) => a.name.localeCompare(b.name, 'en', { numeric: true }))) {
    if (CLUTTER.test(entry.name)) continue;
    const file = { path: join(path, entry.name), name: within ? `${within}/${entry.name}` : entry.name };
    files.push(...(entry.isDirectory() ? await filesAt(file.path, file.name) : [file]));
  }
  return files;
}
