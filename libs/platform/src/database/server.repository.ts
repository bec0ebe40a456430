import pg from 'pg';
import type { Database, Sql } from './database.js';

/** Any of these would let the broker's role read past row-level security, or rewrite the log. */
const UNSAFE_ROLE = `
  select exists (
    select from pg_roles r
    where pg_has_role(r.oid, 'member') and (
      r.rolsuper or r.rolbypassrls or r.rolcreaterole or r.rolreplication
      or r.rolname in ('pg_read_server_files', 'pg_execute_server_program', 'pg_write_all_data')
      or exists (select from pg_class c where c.relowner = r.oid and c.relnamespace = to_regnamespace('vani')))
  ) as unsafe, to_regnamespace('vani') is null as empty`;

export function inspectRole({ direct }: Database): Promise<{ unsafe: boolean; empty: boolean } | undefined> {
  return direct.first(UNSAFE_ROLE);
}

export async function majorVersion({ direct }: Database): Promise<number> {
  return parseInt((await direct.value<string>('show server_version')) ?? '');
}

/** Roles belong to the server, so a dump of the database leaves them out. An auditor's login is one. */
export interface ServerRole {
  name: string;
  login: boolean;
  connections: number;
  /** As Postgres stores it, hashed. */
  password: string | null;
  groups: string[];
  /** Each is `name=value`. */
  settings: string[];
}

const LIST_ROLES = `
  select rolname as name, rolcanlogin as login, rolconnlimit as connections, rolpassword as password,
    array(select pg_get_userbyid(roleid)::text from pg_auth_members where member = r.oid) as groups,
    array(select unnest(setconfig) from pg_db_role_setting where setrole = r.oid) as settings
  from pg_authid r where not rolsuper and rolname !~ '^pg_' order by rolname`;

const { escapeIdentifier: quoted, escapeLiteral: literal } = pg;

export async function createRoles(sql: Sql, roles: readonly ServerRole[]): Promise<void> {
  for (const { name, login, connections, password } of roles) {
    const signIn = `${login ? 'login' : 'nologin'} password ${password ? literal(password) : 'null'}`;
    await sql.rows(`create role ${quoted(name)} ${signIn} connection limit ${Math.trunc(connections)}`);
  }
  for (const { name, groups, settings } of roles) {
    for (const group of groups) await sql.rows(`grant ${quoted(group)} to ${quoted(name)}`);
    for (const [key = '', value] of settings.map((setting) => setting.split(/=(.*)/s))) {
      // Taken from the session, since a list such as `search_path` cannot be given as one literal.
      await sql.rows('select set_config($1, $2, true)', [key, value]);
      await sql.rows(`alter role ${quoted(name)} set ${quoted(key)} from current`);
      await sql.rows(`reset ${quoted(key)}`);
    }
  }
}

export function listRoles({ direct }: Database): Promise<ServerRole[]> {
  return direct.rows(LIST_ROLES);
}
