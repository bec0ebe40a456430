import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { parse } from 'csv-parse/sync';

/** The rows of a table that comes with Vani. The package's `imports` finds its folder from both source and dist. */
export function readTable<Row>(name: string, folder = '#statute-tables'): Row[] {
  const path = createRequire(import.meta.url).resolve(`${folder}/${name}.csv`);
  return parse<Row>(readFileSync(path), { columns: true, bom: true, trim: true, skip_empty_lines: true });
}
