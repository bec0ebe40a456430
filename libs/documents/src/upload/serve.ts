import { parentPort } from 'node:worker_threads';
import type { Report } from '../files/ocr/read-file.js';
import { Refusal } from '../files/unreadable.js';
import type { IsolatedJob, ReaderMessage } from './job.js';

const send = (message: ReaderMessage) => parentPort?.postMessage(message);

/** Does the jobs of a `ReaderProcess`, on its thread. Any error but a `Refusal` ends the process. */
export function serve<Job extends IsolatedJob>(work: (job: Job, report: Report) => Promise<unknown>): void {
  parentPort?.on('message', (job: Job) => {
    work(job, (progress) => send({ type: 'progress', progress })).then(
      (result) => send({ type: 'read', result }),
      (error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        send({ type: 'refused', cause: error.why, message: `${job.name} ${error.message}` });
      },
    );
  });
}
