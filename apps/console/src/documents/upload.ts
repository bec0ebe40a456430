import type { AddedDocument, MatterDocument, UploadEvent, UploadProgress } from '#contracts';
import { get, linesOf, request } from '../api/http.js';
import { messageOf, Refusal, withQuery } from '../api/refusal.js';
import type { Progress } from '../layout/index.js';
import { refresh } from '../state/refresh.js';
import { Store } from '../state/store.js';
import { distinctNames } from '../text/distinct.js';
import { spelledInstant } from '../text/figures.js';

const STEPS: Record<UploadProgress['step'], string> = {
  waiting: 'Waiting to be read',
  reading: 'Reading pages',
  ocr: 'Reading scanned pages',
  storing: 'Storing',
};

/** A matter's documents. Those that share a name have the time that they were added after it. */
export async function documentsOf(matterId: string, audit_only?: true): Promise<MatterDocument[]> {
  const route = `/v1/matters/${matterId}/documents`;
  const { documents } = await get<{ documents: MatterDocument[] }>(route, { audit_only });
  const names = distinctNames(
    documents.map(({ id, name, added_at }) => ({ id, name, detail: `added ${spelledInstant(added_at)}` })),
  );
  return documents.map((each) => ({ ...each, name: names[each.id] ?? each.name }));
}

async function upload(
  path: string,
  file: File,
  onProgress: (progress: Progress) => void,
): Promise<AddedDocument> {
  onProgress({ doing: `Sending ${file.name}` });
  const headers = { 'content-type': 'application/octet-stream', accept: 'application/x-ndjson' };
  const reply = await request(path, { method: 'POST', headers, body: file });
  for await (const line of linesOf(reply)) {
    if (!line) continue;
    const event = JSON.parse(line) as UploadEvent;
    if (event.type === 'added') return event.document;
    if (event.type === 'refused') throw new Refusal(event.detail);
    onProgress({ doing: STEPS[event.step], done: event.done, total: event.total });
  }
  throw new Refusal(`The connection was lost before ${file.name} was stored. Add it again.`);
}

export interface Upload {
  name: string;
  progress?: Progress;
  added?: AddedDocument;
  /** The turn that audits it. */
  auditId?: string;
  fault?: string;
}

interface UploadOptions {
  restricted?: boolean;
  /** Starts the stored document's audit, and gives its turn. */
  audit?: (document: AddedDocument) => Promise<string>;
}

/** Each file that was dropped in this tab, under a key that starts with its matter's id. */
export const uploads = new Store<Upload>();
let queue: Promise<unknown> = Promise.resolve();

export const uploadsUnderWay = (): number => uploads.entries().filter(([, { progress }]) => progress).length;

addEventListener('beforeunload', (event) => uploadsUnderWay() > 0 && event.preventDefault());

/** Sends a file after those before it, whichever page is open by then. */
export function enqueue(matterId: string, file: File, { restricted, audit }: UploadOptions): void {
  const key = `${matterId}/${crypto.randomUUID()}`;
  const { name } = file;
  // An upload that was forgotten at a sign-out is neither sent nor shown to the next user.
  const wanted = () => uploads.get(key) !== undefined;
  const show = (state: Omit<Upload, 'name'>) => wanted() && uploads.set(key, { name, ...state });
  const send = async () => {
    if (!wanted()) return;
    const path = withQuery(`/v1/matters/${matterId}/documents`, { name, restricted });
    const added = await upload(path, file, (progress) => show({ progress }));
    refresh();
    if (wanted()) show({ added, auditId: await audit?.(added) });
  };
  uploads.set(key, { name, progress: { doing: 'Waiting' } });
  queue = queue.then(send).catch((error: unknown) => show({ fault: messageOf(error) }));
}
