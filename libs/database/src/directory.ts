import type { Role } from '#contracts';
import type { Database } from './database.js';
import { appendAsOperator } from './events.js';

/** The `iss` of the tokens that the local stack signs. */
export const LOCAL_ISSUER = 'vani-local';

export interface NewUser {
  firm_id: string;
  /** The `iss` and `sub` of the user's sign-in tokens. */
  issuer: string;
  subject: string;
  name: string;
  role: Role;
}

/** Gives the id of the firm of this name, adding it if need be. It needs the owner's connection. */
export function addFirm(owner: Database, name: string): Promise<string> {
  return owner.system(async (sql) => {
    const added = await sql.first<{ id: string }>(
      'insert into firms (name) values ($1) on conflict do nothing returning id',
      [name],
    );
    if (added) await appendAsOperator(sql, { firm_id: added.id }, { type: 'firm.added', facts: {} });
    const firm = added ?? (await sql.first<{ id: string }>('select id from firms where name = $1', [name]));
    if (!firm) throw new Error('The firm could not be added.');
    return firm.id;
  });
}

/** Gives the id of the user who signs in so, adding them if need be. It needs the owner's connection. */
export function addUser(owner: Database, user: NewUser): Promise<string> {
  const { firm_id, issuer, subject, name, role } = user;
  return owner.system(async (sql) => {
    const added = await sql.first<{ id: string }>(
      `insert into users (firm_id, issuer, subject, name, role) values ($1, $2, $3, $4, $5)
       on conflict do nothing returning id`,
      [firm_id, issuer, subject, name, role],
    );
    if (added) {
      if (role !== 'auditor') await sql.rows('select add_scratch_matter($1, $2)', [firm_id, added.id]);
      await appendAsOperator(sql, { firm_id }, { type: 'user.added', facts: { user_id: added.id, role } });
      return added.id;
    }
    const known = await sql.first<{ id: string }>(
      'select id from users where firm_id = $1 and issuer = $2 and subject = $3',
      [firm_id, issuer, subject],
    );
    if (!known) throw new Error('That sign-in belongs to a user of another firm.');
    return known.id;
  });
}

/** Ends their sign-in, their gateway tokens and their turns in flight, or lets them back. False if it was so already. */
export function setUserDisabled(owner: Database, user_id: string, disabled: boolean): Promise<boolean> {
  return owner.system(async (sql) => {
    const user = await sql.first<{ firm_id: string }>(
      `update users set disabled_at = case when $2 then now() end
       where id = $1 and (disabled_at is null) = $2 returning firm_id`,
      [user_id, disabled],
    );
    const type = disabled ? 'user.disabled' : 'user.enabled';
    if (user) await appendAsOperator(sql, user, { type, facts: { user_id } });
    return user !== undefined;
  });
}
