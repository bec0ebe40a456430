import { randomBytes } from 'node:crypto';
import type { FactsOf, TokenScope } from '#contracts';
import type { Database, Sql } from './database.js';
import { entity, insertNew } from './entity.js';
import { appendAsOperator, sha256 } from './events.js';

/** Tells a gateway's token from a JWT, and lets a secret scanner find one. */
export const GATEWAY_TOKEN_PREFIX = 'vani_gw_';

export interface FirmGateway {
  firm_id: string;
  gateway: string;
}

export interface IssuedToken {
  token_id: string;
  /** Only its hash is stored, so this is the one time that it can be seen. */
  token: string;
  expires_at: Date | null;
}

const gateways = entity('gateways', ['name'], {
  name: 'text',
  firm_id: 'uuid',
  added_at: 'timestamptz',
  removed_at: 'timestamptz?',
});

const LOCKED = { mode: 'for_no_key_update' } as const;

/** `taken` when the name is, or ever was, another firm's. Like all here, it needs the owner's connection. */
export function addGateway(
  owner: Database,
  { firm_id, gateway }: FirmGateway,
): Promise<'added' | 'known' | 'taken'> {
  return owner.system(async (sql) => {
    const table = await gateways(sql);
    if (!(await insertNew(table, { name: gateway, firm_id }))) {
      const known = await table.findOneOrFail({ where: { name: gateway }, lock: LOCKED });
      if (known.firm_id !== firm_id) return 'taken';
      if (!known.removed_at) return 'known';
      await table.update({ name: gateway }, { added_at: () => 'now()', removed_at: null });
    }
    await appendAsOperator(sql, { firm_id }, { type: 'gateway.added', facts: { gateway } });
    return 'added';
  });
}

/** Its tokens are revoked for good: adding the name again brings none back. */
export function removeGateway(owner: Database, { firm_id, gateway }: FirmGateway): Promise<void> {
  return owner.system(async (sql) => {
    const table = await gateways(sql);
    const known = await table.findOne({ where: { name: gateway }, lock: LOCKED });
    if (!known || known.removed_at) return;
    await table.update({ name: gateway }, { removed_at: () => 'now()' });
    await revokeTokensOf(sql, { firm_id, gateway });
    await appendAsOperator(sql, { firm_id }, { type: 'gateway.removed', facts: { gateway } });
  });
}

export function issueGatewayToken(
  owner: Database,
  {
    firm_id,
    gateway,
    user_id,
    days,
    scope = 'turns',
  }: FirmGateway & { user_id: string; days?: number; scope?: TokenScope },
): Promise<IssuedToken> {
  const token = GATEWAY_TOKEN_PREFIX + randomBytes(32).toString('base64url');
  return owner.system(async (sql) => {
    const issued = await sql.first<Omit<IssuedToken, 'token'>>(
      `insert into gateway_tokens (token_hash, firm_id, gateway, user_id, expires_at, scope)
       select $1, firm_id, name, $3, now() + $4 * interval '1 day', $5 from gateways
       where name = $2 and removed_at is null for share
       returning id as token_id, expires_at`,
      [sha256(token), gateway, user_id, days, scope],
    );
    if (!issued) throw new Error(`The gateway ${gateway} has been removed.`);
    const facts = {
      gateway,
      user_id,
      scope,
      ...issued,
      expires_at: issued.expires_at?.toISOString() ?? null,
    };
    await appendAsOperator(sql, { firm_id }, { type: 'gateway.token_issued', facts });
    return { ...issued, token };
  });
}

type Revocation = { firm_id: string; token_id?: string } & (
  { gateway: string; user_id?: string } | { gateway?: undefined; user_id: string }
);

/** Gives how many tokens were still good. */
export function revokeGatewayTokens(owner: Database, which: Revocation): Promise<number> {
  return owner.system((sql) => revokeTokensOf(sql, which));
}

export async function revokeTokensOf(
  sql: Sql,
  { firm_id, gateway, user_id, token_id }: Revocation,
): Promise<number> {
  const revoked = await sql.rows<FactsOf<'gateway.token_revoked'>>(
    `update gateway_tokens set revoked_at = now()
     where revoked_at is null and gateway = coalesce($1, gateway)
       and user_id = coalesce($2, user_id) and id = coalesce($3, id)
     returning gateway, user_id, id as token_id`,
    [gateway, user_id, token_id],
  );
  const events = revoked.map((facts) => ({ type: 'gateway.token_revoked', facts }) as const);
  await appendAsOperator(sql, { firm_id }, ...events);
  return events.length;
}
