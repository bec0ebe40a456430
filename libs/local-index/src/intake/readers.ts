import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pLimit, { type LimitFunction } from 'p-limit';
import { SPARING_FLAGS } from '#documents/files/compile-sparingly';
import type { OcrJob } from '#documents/files/ocr/job';
import { ReaderProcess } from '#documents/upload/reader-process';
import type { Settings } from '#platform/service/settings';
import { Unusable } from '../texts/keep.js';
import type { PreparedText } from '../texts/prepare.js';

export interface ReadJudgmentFile {
  text: PreparedText;
  pages: number;
  /** Which pages could not be read, and why. */
  notes: string[];
}

export interface ReaderTask extends Pick<OcrJob, 'name' | 'folder' | 'maxPages' | 'memoryMb' | 'ocrMs'> {
  bytes: Uint8Array;
}

/** A PDF engine never gives memory back, so a process that a large file has swollen is replaced. */
const MOST_KEPT_BYTES = 400 * 2 ** 20;
const IDLE_MS = 10_000;
const TUNING = {
  // A file's objects then die young, and no other core is free to collect them. V8 reads these only as it starts.
  execArgv: ['--min-semi-space-size=16', '--initial-old-space-size=128', '--single-threaded-gc'],
  v8Flags: [
    ...SPARING_FLAGS,
    // PDFium is built of very small functions. Node 22 inlines them by default, which saves an eighth of its time.
    '--experimental-wasm-inlining',
    // PDFium is called twice for each character, so its calls are worth compiling from the first.
    '--no-wasm-generic-wrapper',
  ],
  env: { MALLOC_ARENA_MAX: '2' },
  serialization: 'advanced' as const,
};

/** Each of these costs the reader its process. */
const FAULTS = {
  too_large: 'needs too much memory to read (VANI_DOCUMENT_READ_MB).',
  too_slow: 'took too long to read (VANI_DOCUMENT_READ_MS).',
  stopped: 'could not be read: it stopped the reader.',
};

/** Reads judgments in processes that hold no secret, so a file that crashes or hangs one spoils only itself. */
export class JudgmentReaders {
  private readonly limit: LimitFunction;
  private readonly all = new Set<ReaderProcess>();
  private readonly idle = new Map<ReaderProcess, NodeJS.Timeout>();

  constructor(
    private readonly settings: Settings,
    atOnce: number,
  ) {
    this.limit = pLimit(atOnce);
  }

  /** It throws `Unusable` for a fault of the file's. */
  read(bytes: Uint8Array, name: string): Promise<ReadJudgmentFile> {
    return this.limit(async () => {
      const reader = this.take();
      const outcome = await this.ask(reader, bytes, name);
      if (outcome.type in FAULTS || (outcome.rss ?? 0) > MOST_KEPT_BYTES) this.end(reader);
      else this.idle.set(reader, setTimeout(() => this.end(reader), IDLE_MS).unref());

      if (outcome.type !== 'read')
        throw new Unusable(outcome.type === 'refused' ? outcome.message : `${name} ${FAULTS[outcome.type]}`);
      if (outcome.result === 'disk_full') throw new Error(`The disk that holds ${tmpdir()} is full.`);
      return outcome.result;
    });
  }

  close(): void {
    this.limit.clearQueue();
    for (const reader of this.all) this.end(reader);
  }

  private take(): ReaderProcess {
    for (const [reader, timer] of this.idle) {
      clearTimeout(timer);
      this.idle.delete(reader);
      return reader;
    }
    const thread = new URL(import.meta.resolve('#programs/judgment-reader'));
    const folder = mkdtempSync(join(tmpdir(), 'vani-index-'));
    const reader = new ReaderProcess(thread, folder, this.settings.get('VANI_DOCUMENT_READ_MB'), TUNING);
    void reader.ended.then(() => this.end(reader));
    this.all.add(reader);
    return reader;
  }

  private ask(reader: ReaderProcess, bytes: Uint8Array, name: string) {
    const [readMs, ocrMs] = [this.settings.get('VANI_DOCUMENT_READ_MS'), this.settings.get('VANI_OCR_MS')];
    const maxPages = this.settings.get('VANI_MAX_DOCUMENT_PAGES');
    const memoryMb = this.settings.get('VANI_DOCUMENT_READ_MB');
    const task: ReaderTask = { bytes, name, folder: reader.folder, maxPages, memoryMb, ocrMs };
    return reader.ask<ReadJudgmentFile | 'disk_full'>(task, readMs);
  }

  private end(reader: ReaderProcess): void {
    if (!this.all.delete(reader)) return;
    clearTimeout(this.idle.get(reader));
    this.idle.delete(reader);
    reader.kill();
    rmSync(reader.folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
