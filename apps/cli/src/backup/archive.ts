import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { open, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import {
  createRoles,
  listRoles,
  majorVersion,
  withDatabase,
  type Database,
  type ServerRole,
} from '#platform/database';
import { Failure, reasonOf } from '#stack/failure';
import { findPostgresTool, type Program } from '#stack/programs';

export const DUMP = 'database.dump';
export const ROLES = 'roles.json';
const SECRETS = 'secrets.json';
/** A home's files that are neither in Postgres nor made again at each start. */
export const HOME_FILES = [SECRETS, 'checkpoints.jsonl', 'nats-users.json', 'sample.json'];

const MANIFEST = 'manifest.json';
const REQUIRED = [DUMP, ROLES, SECRETS];
const FORMAT = 1;

interface Manifest {
  format: number;
  made_at: string;
  /** The SHA-256 of each file. */
  files: Record<string, string | undefined>;
}

/** Runs a program to its end, and throws the end of its output if it fails. */
export async function run(
  command: string,
  args: readonly string[],
  { env, output }: { env?: Program['env']; output?: string } = {},
): Promise<void> {
  const file = output ? await open(output, 'w', 0o600) : undefined;
  try {
    const child = spawn(command, args, { env, stdio: ['ignore', file?.fd ?? 'ignore', 'pipe'] });
    const [[code], said] = await Promise.all([
      once(child, 'close') as Promise<[number | null]>,
      child.stderr ? text(child.stderr) : '',
    ]);
    if (code !== 0) throw new Error(said.trim().split('\n')[0] || `${command} failed.`);
    await file?.sync();
  } finally {
    await file?.close();
  }
}

async function digestOf(path: string): Promise<string> {
  const hash = createHash('sha256');
  await pipeline(createReadStream(path), hash);
  return hash.digest('hex');
}

/** Makes a tar file of these files of a folder, with a manifest of their digests. */
export async function pack(folder: string, names: readonly string[], archive: string): Promise<void> {
  const manifest: Manifest = { format: FORMAT, made_at: new Date().toISOString(), files: {} };
  for (const name of names) manifest.files[name] = await digestOf(join(folder, name));
  await writeFile(join(folder, MANIFEST), JSON.stringify(manifest, null, 2), { mode: 0o600 });
  await run('tar', ['-cf', '-', '-C', folder, MANIFEST, ...names], { output: archive });
}

/** Extracts only the files that a backup should have, checks their digests, and returns the backup's time. */
export async function unpack(archive: string, folder: string): Promise<string> {
  const take = (name: string) => run('tar', ['-xOf', archive, name], { output: join(folder, name) });
  const bad = (why: string) => new Failure(`${archive} cannot be restored: ${why}`);
  const manifest = await take(MANIFEST)
    .then(async () => JSON.parse(await readFile(join(folder, MANIFEST), 'utf8')) as Partial<Manifest> | null)
    .catch(() => undefined);
  if (!manifest?.files) throw bad('it is damaged, or `vani backup` did not make it.');
  if (manifest.format !== FORMAT) throw bad('a later release of Vani made it.');

  for (const name of new Set([...REQUIRED, ...HOME_FILES])) {
    if (!manifest.files[name] && !REQUIRED.includes(name)) continue;
    await take(name).catch((error: unknown) => {
      throw bad(`${name} could not be taken out of it. ${reasonOf(error)}`);
    });
    if ((await digestOf(join(folder, name))) !== manifest.files[name]) throw bad(`its ${name} is damaged.`);
  }
  return String(manifest.made_at);
}

async function runTool(name: string, owner: Database, ownerUrl: string, args: string[], output?: string) {
  const { folder, env } = await findPostgresTool(name, await majorVersion(owner));
  const url = new URL(ownerUrl);
  // Any user of the machine can read a command line.
  const PGPASSWORD = decodeURIComponent(url.password);
  url.password = '';
  await run(join(folder, name), [`--dbname=${url.href}`, ...args], { env: { ...env, PGPASSWORD }, output });
}

/** Writes the database as it was at one instant, and its roles, into the folder. */
export function dumpDatabase(ownerUrl: string, folder: string): Promise<void> {
  return withDatabase(ownerUrl, async (owner) => {
    await runTool('pg_dump', owner, ownerUrl, ['--format=custom'], join(folder, DUMP));
    await writeFile(join(folder, ROLES), JSON.stringify(await listRoles(owner), null, 2), { mode: 0o600 });
  });
}

/** Reads them back into a server that is empty. */
export async function loadDatabase(ownerUrl: string, folder: string): Promise<void> {
  const roles = JSON.parse(await readFile(join(folder, ROLES), 'utf8')) as ServerRole[];
  await withDatabase(ownerUrl, async (owner) => {
    await owner.system((sql) => createRoles(sql, roles));
    await runTool('pg_restore', owner, ownerUrl, ['--single-transaction', join(folder, DUMP)]);
  });
}
