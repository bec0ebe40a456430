import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync } from 'node:fs';
import { join } from 'node:path';
import type { JWTPayload } from 'jose';
import type { Permissions } from '#platform/bus/topology';
import { SETTING_NAMES, type GivenSettings } from './environment.js';
import { Failure } from './failure.js';
import type { Host, Reply, Request, StackFacts } from './protocol.js';
import { PACKAGE_ROOT } from './package-root.js';
import { reach, type Link } from './claim.js';
import type { Home } from './home.js';
import { failureIn } from './logs.js';
import type { Progress } from './programs.js';
import { LOCAL_COUNSEL, Secrets } from './secrets.js';

const SUPERVISOR = join(PACKAGE_ROOT, 'dist/programs/supervisor.js');
const MOST_ATTEMPTS = 8;

/** The facts of the home's stack, once it has started, if it runs. Asking does not keep it running. */
export async function runningStack(home: Home): Promise<StackFacts | undefined> {
  const link = await reach(home);
  link?.send({ type: 'look' });
  let reply: Reply | undefined;
  do reply = await link?.next();
  while (reply?.type === 'progress');
  link?.socket.destroy();
  return reply?.type === 'ready' ? reply.facts : undefined;
}

/** One command's connection to a home's stack, which runs for as long as any command is connected. */
export class StackClient implements Host {
  private link?: Link;
  private spawned?: { child: ChildProcess; exited: Promise<unknown> };
  private released?: Promise<number>;
  private readonly waiting: ((reply?: Reply) => void)[] = [];
  /** Settles when the supervisor has gone: true if it was asked to stop, false if it died. */
  ended: Promise<boolean> = Promise.resolve(true);

  constructor(
    private readonly home: Home,
    private readonly given: GivenSettings,
    private readonly progress: Progress,
  ) {}

  /** Joins the home's stack, starting it if need be. */
  async join(foreground = false): Promise<{ facts: StackFacts; foreground: boolean }> {
    for (let attempt = 0; attempt < MOST_ATTEMPTS && !this.released; attempt++) {
      const link = await reach(this.home);
      if (this.released) break;
      if (!link) {
        await this.startSupervisor();
        continue;
      }
      this.link = link;
      this.ended = this.listen(link);
      const answered = this.nextReply();
      link.send({ type: 'hold', pid: process.pid, foreground });
      const reply = await answered;
      if (reply?.type === 'ready') {
        this.disown();
        return reply;
      }
      if (reply?.type === 'failed') throw new Failure(reply.message);
      // If the stack was already stopping, start another. If this command's own stack was stopped, give up.
      if (this.spawned?.child.connected) break;
      await this.ended;
    }
    throw new Failure('The stack was stopped before it was ready.');
  }

  token(): Promise<string> {
    return this.sign(LOCAL_COUNSEL.subject);
  }

  sign(subject: string, claims?: JWTPayload): Promise<string> {
    return Secrets.of(this.home).token(subject, claims);
  }

  async setNatsUser(name: string, permissions: Permissions | undefined): Promise<string> {
    return (await this.request({ type: 'set_nats_user', name, permissions }, 'nats_user')).url;
  }

  async syncVegas(): Promise<void> {
    await this.request({ type: 'sync_vegas' }, 'synced');
  }

  /** Gives the number of commands that still use the stack. If none does, no process is left. */
  release(): Promise<number> {
    return (this.released ??= (async () => {
      this.disown();
      this.link?.send({ type: 'leave' });
      let reply: Reply | undefined;
      do reply = await this.nextReply();
      while (reply && reply.type !== 'left');
      this.link?.socket.destroy();
      if (!reply && this.link) await this.spawned?.exited;
      this.spawned?.child.unref();
      return reply?.holders ?? 0;
    })());
  }

  /** One at a time, since a reply does not say which request it answers. */
  private async request<T extends Reply['type']>(
    request: Request,
    expected: T,
  ): Promise<Extract<Reply, { type: T }>> {
    const answered = this.nextReply();
    this.link?.send(request);
    const reply = await answered;
    if (reply?.type === expected) return reply as Extract<Reply, { type: T }>;
    throw new Failure(reply?.type === 'failed' ? reply.message : 'The stack has stopped.');
  }

  private disown(): void {
    if (this.spawned?.child.connected) this.spawned.child.disconnect();
  }

  private nextReply(): Promise<Reply | undefined> {
    if (!this.link || this.link.socket.destroyed) return Promise.resolve(undefined);
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private async listen(link: Link): Promise<boolean> {
    let asked = false;
    for (let reply; (reply = await link.next());) {
      if (reply.type === 'progress') this.progress(reply.text);
      else if (reply.type === 'stopping') asked = true;
      else for (const resolve of this.waiting.splice(0)) resolve(reply);
    }
    link.socket.destroy();
    for (const resolve of this.waiting.splice(0)) resolve();
    return asked;
  }

  private async startSupervisor(): Promise<void> {
    this.disown();
    const logFile = this.home.log('supervisor');
    const log = openSync(logFile, 'a', 0o600);
    const noFiles = Object.fromEntries(SETTING_NAMES.map((name) => [`${name}_FILE`, undefined]));
    const child = fork(SUPERVISOR, {
      env: { ...process.env, ...noFiles, ...this.given, VANI_HOME: this.home.root },
      execArgv: ['--max-semi-space-size=2'],
      detached: true,
      stdio: ['ignore', log, log, 'ipc'],
    });
    closeSync(log);
    const exited = once(child, 'exit');
    this.spawned = { child, exited };
    await Promise.race([once(child, 'message'), exited]);
    if (child.exitCode || child.signalCode)
      throw new Failure(`The stack did not start: ${failureIn(logFile)}`);
  }
}
