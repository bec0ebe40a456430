import type { IndexRow } from '#contracts';
import { columnsOf, NO_HEADER, UnreadableIndexFile } from './columns.js';

export function isParquet(bytes: Uint8Array): boolean {
  return Buffer.from(bytes.subarray(0, 4)).toString() === 'PAR1';
}

/** Decodes only the columns that the index keeps: the open index's files are mostly HTML. */
export async function readParquetRows(bytes: Uint8Array): Promise<IndexRow[]> {
  const { parquetMetadataAsync, parquetReadObjects, parquetSchema } = await import('hyparquet');
  const file = {
    byteLength: bytes.byteLength,
    slice: (start: number, end?: number) => new Uint8Array(bytes.subarray(start, end)).buffer,
  };
  const damaged = (cause: unknown) => {
    throw new UnreadableIndexFile('It is damaged or cut short, or uses a compression other than Snappy.', {
      cause,
    });
  };
  const metadata = await parquetMetadataAsync(file).catch(damaged);
  const names = parquetSchema(metadata).children.map(({ element }) => element.name);
  const columns = columnsOf(names);
  if (!columns) throw new UnreadableIndexFile(NO_HEADER);

  const wanted = names.filter((_, at) => columns.used.includes(at));
  const records = await parquetReadObjects({ file, metadata, columns: wanted }).catch(damaged);
  return records.map((record) => columns.rowOf(names.map((name) => textOf(record[name]))));
}

function textOf(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? '';
  return typeof value === 'string' ? value : Array.isArray(value) ? value.map(textOf).join('; ') : '';
}
