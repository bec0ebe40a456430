import { fork, type ChildProcess, type ForkOptions } from 'node:child_process';
import type { UploadProgress } from '#contracts';
import type { IsolatedJob, Outcome, ReaderMessage } from './job.js';

export interface Watching {
  signal: AbortSignal;
  progress: (progress: UploadProgress) => void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** Runs a thread in a process of its own, which holds no secret, and which a hostile file can only end. */
export class ReaderProcess {
  readonly ended: Promise<unknown>;
  private readonly child: ChildProcess;

  /** The process removes `folder` if its parent dies. */
  constructor(
    thread: URL,
    readonly folder: string,
    memoryMb: number,
    { v8Flags, env, ...options }: ForkOptions & { v8Flags: readonly string[] },
  ) {
    const { PATH, TESSDATA_PREFIX } = process.env;
    const given = [thread.href, folder, `${memoryMb}`, ...v8Flags];
    this.child = fork(new URL('./reader-main.js', import.meta.url), given, {
      execArgv: [],
      ...options,
      env: { PATH, TESSDATA_PREFIX, ...env },
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      // Its own group, so that Tesseract ends with it.
      detached: true,
    });
    this.ended = new Promise((resolve) => this.child.once('close', resolve).on('error', resolve));
  }

  ask<Result>(job: IsolatedJob, readMs: number, watching?: Watching): Promise<Outcome<Result>> {
    return new Promise((resolve) => {
      const tooSlow = () => finish({ type: 'too_slow' });
      const stopped = (cause?: unknown) => finish({ type: 'stopped', cause });
      let timer = setTimeout(tooSlow, readMs);
      const heard = (message: ReaderMessage<Result>) => {
        if (message.type !== 'progress') return finish(message);
        // Each page of OCR starts the clock again, so a scan takes as long as it needs. A page is drawn, then read.
        if (message.progress.step === 'ocr') {
          clearTimeout(timer);
          timer = setTimeout(tooSlow, Math.min(readMs + 2 * (job.ocrMs ?? 0), LONGEST_TIMER_MS));
        }
        watching?.progress(message.progress);
      };
      const finish = (outcome: Outcome<Result>) => {
        clearTimeout(timer);
        this.child.off('message', heard).off('close', stopped).off('error', stopped);
        resolve(outcome);
      };
      watching?.signal.addEventListener('abort', stopped);
      this.child.on('message', heard).on('close', stopped).on('error', stopped).send(job);
    });
  }

  kill(): void {
    const { pid, exitCode, signalCode } = this.child;
    if (pid && exitCode === null && signalCode === null) process.kill(-pid, 'SIGKILL');
  }
}
