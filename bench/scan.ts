import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { PDFDocument } from '@cantoo/pdf-lib';
import type { AuditRow } from '#contracts';
import { HAS_OCR, scanOf } from '../test/documents/files.js';
import { emptyHome, remove, runCli, startCli } from '../test/stack/index.js';
import type { Suite } from './figures.js';
import { timed } from './rig/timing.js';

const LINES = [
  'The tenant kept the godown locked for the whole of that year, and',
  'paid no rent for it. The landlord wrote twice and had no answer.',
  'It is submitted that the notice was good, and was duly served.',
];

/** A page of 27 lines, one of which cites an invented report that no other page does. */
function pageText(page: number): string {
  const prose = Array.from({ length: 13 }, (_, line) => LINES[(page + line) % LINES.length]);
  return [...prose, `Reliance is placed on (2011) 4 SCC ${100 + page} for this.`, ...prose].join('\n');
}

/** `vani audit` on a scan, through Tesseract and poppler themselves. */
export const benchScan: Suite = async ({ quick }) => {
  assert.ok(HAS_OCR, 'This suite needs tesseract-ocr and poppler-utils.');
  const pages = quick ? 6 : 600;
  const pdf = await PDFDocument.create();
  for (let page = 1; page <= pages; page++) {
    const sheet = pdf.addPage();
    sheet.drawImage(await pdf.embedPng(await scanOf(pageText(page))), sheet.getSize());
    await pdf.flush();
  }
  const home = emptyHome();
  const env = { VANI_HOME: home.root };
  try {
    const file = home.path('scan.pdf');
    await writeFile(file, await pdf.save());
    await startCli(['up'], { env }).until(/Vani is ready/);
    let rows: AuditRow[] = [];
    const audit = async () => {
      const { code, stdout, stderr } = await runCli(['audit', file, '--json'], { env });
      assert.equal(code, 0, stderr);
      const result = JSON.parse(stdout) as { rows: AuditRow[]; ocr_pages: number[] };
      assert.equal(result.ocr_pages.length, pages);
      ({ rows } = result);
    };
    const [first, again] = [await timed(audit), await timed(audit)];
    // OCR often loses the space in "4 SCC", which changes nothing that is read.
    const right = rows.filter(
      ({ text, page = 0 }) => text.replaceAll(' ', '') === `(2011)4SCC${100 + page}`,
    ).length;
    return [
      {
        name: `An audit of a ${pages}-page scan, on ${availableParallelism()} cores`,
        value: first / 1000,
        unit: 's',
      },
      { name: 'The same scan again', value: again / 1000, unit: 's' },
      { name: 'Citations read right, on their page', value: (100 * right) / pages, unit: '%', at_least: 95 },
    ];
  } finally {
    await runCli(['down'], { env });
    remove(home.root);
  }
};
