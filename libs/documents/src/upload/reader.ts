import type { UnreadableCause } from '../files.js';
import type { OcrJob } from '../files/ocr/job.js';
import { Problem } from '#contracts/problem-error';
import { COMPILE_PATTERNS_ONCE } from '#platform/node-flags';
import type { FileSummary, IsolatedJob } from './job.js';
import { ReaderProcess, type Watching } from './reader-process.js';

export type { Watching };

export function refusal(cause: UnreadableCause, message: string): Problem {
  return new Problem(cause === 'too_large' ? 'TOO_LARGE' : 'UNREADABLE', message, { cause });
}

export const readInProcess = (job: OcrJob, readMs: number, watching: Watching): Promise<FileSummary> =>
  inProcess(new URL(import.meta.resolve('#programs/upload-reader')), job, readMs, watching);

/** Does one job in a process that ends with it. */
export async function inProcess<Result>(thread: URL, job: IsolatedJob, readMs: number, watching: Watching) {
  const { name, folder, memoryMb } = job;
  watching.signal.throwIfAborted();
  const reader = new ReaderProcess(thread, folder, memoryMb, { v8Flags: [COMPILE_PATTERNS_ONCE] });
  const outcome = await reader.ask<Result>(job, readMs, watching);
  reader.kill();
  await reader.ended;
  if (outcome.type === 'read') return outcome.result;
  if (outcome.type === 'refused') throw refusal(outcome.cause, outcome.message);
  const overLimit = (fault: string) => refusal('too_large', `${name} ${fault}. Split it into parts.`);
  if (outcome.type === 'too_slow') throw overLimit('took too long to read (VANI_DOCUMENT_READ_MS)');
  if (outcome.type === 'too_large')
    throw overLimit(`needs more than ${memoryMb} MB to read (VANI_DOCUMENT_READ_MB)`);
  watching.signal.throwIfAborted();
  if (outcome.cause instanceof Error) throw outcome.cause;
  throw refusal('corrupt', `${name} could not be read: it stopped the reader.`);
}
