import assert from 'node:assert/strict';
import { execFileSync, fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '#stack/package-root';
import { NODE_FLAGS } from '#platform/node-flags';
import { newCase } from '../rig/authorities.js';
import { COMMENT, questionAbout } from '../rig/outside.js';
import type { Rig } from '../rig/rig.js';

const FOLDER = join(PACKAGE_ROOT, 'bench', 'peers');

export function installPeers(): void {
  const changed = (file: string) => statSync(join(FOLDER, file), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (changed('node_modules/.package-lock.json') >= changed('package-lock.json')) return;
  console.error('Installing the peers…');
  const flags = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error', '--prefix', FOLDER];
  execFileSync('npm', ['ci', ...flags], { stdio: ['ignore', 2, 2] });
}

interface Said {
  id: number;
  delta?: string;
  answer?: string;
  error?: string;
}

/** Another framework, in a process of its own, with a database of its own on the stack's Postgres. */
export class Peer {
  private readonly listeners = new Map<number, (said: Said) => void>();

  private constructor(private readonly child: ChildProcess) {
    child.on('message', (said: Said) => this.listeners.get(said.id)?.(said));
    child.on('exit', () => this.listeners.forEach((tell, id) => tell({ id, error: 'The peer stopped.' })));
  }

  /** It is given the instructions and tools that Vani sent, so that the model reads as much from each. */
  static async start(name: string, { stack, model, vendor }: Rig): Promise<Peer> {
    await stack.query(`create database ${name}`);
    const database = Object.assign(new URL(stack.ownerUrl), { pathname: name }).href;
    const { messages = [], tools } = model.first?.body ?? {};
    const opening = messages.slice(0, -1);
    // With no environment, nothing can switch on tracing to an outside service.
    const child = fork(join(FOLDER, `${name}.js`), {
      env: {},
      execArgv: NODE_FLAGS,
      stdio: ['ignore', 'ignore', 2, 'ipc'],
    });
    child.send({ database, model: model.url, vendor: vendor.url, opening, tools });
    await Promise.race([once(child, 'message'), once(child, 'exit')]);
    assert.equal(child.exitCode, null, `${name} did not start.`);
    return new Peer(child);
  }

  get pid(): number {
    return this.child.pid ?? NaN;
  }

  async turn(): Promise<void> {
    const id = newCase();
    let streamed = '';
    const { answer, error } = await new Promise<Said>((resolve) => {
      this.listeners.set(id, (said) => (said.delta === undefined ? resolve(said) : (streamed += said.delta)));
      this.child.send({ id, text: questionAbout(id) });
    });
    this.listeners.delete(id);
    assert.equal(error, undefined);
    // As in Vani, nothing is streamed after a lookup.
    assert.deepEqual([streamed, answer], ['', COMMENT]);
  }

  stop(): void {
    this.child.kill('SIGKILL');
  }
}
