import { open, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PageSource, UploadProgress } from '#contracts';
import { extractPages, pageRanges, type FileFormat, type Unreadable } from '#files';
import { buildCard, indexPage, isGarbled } from '#record';
import { FILES, type ReaderMessage, type ReadingJob, type ReadPage } from './job.js';
import { Ocr } from './ocr.js';

type Report = (progress: UploadProgress) => void;

interface Page {
  source: PageSource;
  text: string;
}

interface Pages {
  ok: true;
  media_type: string;
  pages: Page[];
  notes: string[];
}

const MEDIA_TYPES: Record<FileFormat, string> = {
  pdf: 'application/pdf',
  word: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  text: 'text/plain; charset=utf-8',
};
/** By a picture's first byte. */
const PICTURES: Record<number, string> = {
  0x89: 'image/png',
  0xff: 'image/jpeg',
  0x49: 'image/tiff',
  0x4d: 'image/tiff',
};

const LONGEST_PAGE = 20_000;
const OPENING = 500;

/** Writes the pages file, and sums it up. */
export async function readUpload(job: ReadingJob, report: Report): Promise<ReaderMessage> {
  const read = await pagesOf(job, report);
  if (!read.ok) return { type: 'refused', cause: read.cause, message: read.message };
  const { media_type, pages, notes } = read;
  if (pages.length > job.maxPages) {
    const message = `${job.name} is too large: it makes ${pages.length} pages, and the limit is ${job.maxPages}.`;
    return { type: 'refused', cause: 'too_large', message };
  }
  // Postgres can store neither NUL nor half a surrogate pair.
  const texts = pages.map(({ text }) => text.toWellFormed().replaceAll('\0', '\uFFFD'));

  const file = await open(join(job.folder, FILES.pages), 'w');
  let passages = 0;
  for (const [index, { source }] of pages.entries()) {
    if (index % 50 === 0) report({ step: 'reading', done: index, total: pages.length });
    const text = texts[index] ?? '';
    const page: ReadPage = { page: index + 1, source, text, ...indexPage(text, texts[index + 1]) };
    passages += page.passages.length;
    await file.appendFile(`${JSON.stringify(page)}\n`);
  }
  await file.close();

  const from = (wanted: PageSource) =>
    pages.flatMap(({ source }, index) => (source === wanted ? index + 1 : []));
  const opening = (texts.find((text) => text.trim()) ?? '').replace(/\s+/g, ' ').slice(0, OPENING);
  return {
    type: 'read',
    reading: {
      media_type,
      pages: pages.length,
      ocr_pages: from('ocr'),
      unread_pages: from('unread'),
      passages,
      characters: texts.reduce((sum, text) => sum + text.length, 0),
      opening: opening.toWellFormed(),
      card: buildCard(texts),
      notes,
    },
  };
}

async function pagesOf(job: ReadingJob, report: Report): Promise<Pages | Unreadable> {
  const bytes = await readFile(join(job.folder, FILES.upload));
  const extracted = await extractPages(bytes, job.name, { maxBytes: Infinity, maxPages: job.maxPages });
  if (extracted.ok && extracted.format !== 'pdf') {
    const pages = extracted.pages.flatMap(inPages).map((text): Page => ({ source: 'text', text }));
    return { ok: true, media_type: MEDIA_TYPES[extracted.format], pages, notes: [] };
  }
  if (extracted.ok) {
    const bare = new Set(extracted.pagesWithoutText);
    const unreadable = extracted.pages.flatMap((text, index) =>
      bare.has(index + 1) || isGarbled(text) ? index + 1 : [],
    );
    return withOcr(job, extracted.pages, unreadable, report);
  }
  if (extracted.pageCount) {
    const blank = Array.from({ length: extracted.pageCount }, () => '');
    return withOcr(
      job,
      blank,
      blank.map((_, index) => index + 1),
      report,
    );
  }
  const picture = extracted.cause === 'scanned' && PICTURES[bytes[0] ?? 0];
  if (!picture) return extracted;

  const ocr = await Ocr.start(job, 'picture');
  report({ step: 'ocr', done: 0, total: 1 });
  const texts = await ocr.picture();
  const pages = texts.map((text): Page => ({ source: text ? 'ocr' : 'unread', text: text ?? '' }));
  return { ok: true, media_type: picture, pages, notes: notesOn(pages, ocr) };
}

async function withOcr(job: ReadingJob, texts: string[], scanned: number[], report: Report): Promise<Pages> {
  const pages = texts.map((text): Page => ({ source: 'text', text }));
  const read = { ok: true, media_type: MEDIA_TYPES.pdf, pages } as const;
  if (scanned.length === 0) return { ...read, notes: [] };
  const ocr = await Ocr.start(job, 'pdf');
  for (const [done, number] of scanned.entries()) {
    report({ step: 'ocr', done, total: scanned.length });
    const text = job.recognised[number] ?? (await ocr.pdfPage(number));
    // What little an unread page has, such as a stamp or a caption, can still be found.
    pages[number - 1] = text ? { source: 'ocr', text } : { source: 'unread', text: texts[number - 1] ?? '' };
  }
  return { ...read, notes: notesOn(pages, ocr) };
}

function notesOn(pages: Page[], ocr: Ocr): string[] {
  const unread = pages.flatMap(({ source }, index) => (source === 'unread' ? index + 1 : []));
  const which = `${unread.length === 1 ? 'Page' : 'Pages'} ${pageRanges(unread)}`;
  return [
    ...(unread.length > 0
      ? [`${which} could not be read, so every search will count that as a gap. ${ocr.whyUnread()}`]
      : []),
    ...(ocr.lacksHindi ? ['Tesseract has no Hindi data (tesseract-ocr-hin), so only English was read.'] : []),
  ];
}

/** A Word or text file may have no page breaks at all. A long run is parted between paragraphs. */
function inPages(text: string): string[] {
  const pages: string[] = [];
  let start = 0;
  while (text.length - start > LONGEST_PAGE) {
    const most = text.slice(start, start + LONGEST_PAGE);
    const gap = ['\n\n', '\n', ' '].map((mark) => most.lastIndexOf(mark)).find((at) => at > LONGEST_PAGE / 2);
    pages.push(most.slice(0, gap));
    start += gap ?? LONGEST_PAGE;
  }
  return [...pages, text.slice(start)];
}
