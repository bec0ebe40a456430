import { createReadStream } from 'node:fs';
import { isParquet, readCsvRows, readParquetRows, UnreadableIndexFile, type PlacedRow } from '#local-index';

const MOST_MB = 128;
const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'It is a folder. Name the files in it.',
  EACCES: 'You may not read it.',
};

/** `-` is stdin. */
export async function readIndexFile(path: string): Promise<PlacedRow[]> {
  const bytes = await bytesOf(path === '-' ? process.stdin : createReadStream(path));
  if (bytes.length === 0) throw new UnreadableIndexFile('It is empty.');
  if (bytes.toString('latin1', 0, 4) === 'PK\x03\x04')
    throw new UnreadableIndexFile('It is a workbook or an archive. Save it as "CSV UTF-8".');
  const rows = await (isParquet(bytes) ? readParquetRows(bytes) : readCsvRows(bytes));
  if (rows.length === 0) throw new UnreadableIndexFile('It has a header and no rows.');
  return rows;
}

async function bytesOf(stream: AsyncIterable<Buffer>): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of stream) {
      size += chunk.length;
      if (size > MOST_MB * 2 ** 20) throw new UnreadableIndexFile(`It is over ${MOST_MB} MB. Split it.`);
      chunks.push(chunk);
    }
  } catch (error) {
    const cause = CAUSES[(error as NodeJS.ErrnoException).code ?? ''];
    throw cause ? new UnreadableIndexFile(cause) : error;
  }
  return Buffer.concat(chunks);
}
