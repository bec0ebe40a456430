import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { migrate, stopOpenWork } from '#platform/database';
import { reserve } from '#stack/claim';
import type { GivenSettings } from '#stack/environment';
import { Failure, reasonOf } from '#stack/failure';
import { Home } from '#stack/home';
import { preparePostgres } from '#stack/postgres';
import { Secrets } from '#stack/secrets';
import { StackClient } from '#stack/stack-client';
import { Supervised } from '#stack/supervised';
import { beforeExit } from '../exit.js';
import { commandSettings } from '../session.js';
import { DUMP, dumpDatabase, HOME_FILES, loadDatabase, pack, ROLES, unpack } from './archive.js';

const quiet = () => undefined;
const hasData = (home: Home) => existsSync(home.path('postgres', 'data'));

/** Gives the work a path, and removes whatever is there however the work ends. */
async function withScratch<T>(path: string, work: (path: string) => Promise<T>): Promise<T> {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 5 });
  beforeExit(remove);
  return work(path).finally(remove);
}

/** Runs a home's Postgres alone, so nothing migrates it or resumes a turn. */
export async function withPostgres(home: Home, work: (ownerUrl: string) => Promise<unknown>): Promise<void> {
  const { plan, ownerUrl } = await preparePostgres(home, Secrets.of(home), { progress: quiet });
  const server = new Supervised(plan);
  beforeExit(() => server.stop());
  await server.start();
  await work(ownerUrl).finally(() => server.stop());
}

/** Uses the running stack's Postgres, or else runs it alone. */
async function withOwnerUrl(home: Home, given: GivenSettings, work: (url: string) => Promise<void>) {
  const release = await reserve(home, 'This home is being backed up. Try again when that has finished.');
  if (release) return withPostgres(home, work).finally(release);
  const stack = new StackClient(home, given, quiet);
  beforeExit(() => stack.release());
  const { facts } = await stack.join();
  if (!facts.processes.some(({ name }) => name === 'postgres'))
    throw new Failure('The running stack uses a Postgres of your own. Back that up with pg_dump.');
  await work(facts.owner_url).finally(() => stack.release());
}

/** Writes one file that holds all of a home's data and keys. The stack may be running. */
export async function backUp(home: Home, given: GivenSettings, archive: string): Promise<void> {
  if (!hasData(home)) throw new Failure(`There is nothing to back up in ${home.root}.`);
  await withScratch(home.folder(`backup-${randomUUID()}`), async (folder) => {
    // Checkpoints are copied before the dump. Later ones would report events as lost from the restored log.
    const files = HOME_FILES.filter((name) => existsSync(home.path(name)));
    for (const name of files) copyFileSync(home.path(name), join(folder, name));
    await withOwnerUrl(home, given, (ownerUrl) => dumpDatabase(ownerUrl, folder));
    await withScratch(`${archive}.${process.pid}`, async (draft) => {
      await pack(folder, [...files, ROLES, DUMP], draft);
      renameSync(draft, archive);
    });
  });
}

export interface Restored {
  made_at: string;
  /** How many turns and requests to Vega were open at the backup, and have been stopped. */
  stopped: number;
  /** Where the home's former data now is. */
  replaced?: string;
}

/** Restores into a temporary folder, and replaces the home only once that copy has opened and migrated. */
export async function restore(
  home: Home,
  archive: string,
  overwrite: boolean,
  resume = false,
): Promise<Restored> {
  const release = await reserve(home, 'This home is being restored. Try again when that has finished.');
  if (!release) throw new Failure(`Vani is running in ${home.root}. Run \`vani down\` first.`);
  try {
    if (hasData(home) && !overwrite)
      throw new Failure(`${home.root} has data already. Add --force to set it aside and restore over it.`);
    for (const left of readdirSync(home.root).filter((name) => name.startsWith('restore-')))
      rmSync(home.path(left), { recursive: true, force: true });
    return await withScratch(home.folder(`restore-${randomUUID()}`), async (folder) => {
      const made_at = await unpack(archive, folder);
      const draft = new Home(folder);
      let stopped = 0;
      await withPostgres(draft, async (ownerUrl) => {
        await loadDatabase(ownerUrl, folder);
        await migrate(ownerUrl);
        if (!resume) stopped = await stopOpenWork(ownerUrl);
      }).catch((cause: unknown) => {
        throw new Failure(`${archive} cannot be restored: ${reasonOf(cause)}`, { cause });
      });
      return { made_at, stopped, replaced: replace(home, draft) };
    });
  } finally {
    release();
  }
}

/** Queued NATS messages are about the old data's turns, so they are moved away with it. */
function replace(home: Home, draft: Home): string | undefined {
  const aside = `replaced-${new Date().toISOString().replace(/[:.]/g, '-')}`;
  const old = ['nats', 'postgres', ...HOME_FILES].filter((name) => existsSync(home.path(name)));
  for (const name of old) renameSync(home.path(name), join(home.folder(aside), name));
  for (const name of [...HOME_FILES, 'postgres'])
    if (existsSync(draft.path(name))) renameSync(draft.path(name), home.path(name));
  return old.length > 0 ? home.path(aside) : undefined;
}

/** The settings and home of a command that can work only on the local stack's own Postgres. */
export function localHome(): ReturnType<typeof commandSettings> {
  const local = commandSettings();
  const foreign = (['VANI_URL', 'DATABASE_URL'] as const).find((name) => local.given[name]);
  if (foreign)
    throw new Failure(
      `${foreign} is set, and this command is for the local stack's own database. Use pg_dump.`,
    );
  return local;
}
