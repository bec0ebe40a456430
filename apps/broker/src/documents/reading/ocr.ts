import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { FILES, type ReadingJob } from './job.js';

const LANGUAGES = ['eng', 'hin'];
/** About 250 dots an inch on A4, and a bound on memory whatever size the page claims to be. */
const LONGEST_SIDE = '3000';
/** Out of 100. Handwriting and photographs come out below it, as words that are not there. */
const LEAST_CONFIDENCE = 50;
const AGAIN = 'then add the file again.';

/** Tesseract, with poppler to draw a PDF's pages. A page that they cannot read gives undefined. */
export class Ocr {
  private languages: string[] = [];
  private obstacle?: string;
  private readonly deadline: number;

  private constructor(private readonly job: ReadingJob) {
    this.deadline = Date.now() + job.ocrMs;
  }

  static async start(job: ReadingJob, of: 'pdf' | 'picture'): Promise<Ocr> {
    const ocr = new Ocr(job);
    if (job.ocrMs === 0) return ocr.stop('OCR is turned off (VANI_OCR_MS).');
    const installed = (await ocr.run('tesseract', '--list-langs'))?.split(/\s+/) ?? [];
    ocr.languages = LANGUAGES.filter((language) => installed.includes(language));
    if (ocr.languages.length === 0 || (of === 'pdf' && (await ocr.run('pdftoppm', '-v')) === undefined))
      return ocr.stop(`For OCR, install tesseract-ocr, tesseract-ocr-hin and poppler-utils, ${AGAIN}`);
    return ocr;
  }

  get lacksHindi(): boolean {
    return !this.obstacle && !this.languages.includes('hin');
  }

  whyUnread(): string {
    if (this.job.ocrMs > 0 && Date.now() >= this.deadline)
      return 'OCR ran out of time (VANI_OCR_MS). Add the file again to go on from there.';
    return this.obstacle ?? 'OCR found no print there: it may be blank, handwritten or a photograph.';
  }

  async pdfPage(page: number): Promise<string | undefined> {
    const pages = ['-f', `${page}`, '-l', `${page}`, '-singlefile'];
    const drawn = await this.run(
      'pdftoppm',
      ...pages,
      '-gray',
      '-scale-to',
      LONGEST_SIDE,
      FILES.upload,
      'page',
    );
    return drawn === undefined ? undefined : (await this.recognise('page.pgm'))[0];
  }

  /** A TIFF can have many pages. */
  picture(): Promise<(string | undefined)[]> {
    return this.recognise(FILES.upload);
  }

  private stop(obstacle: string): this {
    this.obstacle = obstacle;
    return this;
  }

  private async recognise(image: string): Promise<(string | undefined)[]> {
    const ran = await this.run('tesseract', image, 'ocr', '-l', this.languages.join('+'), 'txt', 'tsv');
    if (ran === undefined) return [undefined];
    const output = (kind: string) => readFile(join(this.job.folder, `ocr.${kind}`), 'utf8');
    const confidences: number[][] = [];
    for (const row of (await output('tsv')).split('\n').slice(1)) {
      const cells = row.split('\t');
      if (cells[11]?.trim()) (confidences[Number(cells[1]) - 1] ??= []).push(Number(cells[10]));
    }
    return (await output('txt'))
      .replace(/\f$/, '')
      .split('\f')
      .map((text, index) => {
        const words = confidences[index] ?? [];
        const mean = words.reduce((sum, each) => sum + each, 0) / words.length;
        return mean >= LEAST_CONFIDENCE ? text.trim() : undefined;
      });
  }

  /** What the program printed, or undefined if it is missing, failed or ran out of time. */
  private async run(...command: string[]): Promise<string | undefined> {
    const timeout = this.deadline - Date.now();
    if (this.obstacle || timeout <= 0) return undefined;
    const capped = ['-c', `ulimit -v ${this.job.memoryMb * 1024}; exec "$@"`, 'sh', ...command];
    // Tesseract's threads slow it down whenever the cores are shared.
    const env = { ...process.env, OMP_THREAD_LIMIT: '1' };
    return promisify(execFile)('/bin/sh', capped, { cwd: this.job.folder, env, timeout }).then(
      ({ stdout }) => stdout,
      () => undefined,
    );
  }
}
