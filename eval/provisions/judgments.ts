import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { extract } from 'tar-stream';
import { extractPages } from '#documents/files';
import { auditProvisions } from '#statutes';
import type { Figure } from '../figure.js';
import { partOf } from './parts.js';

const [ROWS_FOR_EACH_DISCREPANCY, ROWS_FOR_EACH_DOUBTED_PART] = [200, 100];

type Files = AsyncGenerator<[name: string, bytes: Buffer]>;

async function* pdfsIn(folder: string): Files {
  for (const path of await readdir(folder, { recursive: true }))
    if (path.endsWith('.pdf')) yield [basename(path), await readFile(join(folder, path))];
}

export async function* textsIn(archive: string): Files {
  const entries = extract();
  createReadStream(archive).pipe(createGunzip()).pipe(entries);
  for await (const entry of entries) {
    const bytes = await buffer(entry);
    if (entry.header.name.endsWith('.txt')) yield [basename(entry.header.name), bytes];
  }
}

const rare = (name: string, misses: string[], rows: number, oneIn: number, more = ''): Figure => ({
  name,
  value: `${misses.length} of ${rows} rows${more}`,
  target: `under 1 in ${oneIn}`,
  met: misses.length * oneIn < rows,
  misses,
});

/** Every flag counts as false, though a judgment has misprints too. So each figure is an upper bound. */
async function figuresOf(kind: string, files: Files, part: number): Promise<Figure[]> {
  const [misses, doubted]: [string[], string[]] = [[], []];
  let [read, rows, withPart, unchecked] = [0, 0, 0, 0];
  for await (const [name, bytes] of files) {
    if (partOf(name) !== part) continue;
    const file = await extractPages(bytes, name);
    if (!file.ok) throw new Error(file.message);
    const provisions = auditProvisions(file.reading);
    [read, rows] = [read + 1, rows + provisions.length];
    for (const { attention, finding, section, act, reason = '', start = 0, end = 0 } of provisions) {
      const words = file.reading.text.slice(Math.max(0, start - 80), end + 80).replace(/\s+/g, ' ');
      if (attention === 'DISCREPANCY') misses.push(`${name}: ${finding}, ${section} ${act}: ${words}`);
      if (act && section.includes('(')) withPart++;
      if (reason.includes('no table of its parts')) unchecked++;
      if (reason.startsWith('In Vani’s copy')) doubted.push(`${name}: ${section} ${act}: ${words}`);
    }
  }
  const parts = `, of which ${withPart} cite a part, ${unchecked} with no table of it`;
  return [
    rare(`part ${part}, discrepancies in ${read} ${kind}`, misses, rows, ROWS_FOR_EACH_DISCREPANCY),
    rare(`part ${part}, sub-sections doubted in them`, doubted, rows, ROWS_FOR_EACH_DOUBTED_PART, parts),
  ];
}

export async function judgmentFigures(dataDir: string, part: number): Promise<Figure[]> {
  const folder = join(dataDir, 'supreme-court');
  return [
    ...(await figuresOf('PDFs', pdfsIn(folder), part)),
    ...(await figuresOf('texts of reports', textsIn(join(folder, 'report-texts.tar.gz')), part)),
  ];
}
