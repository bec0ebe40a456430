import { Problem } from '#contracts/problem-error';

/** Postgres's code for a full disk, and the system's. */
const NO_SPACE = ['53100', 'ENOSPC', 'EDQUOT'];
/** Small writes can succeed on a full disk, so only time shows that the fault has passed. */
const REMEMBERED_MS = 30_000;

const DISK_FULL = new Problem(
  'DISK_FULL',
  "The disk that holds Vani's data is full, so nothing was stored. Whoever runs Vani must free some space.",
);

let lastSeen = -Infinity;

/** The refusal to show, if this error came of a full disk. */
export function fullDiskIn(error: unknown): Problem | undefined {
  if (!NO_SPACE.includes((error as NodeJS.ErrnoException | undefined)?.code ?? '')) return undefined;
  lastSeen = Date.now();
  return DISK_FULL;
}

/** The same refusal, if a disk has been full just now. */
export function recentlyFullDisk(): Problem | undefined {
  return Date.now() - lastSeen < REMEMBERED_MS ? DISK_FULL : undefined;
}
