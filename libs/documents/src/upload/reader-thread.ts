import { open } from 'node:fs/promises';
import { join } from 'node:path';
import type { PageSource } from '#contracts';
import type { OcrJob } from '../files/ocr/job.js';
import { readFileWithOcr } from '../files/ocr/read-file.js';
import { Refusal } from '../files/unreadable.js';
import type { PageIndex } from '../index.js';
import { cutIntoPages } from '../pages/stored-pages.js';
import { FILES, type FileSummary, type ReadPage } from './job.js';
import { serve } from './serve.js';

const OPENING = 500;
/** A page may hold only a footnote's overflow or a picture, and the sentence goes on after it. */
const PAGES_AHEAD = 2;
const NO_INDEX: PageIndex = { folded: '', next_opening: '', passages: [] };

// Writes the pages file, and sums it up.
serve(async (job: OcrJob, report): Promise<FileSummary> => {
  const { media_type, reading, sources, recognised, notes } = await readFileWithOcr(job, report);
  const pages = cutIntoPages(reading, sources);
  if (pages.length > job.maxPages)
    throw new Refusal(
      'too_large',
      `is too large: it makes ${pages.length} pages, and the limit is ${job.maxPages}.`,
    );

  // These are slow to load, and a file that is only audited needs neither.
  const [documents, citations] = job.auditOnly
    ? []
    : await Promise.all([import('../index.js'), import('#case-law')]);
  const file = await open(join(job.folder, FILES.pages), 'w');
  const printed = new Set<string>();
  let passages = 0;
  for (const [at, stored] of pages.entries()) {
    if (at % 50 === 0) report({ step: 'reading', done: at, total: pages.length });
    const ahead = pages.slice(at + 1, at + 1 + PAGES_AHEAD);
    const gap = ahead.findIndex(({ source }) => source === 'unread');
    const index = documents?.indexPage(stored, gap < 0 ? ahead : ahead.slice(0, gap), printed) ?? NO_INDEX;
    const page: ReadPage = { page: at + 1, ...stored, ...index, ocr_words: recognised[stored.layout.page] };
    passages += page.passages.length;
    await file.appendFile(`${JSON.stringify(page)}\n`);
  }
  await file.close();

  const from = (wanted: PageSource) => pages.flatMap(({ source }, at) => (source === wanted ? at + 1 : []));
  const opening = (pages.find(({ text }) => text.trim())?.text ?? '').replace(/\s+/g, ' ').slice(0, OPENING);
  return {
    media_type,
    pages: pages.length,
    ocr_pages: from('ocr'),
    unread_pages: from('unread'),
    passages,
    characters: pages.reduce((sum, { text }) => sum + text.length, 0),
    opening: opening.toWellFormed(),
    card: citations && documents?.buildCard(pages, citations.readAuthorities(reading)),
    notes,
  };
});
