import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Failure } from './failure.js';
import type { Home } from './home.js';
import { failureIn } from './logs.js';
import { LOOPBACK, portFor } from './ports.js';
import { clearPredecessor, readLock } from './postgres-lock.js';
import { findPostgres, type Progress } from './programs.js';
import type { Secrets } from './secrets.js';
import type { Plan } from './supervised.js';
import { HANDED_FOLDER, spawnChild, type Launch } from './spawn-child.js';

const OWNER = 'vani';

const SERVER_SETTINGS = {
  listen_addresses: LOOPBACK,
  unix_socket_directories: '',
  jit: 'off',
  max_connections: '200',
  // A failed statement, and the detail of its error, can quote a client's words or a password.
  log_min_error_statement: 'panic',
  log_error_verbosity: 'terse',
};

/** For data that nobody will miss. */
const DISPOSABLE_SETTINGS = { fsync: 'off', full_page_writes: 'off' };

/** Postgres refuses to run as root. */
function unprivilegedAccount(): Launch['account'] {
  if (process.getuid?.() !== 0) return undefined;
  if (!existsSync('/proc/self/fd')) throw new Failure('Postgres will not run as root. Run Vani as yourself.');
  const id = (flag: string, user: string) => Number(execFileSync('id', [flag, user], { stdio: 'pipe' }));
  try {
    return { uid: id('-u', 'postgres'), gid: id('-g', 'postgres') };
  } catch {
    return { uid: 65_534, gid: 65_534 };
  }
}

/** Makes the home's cluster if it has none, and says how to run it. */
export async function preparePostgres(
  home: Home,
  secrets: Secrets,
  { progress, disposable, signal }: { progress: Progress; disposable?: boolean; signal?: AbortSignal },
): Promise<{ plan: Plan; ownerUrl: string }> {
  const folder = home.folder('postgres');
  const logFile = home.log('postgres');
  const password = secrets.password('postgres');
  const account = unprivilegedAccount();
  const data = join(folder, 'data');
  const versionFile = join(data, 'PG_VERSION');
  const major = existsSync(versionFile) ? Number(readFileSync(versionFile, 'utf8')) : undefined;
  const program = await findPostgres({ major, account }, progress);

  // Postgres's account cannot open a home under /root, so it is given this folder as an open descriptor.
  const reachable = account ? HANDED_FOLDER : folder;
  const launch = (name: string, args: string[]): Launch => ({
    command: join(program.folder, name),
    args,
    env: { ...program.env, LC_ALL: 'C' },
    stopSignal: 'SIGINT',
    account,
    handedFolder: account && folder,
  });

  if (major === undefined) {
    progress(`Setting up a database in ${home.root}`);
    const [draft, passwordFile] = [join(folder, 'draft'), join(folder, 'password')];
    rmSync(draft, { recursive: true, force: true });
    writeFileSync(passwordFile, password, { mode: 0o600 });
    if (account) for (const path of [folder, passwordFile]) chownSync(path, account.uid, account.gid);
    const initdb = launch('initdb', [
      `--pgdata=${reachable}/draft`,
      `--pwfile=${reachable}/password`,
      `--username=${OWNER}`,
      '--auth=scram-sha-256',
      '--encoding=UTF8',
      `--locale=${process.platform === 'darwin' ? 'en_US.UTF-8' : 'C.UTF-8'}`,
      ...(disposable ? ['--no-sync'] : []),
    ]);
    signal?.throwIfAborted();
    const child = spawnChild(initdb, logFile);
    signal?.addEventListener('abort', () => child.kill('SIGINT'));
    const [code] = (await once(child, 'exit')) as [number | null];
    rmSync(passwordFile);
    if (code !== 0) throw new Failure(`Postgres could not make its data folder: ${failureIn(logFile)}`);
    renameSync(draft, data);
  }

  await clearPredecessor(data);
  const port = await portFor(home, 'postgres');
  const settings = { ...SERVER_SETTINGS, ...(disposable && DISPOSABLE_SETTINGS), port };
  const flags = Object.entries(settings).flatMap(([name, value]) => ['-c', `${name}=${value}`]);
  return {
    // Spelled out, since a PGSSLMODE meant for some other server would apply here too.
    ownerUrl: `postgres://${OWNER}:${password}@${LOOPBACK}:${port}/postgres?sslmode=disable`,
    plan: {
      name: 'postgres',
      logFile,
      launch: () => launch('postgres', ['-D', `${reachable}/data`, ...flags]),
      isReady: async (pid) => {
        const lock = await readLock(data);
        return lock?.pid === pid && lock.state === 'ready';
      },
    },
  };
}
