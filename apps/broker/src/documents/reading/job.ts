import type { PageSource, UploadProgress } from '#contracts';
import type { UnreadableCause } from '#files';
import type { Card, PageIndex } from '#record';

/** The files in an upload's folder. Pages go by file, so that the broker never holds them all. */
export const FILES = { upload: 'upload', pages: 'pages.jsonl' } as const;

export interface ReadingJob {
  folder: string;
  name: string;
  maxPages: number;
  memoryMb: number;
  ocrMs: number;
  /** By page, what OCR read when this file was added before. */
  recognised: Record<number, string>;
}

/** A line of the pages file. */
export interface ReadPage extends PageIndex {
  page: number;
  source: PageSource;
  text: string;
}

export interface Reading {
  media_type: string;
  pages: number;
  ocr_pages: number[];
  unread_pages: number[];
  passages: number;
  characters: number;
  opening: string;
  card: Card;
  notes: string[];
}

export type ReaderMessage =
  | ({ type: 'progress' } & UploadProgress)
  | { type: 'read'; reading: Reading }
  | { type: 'refused'; cause: UnreadableCause; message: string };
