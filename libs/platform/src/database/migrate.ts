import { readdir } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import pg from 'pg';
import type { MigrationInterface } from 'typeorm';

const FOLDER = new URL('../../../../migrations/', import.meta.url);

/** Roles belong to the whole server, so another database may be creating them at the same moment. */
const GROUNDWORK = `
  do $$
  declare role text;
  begin
    foreach role in array array['vani_owner', 'vani_app', 'vani_auditor'] loop
      begin
        if to_regrole(role) is null then execute format('create role %I nologin', role); end if;
      exception when duplicate_object or unique_violation then null;
      end;
    end loop;
    if not pg_has_role('vani_owner', 'usage') then grant vani_owner to current_user; end if;
  end $$;
  create schema if not exists vani authorization vani_owner;
  create schema if not exists vani_audit authorization vani_owner`;

type Migration = new () => MigrationInterface;

/** A migration's number begins the name of its file and ends the name of its class. */
const numberIn = (name: string) => Number(/^\d{13}|\d{13}$/.exec(name)?.[0]);

async function load(files: string[]): Promise<Migration[]> {
  const modules = files.map(
    (file) => import(fileURLToPath(new URL(file, FOLDER))) as Promise<Record<string, Migration>>,
  );
  return (await Promise.all(modules)).flatMap(Object.values<Migration>);
}

/** The lock ends with the transaction, so it also works behind a pooler. */
const LOCK = `select pg_advisory_xact_lock(hashtext('vani.migrate'))`;

async function asOwner<T>(ownerUrl: string, work: (client: pg.Client) => Promise<T>): Promise<T> {
  const client = new pg.Client({ connectionString: ownerUrl });
  await client.connect();
  try {
    await client.query(`begin; ${LOCK}`);
    const result = await work(client);
    await client.query('commit');
    return result;
  } finally {
    await client.end();
  }
}

/**
 * Brings the schema up to date, and gives the names of the steps that it ran. The URL's role must be
 * able to create roles and a schema. Several processes may call it at once.
 */
export async function migrate(ownerUrl: string): Promise<string[]> {
  const files = (await readdir(FOLDER)).filter((file) => /^\d+-[\w-]+\.[jt]s$/.test(file));
  const known = files.map(numberIn);
  const applied = await asOwner(ownerUrl, async (client) => {
    await client.query(GROUNDWORK);
    return (await appliedNames(client)).map(numberIn);
  });
  if (Math.max(...applied) > Math.max(...known))
    throw new Error('This database was written by a later release of Vani. Upgrade before you use it.');
  return known.every((number) => applied.includes(number)) ? [] : runPending(ownerUrl, await load(files));
}

async function runPending(url: string, known: Migration[]): Promise<string[]> {
  // TypeORM takes most of a second to load, so it is loaded only when there is a step to run.
  const typeorm = createRequire(import.meta.url)('typeorm') as typeof import('typeorm');
  const source = new typeorm.DataSource({ type: 'postgres', url, schema: 'vani', migrations: known });
  await source.initialize();
  try {
    return await source.transaction(async (manager) => {
      await manager.query(LOCK);
      const ran = await new typeorm.MigrationExecutor(source, manager.queryRunner).executePendingMigrations();
      return ran.map(({ name }) => name);
    });
  } finally {
    await source.destroy();
  }
}

async function appliedNames(client: pg.Client): Promise<string[]> {
  const table = await client.query(`select where to_regclass('vani.migrations') is not null`);
  if (table.rowCount === 0) return [];
  const { rows } = await client.query<{ name: string }>('select name from vani.migrations');
  return rows.map(({ name }) => name);
}

/** Creates or updates this database's login for the broker, which owns nothing, and gives its URL. */
export function grantBrokerLogin(ownerUrl: string, password: string): Promise<string> {
  return asOwner(ownerUrl, async (client) => {
    const name = `vani_broker_${client.database}`.slice(0, 63);
    const exists = await client.query('select from pg_roles where rolname = $1', [name]);
    const role = client.escapeIdentifier(name);
    const login = `login password ${client.escapeLiteral(password)}`;
    await client.query(
      exists.rowCount ? `alter role ${role} ${login}` : `create role ${role} ${login} in role vani_app`,
    );
    const url = new URL(ownerUrl);
    url.username = encodeURIComponent(name);
    url.password = encodeURIComponent(password);
    // A URL for a socket has no host to put them before, and parameters outrank that part anyway.
    if (!url.host || url.searchParams.has('user') || url.searchParams.has('password')) {
      url.searchParams.set('user', name);
      url.searchParams.set('password', password);
    }
    url.pathname = encodeURIComponent(client.database ?? '');
    return url.href;
  });
}
