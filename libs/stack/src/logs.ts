import { copyFileSync, readdirSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from './home.js';

const LARGEST_LOG_BYTES = 20 * 1024 * 1024;

/** Why a process ended, as far as its log says. */
export function failureIn(logFile: string): string {
  const lines = readFileSync(logFile, 'utf8').trimEnd().split('\n').slice(-25);
  const last = lines.at(-1) ?? '';
  const reason = /"reason":("(?:[^"\\]|\\.)*")/.exec(last)?.[1];
  if (reason) return JSON.parse(reason) as string;
  const telling = lines.findLast((line) => /FATAL|PANIC|\[FTL]|error/i.test(line));
  return (telling ?? last).trim().slice(0, 500) || 'it wrote nothing.';
}

/** Keeps one older copy of each large log. Writers append, so they need not reopen the file. */
export function trimLogs(home: Home): void {
  const folder = home.folder('logs');
  for (const name of readdirSync(folder).filter((file) => file.endsWith('.log'))) {
    const file = join(folder, name);
    if (statSync(file).size < LARGEST_LOG_BYTES) continue;
    copyFileSync(file, `${file}.1`);
    truncateSync(file);
  }
}
