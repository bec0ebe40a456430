import { open, stat } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import type { AddedDocument, UploadEvent, UploadProgress } from '#contracts';
import { Failure, reasonOf, unreadableFile } from '#stack/failure';
import { withQuery } from '../http.js';
import type { Session } from '../session.js';
import type { LocalFile } from './files.js';

export interface Destination {
  matter_id: string;
  restricted?: boolean;
  /** The file is stored for a turn to read, and does not join the matter's documents. */
  audit_only?: boolean;
  /** The pages that will be audited. */
  pages?: string;
}

type Sent = LocalFile | { name: string; bytes: Buffer };

async function contentOf(file: Sent): Promise<{ body: Readable; size?: number }> {
  if ('bytes' in file)
    return { body: Readable.from([file.bytes], { objectMode: false }), size: file.bytes.length };
  if (file.path === '-') return { body: process.stdin };
  try {
    // The size of a pipe cannot be known before it is read.
    const stats = await stat(file.path);
    return {
      size: stats.isFile() ? stats.size : undefined,
      body: (await open(file.path)).createReadStream(),
    };
  } catch (error) {
    throw unreadableFile(file.path, error);
  }
}

/** Resolves when the file is searchable. A refusal is a `Failure` that names the file and the cause. */
export async function upload(
  session: Session,
  file: Sent,
  { matter_id, restricted = false, audit_only, pages }: Destination,
  onProgress: (progress: UploadProgress) => void = () => undefined,
): Promise<AddedDocument> {
  const { body, size } = await contentOf(file);
  try {
    const query = { name: file.name.slice(-255).toWellFormed(), restricted, audit_only, pages };
    const reply = await session.request(withQuery(`/v1/matters/${matter_id}/documents`, query), {
      method: 'POST',
      headers: {
        accept: 'application/x-ndjson',
        'content-type': 'application/octet-stream',
        ...(size !== undefined && { 'content-length': String(size) }),
      },
      body,
    });
    for await (const line of createInterface(reply)) {
      const event = line ? (JSON.parse(line) as UploadEvent) : undefined;
      if (event?.type === 'added') return event.document;
      if (event?.type === 'refused') throw new Failure(event.detail);
      if (event) onProgress(event);
    }
    throw new Error('the broker stopped answering');
  } catch (error) {
    const failed = `${file.name} was not ${audit_only ? 'audited' : 'added'}`;
    if (!(error instanceof Failure)) throw new Failure(`${failed}: ${reasonOf(error)}.`);
    throw error.message.includes(file.name) ? error : new Failure(`${failed}. ${error.message}`);
  } finally {
    body.destroy();
  }
}

const STEPS: Record<UploadProgress['step'], string> = {
  waiting: 'waiting for a reader',
  reading: 'reading',
  ocr: 'OCR',
  storing: 'storing',
};

export function describeStep({ step, done, total }: UploadProgress): string {
  return done > 0 || step === 'ocr' ? `${STEPS[step]}, ${done} of ${total} pages` : STEPS[step];
}
