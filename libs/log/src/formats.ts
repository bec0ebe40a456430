import { stringify } from 'csv-stringify/sync';
import type { LogFormat } from '#contracts';

/** Writes one page of an export. `columns` are those that each row has. */
type Writer = (rows: object[], columns: string[], isFirst: boolean) => string;

const CSV = {
  escape_formulas: true,
  record_delimiter: 'windows',
  quoted_match: /[\r\n]/,
  cast: { date: (date: Date) => date.toISOString(), boolean: String },
} as const;

export const WRITERS: Readonly<Record<LogFormat, Writer>> = {
  // Without the byte-order mark, Excel reads UTF-8 as the local code page.
  csv: (rows, columns, isFirst) => stringify(rows, { ...CSV, columns, header: isFirst, bom: isFirst }),
  jsonl: (rows) => rows.map((row) => `${JSON.stringify(row)}\n`).join(''),
};
