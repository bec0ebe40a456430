import { gzipSync } from 'node:zlib';
import type { Judgment as FullJudgment } from '#case-law';
import type { Sql } from '#platform/database';
import type { Judgment } from '../judgment.js';
import type { ListedRow, ReportPlace } from '../rows.js';
import { findExported, type Exported, type Years } from './transfer.repository.js';

export const EXPORT_FORMAT = 1;

export interface Counts {
  titles: number;
  texts: number;
}

/** An export is gzipped lines of JSON, in this order. */
export type ExportLine =
  | { vani_index: number }
  | { titles: ListedRow[] }
  | { record: Judgment; reports: ReportPlace[]; text: FullJudgment }
  | { end: Counts };

const BATCH = { titles: 1000, texts: 20 };

// The end of a line is a gzip member of its own, so no line is complete until its checksum has been checked.
const LINE_END = gzipSync('\n');
const line = (value: ExportLine) => Buffer.concat([gzipSync(JSON.stringify(value)), LINE_END]);

function rowsOf({ title, court, decided, citations, reports }: Exported): ListedRow[] {
  const row = { title, court, date: decided ?? '', citations };
  return reports.length > 0 ? reports.map(({ year, path }) => ({ ...row, year, path })) : [row];
}

async function* batches(sql: Sql, years: Years, of: keyof Counts): AsyncGenerator<Exported[]> {
  for (let after = 0; ;) {
    const batch = await findExported(sql, years, of === 'texts', after, BATCH[of]);
    const last = batch.at(-1);
    if (!last) return;
    yield batch;
    after = last.id;
  }
}

/** The bytes of an export. `counts` rises as they are given. A text goes out as it is stored, already gzipped. */
export async function* exportIndex(sql: Sql, years: Years, counts: Counts): AsyncGenerator<Buffer> {
  yield line({ vani_index: EXPORT_FORMAT });
  for await (const batch of batches(sql, years, 'titles')) {
    counts.titles += batch.length;
    yield line({ titles: batch.flatMap(rowsOf) });
  }
  for await (const batch of batches(sql, years, 'texts')) {
    for (const { title, court, decided, citations, reports, body } of batch) {
      if (!body) continue;
      const held = reports.filter((each) => each.held).map(({ year, path }) => ({ year, path }));
      const record = { title, court, decided, citations };
      const opening = JSON.stringify({ record, reports: held }).slice(0, -1);
      counts.texts++;
      yield Buffer.concat([gzipSync(`${opening},"text":`), body, gzipSync('}'), LINE_END]);
    }
  }
  yield line({ end: counts });
}
