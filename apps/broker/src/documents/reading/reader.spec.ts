import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, expect, test, vi } from 'vitest';
import { HAS_HINDI_OCR, pdfOf } from '../../../../../test/documents/files.js';
import { inFolder } from '../upload/spool.js';

// The reader starts its process from the built files.
const { readInProcess } = await import('../../../../../dist/apps/broker/src/documents/reading/reader.js');

function read(bytes, { readMs = 50_000, ...job } = {}) {
  return inFolder(async (folder) => {
    await writeFile(join(folder, 'upload'), bytes);
    const defaults = { folder, name: 'file', maxPages: 10, memoryMb: 1024, ocrMs: 50_000, recognised: {} };
    return readInProcess({ ...defaults, ...job }, readMs, {
      signal: new AbortController().signal,
      progress() {},
    });
  });
}

afterEach(() => vi.unstubAllEnvs());

test('a file that outlasts the time cap is refused by name', async () => {
  await expect(read('text', { readMs: 1 })).rejects.toThrow(/file took too long to read/);
});

test('a file that outgrows the memory cap is refused by name', async () => {
  await expect(read('word '.repeat(30_000), { memoryMb: 30 })).rejects.toThrow(/file needs more than 30 MB/);
});

test('without Tesseract, a page with no text is unread, and counsel is told what to install', async () => {
  vi.stubEnv('PATH', '/nowhere');
  expect(await read(await pdfOf('Typed.', ''))).toMatchObject({
    unread_pages: [2],
    notes: [expect.stringMatching(/Page 2 could not be read.*install tesseract-ocr/)],
  });
});

test('text with no page breaks is parted between paragraphs, and none of it is lost', async () => {
  const text = 'The claim is denied.\n\n'.repeat(2000);
  expect(await read(text)).toMatchObject({ pages: 3, characters: text.length });
});

test.skipIf(!HAS_HINDI_OCR)('a scanned Hindi notice is read, marked as OCR, and gets its card', async () => {
  expect(await read(await readFile('test/documents/hindi-notice.tif'))).toMatchObject({
    ocr_pages: [1],
    opening: expect.stringContaining('किरायेदार ने दिनांक 12.03.2021 को गोदाम खाली कर दिया'),
    card: { kind: { text: 'Legal notice' }, amounts: [{ text: '₹18,000' }] },
  });
});
