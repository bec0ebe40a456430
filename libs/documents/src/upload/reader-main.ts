import { rmSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Worker } from 'node:worker_threads';
import type { ReaderMessage } from './job.js';

const WATCH_MS = 50;

const [program = '', folder = '', memoryMb = '', ...v8Flags] = process.argv.slice(2);
for (const flag of v8Flags) setFlagsFromString(flag);

const send = (message: ReaderMessage) => process.send?.({ ...message, rss: process.memoryUsage.rss() });
const tooLarge = () => send({ type: 'too_large' });

// The reading is on another thread, so this one can watch the memory: a heap limit alone misses the
// buffers that a compressed file inflates into. The parent ends the process when it has no more for it.
const thread = new Worker(new URL(program), { resourceLimits: { maxOldGenerationSizeMb: Number(memoryMb) } })
  .on('message', send)
  .on('error', (error: NodeJS.ErrnoException) =>
    error.code === 'ERR_WORKER_OUT_OF_MEMORY' ? tooLarge() : process.exit(1),
  );
setInterval(() => process.memoryUsage.rss() > Number(memoryMb) * 2 ** 20 && tooLarge(), WATCH_MS);

process.on('message', (job) => thread.postMessage(job));
process.once('disconnect', () => {
  rmSync(folder, { recursive: true, force: true });
  process.kill(-process.pid, 'SIGKILL');
});
