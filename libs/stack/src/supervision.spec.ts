import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { reach } from './claim.js';
import { StackClient } from './stack-client.js';
import { Home } from './home.js';
import { LocalStack } from './local-stack.js';
import { clearPredecessor } from './postgres-lock.js';
import { serviceLaunch, sourcesWithKeys } from './service-launch.js';
import { Supervised } from './supervised.js';
import { Supervisor } from './supervisor.js';
import { waitFor } from '../../../test/jest/wait-for.js';

let home;
beforeEach(() => {
  home = new Home(mkdtempSync(join(tmpdir(), 'vani-')));
});
afterEach(() => rmSync(home.root, { recursive: true }));

const eventually = (check) => waitFor(check, { timeout: 30_000, interval: 20 });

describe('a supervised process', () => {
  const shell = (script, more) =>
    new Supervised({
      name: 'sample',
      logFile: home.log('sample'),
      launch: () => ({
        command: '/bin/sh',
        args: ['-c', script, home.path('ready')],
        env: { PATH: process.env.PATH },
        stopSignal: 'SIGTERM',
        ...more,
      }),
      isReady: async () => existsSync(home.path('ready')),
    });

  it('comes back after a crash, and not after a stop', async () => {
    const sample = shell('touch "$0"; exec sleep 600');
    await sample.start();
    const { pid } = sample.status;
    process.kill(pid, 'SIGKILL');
    await eventually(() => expect(sample.status).toMatchObject({ ready: true, restarts: 1 }));
    expect(sample.status.pid).not.toBe(pid);
    await sample.stop();
    expect(sample.status).toMatchObject({ pid: undefined, ready: false, restarts: 1 });
  });

  it('is asked to wait for a free core only when it is patient, and starts where that is refused', async () => {
    writeFileSync(home.path('chrt'), '#!/bin/sh\necho "$@" >"$0.asked"; exit 1', { mode: 0o755 });
    const env = { PATH: `${home.root}:${process.env.PATH}` };
    for (const patient of [false, true]) {
      const sample = shell('touch "$0"; exec sleep 600', { env, patient });
      await sample.start();
      const asked = existsSync(home.path('chrt.asked')) && readFileSync(home.path('chrt.asked'), 'utf8');
      expect(asked).toBe(patient && `--batch --pid 0 ${sample.status.pid}\n`);
      await sample.stop();
      rmSync(home.path('ready'));
    }
  });

  it('says in its own words why it would not start', async () => {
    const failing = shell(`echo '{"msg":"stopped","reason":"NATS_URL must be set."}'; exit 1`);
    await expect(failing.start()).rejects.toThrow('sample did not start: NATS_URL must be set.');
  });
});

(process.platform === 'linux' ? describe : describe.skip)("a data folder's lock, at a start", () => {
  function lockedBy(cwd) {
    const holder = spawn('sleep', ['600'], { cwd });
    writeFileSync(home.path('postmaster.pid'), `${holder.pid}${'\n'.repeat(7)}ready\n`);
    return holder;
  }

  it('is cleared when a stranger has its process id, and the stranger is left alone', async () => {
    const stranger = lockedBy('/');
    await clearPredecessor(home.root);
    expect(existsSync(home.path('postmaster.pid'))).toBe(false);
    stranger.kill('SIGTERM');
    expect(await once(stranger, 'exit')).toEqual([null, 'SIGTERM']);
  });

  it('has its server stopped, if one was left running', async () => {
    const exit = once(lockedBy(home.root), 'exit');
    await clearPredecessor(home.root);
    expect(await exit).toEqual([null, 'SIGINT']);
  });
});

describe('a supervisor', () => {
  function idle() {
    const stack = new LocalStack(home, {});
    stack.start = async () => undefined;
    const stopped = jest.fn();
    return Object.assign(new Supervisor(stack, stopped), { onEnd: stopped });
  }

  it('is one of however many race for a home, fresh or left by a dead one', async () => {
    for (let round = 0; round < 3; round++) {
      const rivals = Array.from({ length: 6 }, idle);
      const won = await Promise.all(rivals.map((rival) => rival.claim()));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await idle().claim()).toBe(false);
      await rivals[won.indexOf(true)].stop();
      expect(await reach(home)).toBeUndefined();
    }
  });

  it('keeps the stack until its last holder has left', async () => {
    const supervisor = idle();
    await supervisor.claim();
    const [first, second] = [new StackClient(home, {}, jest.fn()), new StackClient(home, {}, jest.fn())];
    await first.join();
    await second.join();
    expect(await first.release()).toBe(1);
    expect(supervisor.onEnd).not.toHaveBeenCalled();
    expect(await second.release()).toBe(0);
    expect(supervisor.onEnd).toHaveBeenCalledTimes(1);
  });

  it('tells nothing to a caller who cannot read the home', async () => {
    const supervisor = idle();
    await supervisor.claim();
    home.write('run/1.json', { ...home.read('run/1.json'), challenge: 'a guess' });
    expect(await reach(home)).toBeUndefined();
    await supervisor.stop();
  });
});

describe("a service's environment", () => {
  const keys = { OPENAI_API_KEY: 'model-key', KANOON_TOKEN: 'kanoon-key', DATABASE_URL: 'database-key' };

  it.each([
    ['broker', ['database-key']],
    ['brain', ['model-key']],
    ['vega', ['model-key']],
    ['egress', ['kanoon-key']],
  ])('holds only its own secrets: %s', async (service, own) => {
    process.env.AWS_SECRET_ACCESS_KEY = 'ambient-key';
    const given = { ...keys, DATABASE_URL: 'owner-key', NATS_URL: 'admin-key' };
    const { env, late } = serviceLaunch(service, given, Promise.resolve({ DATABASE_URL: keys.DATABASE_URL }));
    const values = [env, await late].flatMap(Object.values);
    expect(values.filter((value) => value?.endsWith('-key'))).toEqual(own);
  });

  it('names the vendors that have keys', () => {
    expect([{}, keys].map(sourcesWithKeys)).toEqual(['none', 'indian_kanoon']);
  });
});
