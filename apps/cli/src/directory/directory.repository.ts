import type { TokenScope, User } from '#contracts';
import type { Database, FirmGateway } from '#platform/database';

export interface Firm {
  firm_id: string;
  name: string;
}

export interface FirmUser extends Omit<User, 'email'> {
  issuer: string;
  /** Null until a user who was added by email first signs in. */
  subject: string | null;
  email: string | null;
}

export interface FirmMatter {
  matter_id: string;
  reference: string;
  title: string;
}

export interface ListedGateway {
  name: string;
  tokens: { token_id: string; user_id: string; user: string; expires_at: string | null; scope: TokenScope }[];
}

const GATEWAYS = `
  select g.name, array(
    select json_build_object('token_id', t.id, 'user_id', u.id, 'user', u.name, 'expires_at', t.expires_at,
      'scope', t.scope)
    from gateway_tokens t join users u on u.id = t.user_id
    where t.gateway = g.name and t.revoked_at is null and coalesce(t.expires_at > now(), true)
    order by u.name, t.issued_at) as tokens
  from gateways g where g.firm_id = $1 and g.removed_at is null order by g.name`;

export function hasSchema({ direct }: Database): Promise<boolean> {
  return direct.exists(`select where to_regclass('vani.firms') is not null`);
}

export function listFirms({ direct }: Database): Promise<Firm[]> {
  return direct.rows('select id as firm_id, name from firms order by name');
}

export function listUsers({ direct }: Database, firmId: string): Promise<FirmUser[]> {
  return direct.rows(
    `select id as user_id, name, role, issuer, subject, email, disabled_at is not null as disabled
     from users where firm_id = $1 order by name, id`,
    [firmId],
  );
}

export function listMatters({ direct }: Database, firmId: string): Promise<FirmMatter[]> {
  return direct.rows(
    `select id as matter_id, details ->> 'reference' as reference, details ->> 'title' as title
     from matters where firm_id = $1 and erased_at is null order by created_at`,
    [firmId],
  );
}

export function listGateways({ direct }: Database, firmId: string): Promise<ListedGateway[]> {
  return direct.rows(GATEWAYS, [firmId]);
}

/** In SQL, so that issuing or revoking a token does not wait for TypeORM to load. */
export function findGateway({ direct }: Database, name: string): Promise<FirmGateway | undefined> {
  return direct.first('select firm_id, name as gateway from gateways where name = $1', [name]);
}

/** Drops a firm's cached replies that contain the text. */
export async function forgetReplies({ direct }: Database, firmId: string, text: string): Promise<void> {
  const query = 'delete from cached_replies where firm_id = $1 and strpos(reply, $2) > 0';
  await direct.rows(query, [firmId, text]);
}
