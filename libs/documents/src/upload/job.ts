import type { MatterDocument, UploadProgress } from '#contracts';
import type { UnreadableCause } from '../files.js';
import { UPLOAD, type OcrJob } from '../files/ocr/job.js';
import type { Card, PageIndex } from '../index.js';
import type { StoredPage } from '../pages/stored-pages.js';

/** The files in an upload's folder. Pages go by file, so that the broker never holds them all. */
export const FILES = { upload: UPLOAD, pages: 'pages.jsonl' } as const;

/** What any job needs that runs in a process of its own. */
export type IsolatedJob = Pick<OcrJob, 'folder' | 'name' | 'memoryMb'> & Partial<Pick<OcrJob, 'ocrMs'>>;

/** A line of the pages file. */
export interface ReadPage extends StoredPage, PageIndex {
  page: number;
  ocr_words?: string;
}

export interface FileSummary extends Pick<
  MatterDocument,
  'media_type' | 'pages' | 'ocr_pages' | 'unread_pages'
> {
  passages: number;
  characters: number;
  opening: string;
  /** A file that is only audited has none. */
  card?: Card;
  notes: string[];
}

/** How a job ended. `rss` is the memory that its process then held, in bytes. */
export type Outcome<Result> = { rss?: number } & (
  | { type: 'read'; result: Result }
  | { type: 'refused'; cause: UnreadableCause; message: string }
  | { type: 'too_large' | 'too_slow' | 'stopped'; cause?: unknown }
);

export type ReaderMessage<Result = unknown> =
  Outcome<Result> | { type: 'progress'; progress: UploadProgress };
