import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Failure } from './failure.js';
import { failureIn } from './logs.js';
import { spawnChild, type Launch } from './spawn-child.js';

export interface Plan {
  name: string;
  logFile: string;
  /** Where it serves its health and metrics. */
  monitorUrl?: string;
  launch(): Launch;
  /** Polled until it returns true. Without it, the process says `ready` over IPC. */
  isReady?(pid: number): Promise<boolean>;
}

export interface ProcessStatus {
  name: string;
  pid?: number;
  ready: boolean;
  restarts: number;
  monitor_url?: string;
}

const READY_WITHIN_MS = 120_000;
const STOP_WITHIN_MS = 10_000;
const FIRST_PAUSE_MS = 100;
const LONGEST_PAUSE_MS = 5000;

/** One process that, once started, is started again whenever it dies, until it is told to stop. */
export class Supervised {
  private child?: ChildProcess;
  private ended: Promise<unknown> = Promise.resolve();
  private ready = false;
  private restarts = 0;
  private stopSignal: NodeJS.Signals = 'SIGTERM';
  /** Aborted by `stop`, which ends the restarts and any start in progress. */
  private wanted = new AbortController();

  constructor(
    private readonly plan: Plan,
    private readonly onCrash: (name: string) => void = () => undefined,
  ) {}

  get status(): ProcessStatus {
    const { name, monitorUrl: monitor_url } = this.plan;
    return { name, pid: this.child?.pid, ready: this.ready, restarts: this.restarts, monitor_url };
  }

  async start(): Promise<void> {
    const { signal } = (this.wanted = new AbortController());
    await this.run(signal);
    void this.keepAlive(signal);
  }

  signal(signal: NodeJS.Signals): void {
    this.child?.kill(signal);
  }

  async stop(signal: NodeJS.Signals = this.stopSignal): Promise<void> {
    this.wanted.abort();
    this.signal(signal);
    const insist = setTimeout(() => this.signal('SIGKILL'), STOP_WITHIN_MS);
    await this.ended;
    clearTimeout(insist);
  }

  private async run(wanted: AbortSignal): Promise<void> {
    wanted.throwIfAborted();
    const launch = this.plan.launch();
    const child = (this.child = spawnChild(launch, this.plan.logFile));
    this.stopSignal = launch.stopSignal;
    const forget = () => {
      this.child = undefined;
      this.ready = false;
    };
    this.ended = once(child, 'exit').then(forget, forget);
    let saidReady = false;
    child.on('message', (message) => (saidReady ||= message === 'ready'));
    const late = launch.late?.then((message) => child.send(message, () => undefined));
    await Promise.race([late, this.ended]);

    for (const until = Date.now() + READY_WITHIN_MS; this.child === child; await sleep(10)) {
      if (Date.now() > until) child.kill('SIGKILL');
      const ready = saidReady || (await this.plan.isReady?.(child.pid ?? 0).catch(() => false));
      if (!ready || this.child !== child) continue;
      this.ready = true;
      return;
    }
    wanted.throwIfAborted();
    const { name, logFile } = this.plan;
    throw new Failure(`${name} did not start: ${failureIn(logFile)}\nIts log is ${logFile}`);
  }

  private async keepAlive(wanted: AbortSignal): Promise<void> {
    for (let pause = FIRST_PAUSE_MS; ; pause = Math.min(pause * 2, LONGEST_PAUSE_MS)) {
      const since = Date.now();
      await this.ended;
      if (wanted.aborted) return;
      if (Date.now() - since > LONGEST_PAUSE_MS) pause = FIRST_PAUSE_MS;
      this.restarts++;
      this.onCrash(this.plan.name);
      await sleep(pause, undefined, { signal: wanted })
        .then(() => this.run(wanted))
        .catch(() => undefined);
    }
  }
}
