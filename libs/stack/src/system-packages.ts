import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chmod, mkdir, mkdtemp, readdir, rename, rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { Failure, reasonOf } from './failure.js';

export type ServerPackage = 'postgresql' | 'nats-server';

/** Views that respect row-level security arrived in this release. */
export const OLDEST_POSTGRES = 15;

const NEEDS = {
  postgresql: { what: `Postgres ${OLDEST_POSTGRES} or later`, setting: 'DATABASE_URL' },
  'nats-server': { what: 'nats-server', setting: 'NATS_URL' },
};

/** The command that installs each server, by the file that shows which system this is. */
const INSTALLERS: Record<string, (name: ServerPackage) => string> = {
  '/usr/bin/apt-get': (name) => `sudo apt-get install ${name}`,
  '/usr/bin/dnf': (name) => `sudo dnf install ${name === 'postgresql' ? 'postgresql-server' : name}`,
  '/usr/bin/pacman': (name) => `sudo pacman -S ${name}`,
  '/sbin/apk': (name) => `apk add ${name}`,
};

/** Dependencies that this Postgres does not need, since it compiles no queries and is not a system service. */
const NEEDED = /^(?:postgresql-(?:client-)?\d+|lib(?!llvm|z3|perl|c-l10n|.*-perl$).*)$/;

/** Shared by all homes. Root's own folders are closed to the account that runs Postgres for it. */
export function unpackedRoot(name: string): string {
  const cache =
    process.getuid?.() === 0 ? '/var/cache' : process.env.XDG_CACHE_HOME || join(homedir(), '.cache');
  return join(cache, 'vani', name);
}

export function installCommand(name: ServerPackage): string {
  const installer = Object.entries(INSTALLERS).find(([file]) => existsSync(file))?.[1];
  return installer?.(name) ?? `brew install ${name}`;
}

/** Unpacks a server from the system's own packages, which needs no root and starts no service. */
export async function fetchPackage<T>(
  name: ServerPackage,
  find: () => T | undefined | Promise<T | undefined>,
  progress: (text: string) => void,
): Promise<T> {
  let cause = '';
  if (existsSync('/usr/bin/apt-get')) {
    progress(`Fetching ${name} from this system's packages, into ${unpackedRoot(name)}`);
    await unpack(name).catch((error: unknown) => {
      cause = ` It could not be fetched: ${reasonOf(error).trim().split('\n').at(-1)}`;
    });
  }
  const found = await find();
  if (found) return found;
  throw new Failure(
    `Vani needs ${NEEDS[name].what}, and found none that it can use.${cause}\n` +
      `Set ${NEEDS[name].setting} to a server of your own, or run:\n  ${installCommand(name)}`,
  );
}

export async function unpack(name: string): Promise<void> {
  const root = unpackedRoot(name);
  await mkdir(dirname(root), { recursive: true });
  await chmod(dirname(root), 0o755);
  const work = await mkdtemp(`${root}-`);
  const run = async (command: string, ...args: string[]) =>
    (await promisify(execFile)(command, args, { cwd: work, env: { ...process.env, LC_ALL: 'C' } })).stdout;
  const privately = [`Dir::State::Lists=${work}/lists`, `Dir::Cache=${work}/cache`, 'Debug::NoLocking=1'];
  const options = privately.flatMap((option) => ['-o', option]);
  const apt = (...args: string[]) => run('apt-get', ...options, ...args);
  try {
    for (const folder of ['lists/partial', 'cache/archives/partial'])
      await mkdir(join(work, folder), { recursive: true });
    await apt('update');
    // `postgresql` is an empty package that names this system's version.
    const versioned = /postgresql-\d+/.exec(await run('apt-cache', ...options, 'depends', name))?.[0];
    const plan = await apt(
      'install',
      '--simulate',
      '--reinstall',
      '--no-install-recommends',
      versioned ?? name,
    );
    const missing = [...plan.matchAll(/^Inst (\S+)/gm)].map(([, each = '']) => each);
    await apt('download', ...missing.filter((each) => each === name || NEEDED.test(each)));
    for (const file of await readdir(work))
      if (file.endsWith('.deb')) await run('dpkg', '--extract', file, 'root');
    // Another home may have unpacked it meanwhile, and be running from it.
    await rename(join(work, 'root'), root).catch(() => undefined);
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
