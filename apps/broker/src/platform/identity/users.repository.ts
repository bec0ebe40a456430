import { ROLES, type FactsOf, type Me, type Role, type User } from '#contracts';
import { entity, type NewUser, type RowOf, type Sql } from '#platform/database';
import { found } from '#contracts/problem-error';

const users = entity('users', ['id'], {
  id: 'uuid',
  name: 'text',
  role: ROLES,
  email: 'text?',
  disabled_at: 'timestamptz?',
});

const userOf = ({ id, name, role, email, disabled_at }: RowOf<typeof users>): User => ({
  user_id: id,
  name,
  role,
  disabled: disabled_at !== null,
  email: email ?? undefined,
});

export async function listUsers(sql: Sql): Promise<User[]> {
  return (await (await users(sql)).find({ order: { name: 'ASC', id: 'ASC' } })).map(userOf);
}

export async function readUser(sql: Sql, id: string): Promise<User> {
  const row = await (await users(sql)).findOneBy({ id });
  return userOf(found(row ?? undefined, 'user'));
}

/** Gives the new user's id, unless that sign-in is somebody's already. */
export function addColleague(sql: Sql, user: Omit<NewUser, 'firm_id'>): Promise<string | undefined> {
  const { issuer, subject, email, name, role } = user;
  return sql.value('select add_colleague($1, $2, $3, $4, $5)', [issuer, subject, email, name, role]);
}

/** Gives the former role, if it was another. */
export function setRole(sql: Sql, id: string, role: Role): Promise<Role | undefined> {
  return sql.value('select set_colleague_role($1, $2)', [id, role]);
}

/** Gives the tokens that it revoked, if it changed anything. */
export function setDisabled(sql: Sql, id: string, disabled: boolean) {
  const values = [id, disabled, new Date()];
  return sql.value<FactsOf<'gateway.token_revoked'>[]>('select set_colleague_disabled($1, $2, $3)', values);
}

/** Most commands ask for this first, so it does without TypeORM. */
export function firmAndScratchMatter(
  sql: Sql,
): Promise<Pick<Me, 'firm_name' | 'scratch_matter_id'> | undefined> {
  return sql.first(
    'select name as firm_name, (select id from matters where scratch_of = me()) as scratch_matter_id from firms',
  );
}
