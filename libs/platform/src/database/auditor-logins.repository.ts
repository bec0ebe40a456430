import { randomBytes } from 'node:crypto';
import pg from 'pg';
import type { Database, Sql } from './database.js';
import { entity, type RowOf } from './entity.js';
import { appendAsOperator } from './events.js';

const logins = entity('auditor_logins', ['login'], {
  name: 'text',
  login: 'text',
  firm_id: 'uuid',
  added_at: 'timestamptz',
});

type AuditorLogin = Omit<RowOf<typeof logins>, 'firm_id'>;

/** Conveniences, which the login can change. What it can read and write is set by grants and policies. */
const DEFAULTS = {
  search_path: 'vani_audit',
  timezone: 'Asia/Kolkata',
  default_transaction_read_only: 'on',
  idle_in_transaction_session_timeout: '5min',
};

export async function auditorLogins(sql: Sql, firm_id: string): Promise<AuditorLogin[]> {
  const select = { name: true, login: true, added_at: true };
  return (await logins(sql)).find({ select, where: { firm_id }, order: { name: 'ASC' } });
}

/** Gives the named auditor a Postgres login for this firm, or a new password. It needs the owner's connection. */
export function addAuditorLogin(
  owner: Database,
  firm_id: string,
  name: string,
): Promise<{ login: string; password: string }> {
  return owner.system(async (sql) => {
    const table = await logins(sql);
    // Every login can list the server's roles, so a role's name says nothing of its auditor or firm.
    const fresh = { login: `vani_auditor_${randomBytes(6).toString('hex')}`, firm_id, name };
    // An auditor who has a login keeps it. The update changes nothing, and locks their row.
    await table.createQueryBuilder().insert().values(fresh).orUpdate(['name'], ['firm_id', 'name']).execute();
    const { login } = await table.findOneByOrFail({ firm_id, name });
    const password = randomBytes(24).toString('hex');
    const role = pg.escapeIdentifier(login);
    if (!(await sql.exists('select from pg_roles where rolname = $1', [login])))
      await sql.rows(`create role ${role} in role vani_auditor`);
    await sql.rows(`alter role ${role} login connection limit 5 password ${pg.escapeLiteral(password)}`);
    for (const [setting, value] of Object.entries(DEFAULTS))
      await sql.rows(`alter role ${role} set ${setting} = ${pg.escapeLiteral(value)}`);
    await appendAsOperator(sql, { firm_id }, { type: 'auditor.login_added', facts: { login } });
    return { login, password };
  });
}

/** False when the firm has no such auditor. A session that is still open sees no more rows. */
export function removeAuditorLogin(owner: Database, firm_id: string, name: string): Promise<boolean> {
  return owner.system(async (sql) => {
    const deletion = (await logins(sql)).createQueryBuilder().delete().where({ firm_id, name });
    const [facts] = (await deletion.returning('login').execute()).raw as { login: string }[];
    if (!facts) return false;
    // The role is locked and not dropped, since owning one temporary table would make the drop fail.
    if (await sql.exists('select from pg_roles where rolname = $1', [facts.login]))
      await sql.rows(`alter role ${pg.escapeIdentifier(facts.login)} nologin password null`);
    await appendAsOperator(sql, { firm_id }, { type: 'auditor.login_removed', facts });
    return true;
  });
}
