import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { degrees, PDFDocument } from '@cantoo/pdf-lib';
import { HAS_OCR, pdfOf } from '../../../../../test/documents/files.js';
import { extractPages } from '../../files.js';
import { inFolder } from '../../upload/spool.js';
import { readFileWithOcr } from './read-file.js';

const ABOVE = 'The letter on which the appellant relies was in these words († marks a blot):';
const BELOW = 'Nothing in that letter amounts to an admission of the debt.';
const NEXT = 'The appeal is dismissed.';
const PASTED =
  'We acknowledge that the goods were delivered on Monday.\nThe balance will be paid when the accounts are settled.';

/** A page with typed lines above and below a picture of `text`, which is `high` points high. */
async function pageWith(text, high, typedOver) {
  const crop = ['-y', '150', '-H', `${high * 2}`];
  const picture = execFileSync('pdftoppm', ['-png', '-gray', '-r', '144', ...crop, '-'], {
    input: await pdfOf(text),
  });
  const pdf = await PDFDocument.create();
  const page = pdf.addPage();
  page.drawText(ABOVE, { x: 50, y: 700, size: 12 });
  page.drawImage(await pdf.embedPng(picture), { x: 0, y: 617 - high, width: 595, height: high });
  if (typedOver) page.drawText(typedOver, { x: 50, y: 600, size: 14 });
  page.drawText(BELOW, { x: 50, y: 480, size: 12 });
  pdf.addPage().drawText(NEXT, { x: 50, y: 600, size: 12 });
  return pdf.save();
}

const withOcr = HAS_OCR ? test : test.skip;

withOcr('a shadow behind a typed line needs no OCR, and a line that is only a picture does', async () => {
  const [line] = PASTED.split('\n');
  const unread = async (typed) =>
    (await extractPages(await pageWith(line, 24, typed), 'a.pdf')).pagesWithoutText;
  expect(await unread(line)).toEqual([]);
  expect(await unread('We')).toEqual([1]);
});

withOcr(
  'a picture between typed lines is read in its place, and the typed words stay as they are',
  async () => {
    const { reading, sources } = await inFolder(async (folder) => {
      await writeFile(join(folder, 'upload'), await pageWith(PASTED, 80));
      const job = { folder, name: 'a.pdf', maxPages: 2, memoryMb: 1024, ocrMs: 50_000, recognised: {} };
      return readFileWithOcr(job, () => {});
    });
    const said = reading.blocks.map(({ start, end }) => reading.text.slice(start, end)).join(' ');
    expect(said.replace(/\s+/g, ' ')).toBe([ABOVE, ...PASTED.split('\n'), BELOW, NEXT].join(' '));
    expect(sources).toEqual(['ocr', 'text']);
  },
);

withOcr('a scan that is upside down is turned over, and such a picture is unread', async () => {
  const typed = await PDFDocument.load(await pdfOf([PASTED, BELOW, NEXT].join('\n')));
  typed.getPage(0).setRotation(degrees(180));
  const picture = execFileSync('pdftoppm', ['-png', '-gray', '-r', '200', '-'], {
    input: await typed.save(),
  });
  const scan = await PDFDocument.create();
  scan.addPage().drawImage(await scan.embedPng(picture), { x: 0, y: 0, width: 595, height: 842 });
  const read = (name, bytes) =>
    inFolder(async (folder) => {
      await writeFile(join(folder, 'upload'), bytes);
      const job = { folder, name, maxPages: 2, memoryMb: 1024, ocrMs: 50_000, recognised: {} };
      return readFileWithOcr(job, () => {});
    });
  expect((await read('a.pdf', await scan.save())).reading.text).toContain(BELOW);
  expect((await read('a.png', picture)).sources).toEqual(['unread']);
});
