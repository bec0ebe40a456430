import { spawn, type ChildProcess } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';

export interface Launch {
  command: string;
  args: readonly string[];
  env: Record<string, string | undefined>;
  /** What asks it to finish cleanly. */
  stopSignal: 'SIGTERM' | 'SIGINT';
  /** Whether it waits for a free core when it is woken, and so takes its messages in batches on a busy machine. */
  patient?: boolean;
  account?: { uid: number; gid: number };
  /** Opened for the child, which finds it at `HANDED_FOLDER`. */
  handedFolder?: string;
  /** Sent over IPC once it is known, to a program that loads meanwhile. */
  late?: Promise<object>;
}

export const HANDED_FOLDER = '/proc/self/fd/4';

/**
 * A script that takes a signal and a process id. It waits on a pipe from this process, which closes however
 * this process dies. It then sends the signal, and SIGKILL ten seconds later.
 */
const WATCHER = [
  'read -r _ <&3',
  'kill -s "$1" "$2"',
  'while kill -0 "$2" && [ $((tries = ${tries:-0} + 1)) -le 100 ]; do sleep 0.1; done',
  'kill -s KILL 0',
].join('; ');

/** Starts the watcher, with none of the program's secrets in its environment, and then runs the program. */
const WRAPPER = `
env -i PATH="$PATH" /bin/sh -c "$1" vani-watcher "$2" $$ >/dev/null 2>&1 4<&- 5<&- &
shift 2
exec "$@" 3<&-`;

/** Linux alone has such a policy. On two busy cores it saves two context switches in five. */
const BE_PATIENT = 'chrt --batch --pid 0 $$ >/dev/null 2>&1';

/** Starts a program that cannot outlive this process. It writes to the end of `logFile`. */
export function spawnChild(launch: Launch, logFile: string): ChildProcess {
  const log = openSync(logFile, 'a', 0o600);
  const folder = launch.handedFolder ? openSync(launch.handedFolder, 'r') : undefined;
  const script = launch.patient ? BE_PATIENT + WRAPPER : WRAPPER;
  const args = ['-c', script, 'sh', WATCHER, launch.stopSignal.slice(3), launch.command, ...launch.args];
  try {
    const child = spawn('/bin/sh', args, {
      ...launch.account,
      cwd: launch.account && '/',
      env: launch.env,
      // In a group of its own, a terminal's Ctrl-C does not reach it, and the stack can stop in order.
      detached: true,
      stdio: ['ignore', log, log, 'pipe', folder ?? 'ignore', launch.late ? 'ipc' : 'ignore'],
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
