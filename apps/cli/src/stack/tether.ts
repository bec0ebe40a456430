import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';

export interface Launch {
  command: string;
  args: readonly string[];
  env: Record<string, string | undefined>;
  /** What asks it to finish cleanly. */
  stopSignal: 'SIGTERM' | 'SIGINT';
  account?: { uid: number; gid: number };
  /** Opened for the child, which finds it at `HANDED_FOLDER`. */
  handedFolder?: string;
  ipc?: boolean;
}

export const HANDED_FOLDER = '/proc/self/fd/4';

/**
 * The shell leaves a watcher behind and becomes the program. The watcher reads a pipe that only we hold,
 * so it wakes however we die, asks the program to stop, and insists after ten seconds.
 */
const TETHER = `
signal=$1; shift
(
  read -r _ <&3
  kill -s "$signal" $$
  tries=0
  while kill -0 $$ && [ $((tries += 1)) -le 100 ]; do sleep 0.1; done
  kill -s KILL 0
) >/dev/null 2>&1 4<&- 5<&- &
exec "$@" 3<&-`;

/** Starts a program that cannot outlive this process. It writes to the end of `logFile`. */
export function spawnTethered(launch: Launch, logFile: string): ChildProcess {
  const log = openSync(logFile, 'a', 0o600);
  const folder = launch.handedFolder ? openSync(launch.handedFolder, 'r') : undefined;
  const args = ['-c', TETHER, 'vani-tether', launch.stopSignal.slice(3), launch.command, ...launch.args];
  try {
    const child = spawn('/bin/sh', args, {
      ...launch.account,
      cwd: launch.account && '/',
      env: launch.env,
      // In a group of its own, a terminal's Ctrl-C does not reach it, and the stack can stop in order.
      detached: true,
      stdio: ['ignore', log, log, 'pipe', folder ?? 'ignore', launch.ipc ? 'ipc' : 'ignore'],
    });
    return child.once('exit', () => dismissWatcher(child));
  } finally {
    closeSync(log);
    if (folder !== undefined) closeSync(folder);
  }
}

function dismissWatcher({ pid }: ChildProcess): void {
  try {
    if (pid) process.kill(-pid, 'SIGKILL');
  } catch {
    // The group is empty already.
  }
}
