import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { readJudgment } from '#case-law';
import { UPLOAD } from '#documents/files/ocr/job';
import { readFileWithOcr, type Report } from '#documents/files/ocr/read-file';
import { Refusal } from '#documents/files/unreadable';
import { serve } from '#documents/upload/serve';
import { prepareText } from '../texts/prepare.js';
import type { ReaderTask, ReadJudgmentFile } from './readers.js';

/** Every core has a reader of its own already. */
const OCR_AT_ONCE = 2;

async function read({ bytes, ...task }: ReaderTask, report: Report): Promise<ReadJudgmentFile> {
  await writeFile(join(task.folder, UPLOAD), bytes);
  const job = { ...task, auditOnly: true, recognised: {}, ocrAtOnce: OCR_AT_ONCE };
  const { reading, sources, notes } = await readFileWithOcr(job, report);
  const read = readJudgment(reading);
  if (!read.ok) throw new Refusal('unsupported', [read.reason, ...notes].join(' '));
  const scanned = sources.includes('ocr') || undefined;
  const cut = read.judgment.cut || sources.includes('unread');
  return { text: prepareText({ ...read.judgment, cut, scanned }), pages: sources.length, notes };
}

serve((task: ReaderTask, report) =>
  read(task, report).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOSPC') return 'disk_full';
    throw error instanceof Refusal ? error : new Refusal('corrupt', `could not be read: ${error.message}`);
  }),
);
