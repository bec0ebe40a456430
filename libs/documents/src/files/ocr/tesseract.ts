import { execFile } from 'node:child_process';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { isGarbled, type Picture } from '../../files.js';
import type { Band } from '../pdf/ink.js';
import { UPLOAD, type OcrJob } from './job.js';
import { picturePages, pictureType } from './pictures.js';

const LANGUAGES = ['eng', 'hin'];
/** About 250 dots an inch on A4, and a bound on memory whatever size the page claims to be. */
const LONGEST_SIDE = 3000;
/** Out of 100. Handwriting and photographs come out below it, as words that are not there. */
const LEAST_CONFIDENCE = 50;
/** Print that is upside down comes out at about 50, as nonsense. Below this, the way up is checked. */
const SURE_CONFIDENCE = 70;
const MOST_OUTPUT_BYTES = 2 ** 24;

const dots = (share: number): string => `${Math.ceil(share * LONGEST_SIDE)}`;
const cropTo = ({ top, foot }: Band): string[] => ['-cropbox', '-y', dots(top), '-H', dots(foot - top)];

/** Tesseract takes a file that is no picture for a list of other files to open, so it is given none. */
async function savePicture(path: string, bytes: Uint8Array): Promise<boolean> {
  const isPicture = pictureType(bytes) !== undefined && picturePages(bytes) === 1;
  if (isPicture) await writeFile(path, bytes);
  return isPicture;
}

/** A drawn page is three lines of header and then a byte for each dot, so reversing the dots turns it. */
async function turnOver(path: string): Promise<void> {
  const bytes = await readFile(path);
  const header = bytes.toString('latin1', 0, 64).split('\n', 3).join('\n');
  bytes.subarray(header.length + 1).reverse();
  await writeFile(path, bytes);
}

/** Something for OCR to read: a picture at a place in the text, or a whole page. */
export type Image = Picture | { page: number; at?: undefined };

/** Tesseract, with poppler to draw a PDF's pages. */
export class Ocr {
  private languages: string[] = [];
  private obstacle?: string;
  private timedOut = false;
  private pictures = 0;

  private constructor(
    private readonly job: OcrJob,
    private readonly isPdf: boolean,
  ) {}

  static async start(job: OcrJob, isPdf: boolean): Promise<Ocr> {
    const ocr = new Ocr(job, isPdf);
    ocr.obstacle = job.ocrMs === 0 ? 'OCR is turned off (VANI_OCR_MS).' : undefined;
    const installed = (await ocr.run('tesseract', '--list-langs'))?.split(/\s+/) ?? [];
    ocr.languages = LANGUAGES.filter((language) => installed.includes(language));
    if (ocr.languages.length === 0 || (isPdf && (await ocr.run('pdftoppm', '-v')) === undefined))
      ocr.obstacle ??=
        'For OCR, install tesseract-ocr, tesseract-ocr-hin and poppler-utils, then send the file again.';
    return ocr;
  }

  get lacksHindi(): boolean {
    return !this.obstacle && !this.languages.includes('hin');
  }

  whyUnread(): string {
    if (this.timedOut)
      return 'OCR ran out of time on a page (VANI_OCR_MS). Send the file again to try it once more.';
    return (
      this.obstacle ??
      'OCR found no clear print there: it may be handwriting, a photograph, a broken font or upside down.'
    );
  }

  /** An image's words as Tesseract's TSV, or undefined if it could not be read. Many may run at once. */
  async read(image: Image): Promise<string | undefined> {
    const { page } = image;
    // A TIFF can have many pages.
    if (!this.isPdf && !('bytes' in image))
      return this.recognise(UPLOAD, ['-c', `tessedit_page_number=${page - 1}`]);
    const name = 'bytes' in image ? `picture-${this.pictures++}` : `page-${page}.pgm`;
    const path = join(this.job.folder, name);
    try {
      const isMade = await ('bytes' in image ? savePicture(path, image.bytes) : this.draw(image));
      return isMade ? await this.recognise(name, [], !('bytes' in image)) : undefined;
    } finally {
      // A drawn page takes 6 MB, so each is removed as soon as it is read.
      await rm(path, { force: true });
    }
  }

  private async draw({ page, band }: { page: number; band?: Band }): Promise<boolean> {
    const only = ['-f', `${page}`, '-l', `${page}`, '-singlefile', ...(band ? cropTo(band) : [])];
    const look = ['-gray', '-scale-to', `${LONGEST_SIDE}`];
    return (await this.run('pdftoppm', ...only, ...look, UPLOAD, `page-${page}`)) !== undefined;
  }

  private async recognise(image: string, options: string[], canTurn = false): Promise<string | undefined> {
    const languages = this.languages.join('+');
    const tsv = await this.run('tesseract', image, 'stdout', '-l', languages, ...options, 'tsv');
    const words = (tsv ?? '')
      .split('\n')
      .slice(1)
      .map((row) => row.split('\t'))
      .filter((cells) => cells[11]?.trim());
    const mean = words.reduce((sum, cells) => sum + Number(cells[10]), 0) / words.length;
    if (mean < SURE_CONFIDENCE && (await this.isUpsideDown(image, options))) {
      if (!canTurn) return undefined;
      await turnOver(join(this.job.folder, image));
      return this.recognise(image, options);
    }
    // A broken font can print nonsense too, and Tesseract reads that with confidence.
    return mean >= LEAST_CONFIDENCE && !isGarbled(words.map((cells) => cells[11]).join(' '))
      ? tsv
      : undefined;
  }

  private async isUpsideDown(image: string, options: string[]): Promise<boolean> {
    const said = await this.run('tesseract', image, 'stdout', '--psm', '0', ...options);
    return /^Rotate: 180\nOrientation confidence: (?![01]\.)/m.test(said ?? '');
  }

  /** What the program printed, or undefined if it is missing, failed or ran out of time. */
  private async run(...command: string[]): Promise<string | undefined> {
    if (this.obstacle) return undefined;
    const { folder: cwd, memoryMb, ocrMs: timeout } = this.job;
    const capped = ['-c', `ulimit -v ${memoryMb * 1024}; exec "$@"`, 'sh', ...command];
    // Each core has a page of its own, so Tesseract's threads would only get in each other's way.
    const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
    return promisify(execFile)('/bin/sh', capped, { cwd, env, timeout, maxBuffer: MOST_OUTPUT_BYTES }).then(
      ({ stdout }) => stdout,
      ({ killed }: { killed?: boolean }) => {
        this.timedOut ||= killed === true;
        return undefined;
      },
    );
  }
}
