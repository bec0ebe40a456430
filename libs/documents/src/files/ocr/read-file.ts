import { readFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pLimit from 'p-limit';
import type { PageSource, UploadProgress } from '#contracts';
import { withOcr } from '../../layout/ocr.js';
import type { Reading } from '../../layout/reading.js';
import { isWithin, namePages, readPageRanges } from '../../pages/page-ranges.js';
import { extract, Refusal, refuseMorePages, type Extracted, type FileFormat } from '../../files.js';
import { UPLOAD, type OcrJob } from './job.js';
import { Ocr, type Image } from './tesseract.js';
import { picturePages, pictureType } from './pictures.js';

export type Report = (progress: UploadProgress) => void;

export interface ReadFile {
  media_type: string;
  reading: Reading;
  /** `sources[0]` is for page 1. */
  sources: PageSource[];
  /** By page, what OCR read in each of its images, parted by form feeds. It is empty for one that failed. */
  recognised: Record<number, string>;
  notes: string[];
}

/** A file as it reads without OCR. */
interface Typed extends Pick<ReadFile, 'media_type' | 'reading'> {
  pageCount: number;
  unread: number[];
  images: Image[];
}

const MEDIA_TYPES: Record<FileFormat, string> = {
  pdf: 'application/pdf',
  word: 'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  text: 'text/plain; charset=utf-8',
};
/** These are read whatever pages were asked for, since the cause title's names must be protected. */
const OPENING_PAGES = 5;

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index + 1);

/** Reads the upload, with OCR for each page that has no text of its own. It may throw a `Refusal`. */
export async function readFileWithOcr(job: OcrJob, report: Report): Promise<ReadFile> {
  const typed = await readTyped(job);
  const { media_type, pageCount, unread } = typed;
  const ranges = job.pages === undefined ? undefined : readPageRanges(job.pages);
  const isAsked = (page: number) => !ranges || isWithin(ranges, page);
  const byPage = new Map(unread.map((page) => [page, [] as (Image & { tsv?: string })[]]));
  for (const image of typed.images) {
    const onPage = byPage.get(image.page);
    onPage?.push({ ...image, tsv: job.recognised[image.page]?.split('\f')[onPage.length] });
  }
  const images = [...byPage.values()].flat();
  const wanted = images.filter(({ page, tsv }) => !tsv && (isAsked(page) || page <= OPENING_PAGES));
  const ocr = wanted.length > 0 ? await Ocr.start(job, media_type === MEDIA_TYPES.pdf) : undefined;
  if (ocr) {
    let done = 0;
    report({ step: 'ocr', done, total: wanted.length });
    await pLimit(job.ocrAtOnce ?? availableParallelism()).map(wanted, async (image) => {
      image.tsv = await ocr.read(image);
      report({ step: 'ocr', done: ++done, total: wanted.length });
    });
  }

  const sources = upTo(pageCount).map((): PageSource => 'text');
  const recognised: Record<number, string> = {};
  for (const [page, onPage] of byPage) {
    sources[page - 1] = onPage.length > 0 && onPage.every(({ tsv }) => tsv) ? 'ocr' : 'unread';
    if (onPage.some(({ tsv }) => tsv)) recognised[page] = onPage.map(({ tsv = '' }) => tsv).join('\f');
  }
  const results = images.flatMap(({ page, at, tsv }) => (tsv ? { page, at, tsv } : []));
  const reading = results.length > 0 ? withOcr(typed.reading, results) : typed.reading;
  const left = [...byPage.keys()].filter((page) => sources[page - 1] === 'unread' && isAsked(page));
  return { media_type, reading, sources, recognised, notes: notesOn(left, ocr, job) };
}

function typedOf({ format, pages, reading, pagesWithoutText: unread, pictures }: Extracted): Typed {
  const images =
    format === 'pdf'
      ? unread.map((page) => pictures.find((each) => each.page === page) ?? { page })
      : pictures;
  return { media_type: MEDIA_TYPES[format], pageCount: pages.length, reading, unread, images };
}

async function readTyped({ folder, name, maxPages }: OcrJob): Promise<Typed> {
  const bytes = await readFile(join(folder, UPLOAD));
  return extract(bytes, name, maxPages).then(typedOf, (error: unknown) => {
    const picture = pictureType(bytes);
    const pageCount = error instanceof Refusal && (picture ? picturePages(bytes) : error.pageCount);
    if (!pageCount) throw error;
    refuseMorePages(pageCount, maxPages);
    const unread = upTo(pageCount);
    const reading = { text: '\f'.repeat(pageCount - 1), blocks: [], marks: [] };
    const images = unread.map((page) => ({ page }));
    return { media_type: picture ?? MEDIA_TYPES.pdf, pageCount, reading, unread, images };
  });
}

function notesOn(unread: number[], ocr: Ocr | undefined, { auditOnly }: OcrJob): string[] {
  const gap = auditOnly ? '' : ', so every search will count that as a gap';
  const which = namePages(unread).replace('p', 'P');
  return [
    ...(unread.length > 0
      ? [`${which} could not be read${gap}. ${ocr?.whyUnread() ?? 'Its picture is not in the file.'}`]
      : []),
    ...(ocr?.lacksHindi
      ? ['Tesseract has no Hindi data (tesseract-ocr-hin), so only English was read.']
      : []),
  ];
}
