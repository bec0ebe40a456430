import { createReadStream } from 'node:fs';
import type { Readable } from 'node:stream';
import {
  isGzip,
  isParquet,
  readCsvRows,
  readParquetRows,
  UnreadableIndexFile,
  type PlacedRow,
} from '#local-index';
import { readUpTo } from '#platform/read-up-to';
import { peek } from './judgment-files.js';

const MOST_MB = 128;
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it.',
  EACCES: 'You may not read it.',
};

/** A table's rows, or an export, which is too large to read at once. `-` is stdin. */
export async function readIndexFile(path: string): Promise<PlacedRow[] | Readable> {
  const { head, stream } = await peek(path === '-' ? process.stdin : createReadStream(path)).catch(
    (error: NodeJS.ErrnoException) => {
      const cause = CAUSES[error.code ?? ''];
      throw cause ? new UnreadableIndexFile(cause) : error;
    },
  );
  if (isGzip(head)) return stream;
  const bytes = await readUpTo(stream, MOST_MB * 2 ** 20);
  if (!bytes) throw new UnreadableIndexFile(`It is over ${MOST_MB} MB. Split it.`);
  if (bytes.length === 0) throw new UnreadableIndexFile('It is empty.');
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new UnreadableIndexFile('It is a workbook or an archive. Save it as "CSV UTF-8".');
  if (bytes.toString('latin1', 0, 5) === '%PDF-')
    throw new UnreadableIndexFile('It is a PDF. For a judgment, use `vani index add`.');
  const rows = await (isParquet(bytes) ? readParquetRows(bytes) : readCsvRows(bytes));
  if (rows.length === 0) throw new UnreadableIndexFile('It has a header and no rows.');
  return rows;
}
