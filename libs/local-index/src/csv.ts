import type { IndexRow } from '#contracts';
import { columnsOf, NO_HEADER, UnreadableIndexFile, type Columns } from './columns.js';

/** A row, with where to find it in its file. */
export interface PlacedRow extends IndexRow {
  place?: string;
  /** Why the file's own form makes the row unsafe to read. */
  fault?: string;
}

const DELIMITERS = [',', ';', '\t', '|'];
/** Room for a title and notes above the header. */
const HEADER_WITHIN = 30;

/** Takes whichever delimiter shows a header, and passes over what stands above that. */
export async function readCsvRows(bytes: Uint8Array): Promise<PlacedRow[]> {
  const { CsvError, parse } = await import('csv-parse/sync');
  const read = (delimiter: string, to?: number) => {
    const records: { cells: string[]; line: number }[] = [];
    parse(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength), {
      delimiter,
      to,
      record_delimiter: ['\r\n', '\n', '\r'],
      bom: true,
      ltrim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_error: to !== undefined,
      skip_records_with_empty_values: true,
      on_record: (cells: string[], { lines }) => void records.push({ cells, line: lines }),
    });
    return records;
  };

  for (const delimiter of DELIMITERS) {
    const opening = read(delimiter, HEADER_WITHIN);
    const at = opening.findIndex(({ cells }) => columnsOf(cells));
    const header = opening[at]?.cells;
    const columns = header && columnsOf(header);
    if (!columns) continue;
    try {
      return read(delimiter)
        .slice(at + 1)
        .filter(({ cells }) => cells.join() !== header.join())
        .map(({ cells, line }) => placed(columns, header.length, cells, line));
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      throw new UnreadableIndexFile('A quotation mark opens a cell and is never closed.', { cause: error });
    }
  }
  throw new UnreadableIndexFile(NO_HEADER);
}

function placed(columns: Columns, width: number, cells: string[], line: number): PlacedRow {
  const spills = cells.slice(width).some((cell) => cell.trim() !== '');
  const fault = spills
    ? 'more cells than the header has; put quotation marks around a cell with a comma'
    : undefined;
  return { ...columns.rowOf(cells), place: `line ${line}`, fault };
}
