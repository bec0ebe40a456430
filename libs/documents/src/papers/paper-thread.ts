import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { joinText } from '../pages/stored-pages.js';
import type { IsolatedJob } from '../upload/job.js';
import { serve } from '../upload/serve.js';
import { PAPER_FILES, type PaperTask, type PaperTasks } from './job.js';

const source = (folder: string) => readFile(join(folder, PAPER_FILES.source));
const keep = (folder: string, bytes: Uint8Array) => writeFile(join(folder, PAPER_FILES.made), bytes);

type Task<T extends PaperTask> = (
  given: PaperTasks[T]['given'],
  folder: string,
) => Promise<PaperTasks[T]['result']>;

/** Each task loads only the libraries that it uses. */
const TASKS: { [T in PaperTask]: Task<T> } = {
  async markup({ format, pages, comments, warnings }, folder) {
    const bytes = await source(folder);
    const marked =
      format === 'pdf'
        ? await (await import('./marked-up-pdf.js')).markUpPdf(bytes, pages, comments, warnings)
        : (await import('./marked-up-word.js')).markUpWord(bytes, joinText(pages).text, comments, warnings);
    await keep(folder, marked);
    return null;
  },
  async pictures({ pages, mentions, numbers }, folder) {
    return (await import('./page-pictures.js')).drawPages(await source(folder), pages, mentions, numbers);
  },
  async compilation(compilation, folder) {
    const { bytes, tally } = await (await import('./compilation.js')).compile(compilation);
    await keep(folder, bytes);
    return tally;
  },
};

serve(({ task, given, folder }: IsolatedJob & { task: PaperTask; given: never }) =>
  TASKS[task](given, folder),
);
