import { Injectable } from '@nestjs/common';
import { appendEvents, Database, emailKey, prepared, sha256, type Sql } from '#platform/database';
import type { Actor, TokenUser } from './caller.js';
import type { Identity } from '#platform/oidc/jwt-verifier';

const OF_JWT = prepared('select * from holder_of_jwt($1, $2, $3, $4)');
const OF_SESSION = prepared('select * from holder_of_session($1)');
const OF_GATEWAY_TOKEN = prepared('select * from holder_of_gateway_token($1)');

/** How long a sign-in is valid, and the refresh token that renews it. */
export interface Validity {
  seconds: number;
  sealed_refresh_token?: string;
}

const record = (
  sql: Sql,
  { firm_id, user_id }: Actor,
  type: `user.${'bound' | 'signed_in' | 'signed_out'}`,
) => appendEvents(sql, { firm_id }, { type, facts: { user_id } });

/**
 * Each look-up is one trip to Postgres and nothing is cached, so a sign-out takes effect at once on every copy.
 * `sessions` is not an entity: it is read on every request, before there is a user, and dated by Postgres's clock.
 */
@Injectable()
export class SignInRepository {
  constructor(private readonly database: Database) {}

  findUser({ issuer, subject, token_hash, issued }: Identity): Promise<TokenUser | undefined> {
    return this.database.reader().first(OF_JWT, [issuer, subject, token_hash, issued]);
  }

  findBySession(token: string): Promise<TokenUser | undefined> {
    return this.database.reader().first(OF_SESSION, [sha256(token)]);
  }

  findByGatewayToken(token: string): Promise<TokenUser | undefined> {
    return this.database.reader().first(OF_GATEWAY_TOKEN, [sha256(token)]);
  }

  /** Gives this subject to the user who was added with its email and has not yet signed in. */
  async bind(identity: Identity): Promise<TokenUser | undefined> {
    const { issuer, subject, email } = identity;
    if (!email) return undefined;
    const awaited = await this.database.direct.first<TokenUser>('select * from holder_of_email($1, $2)', [
      issuer,
      emailKey(email),
    ]);
    if (awaited?.standing === 'disabled') return awaited;
    if (awaited) {
      await this.database.as(awaited, async (sql) => {
        if (await sql.first('select bind_me($1)', [subject])) await record(sql, awaited, 'user.bound');
      });
    }
    // Another request may have bound the user meanwhile, to this subject or to another.
    return this.findUser(identity);
  }

  beginSession(user: Actor, token: string, validity: Validity, hours: number): Promise<void> {
    return this.database.as(user, async (sql) => {
      await sql.rows('delete from sessions where ends_at < now()');
      await sql.rows(
        `insert into sessions (token_hash, user_id, sealed_refresh_token, renew_at, ends_at)
         values ($1, me(), $2, now() + $3 * interval '1 s', now() + $4 * interval '1 hour')`,
        [sha256(token), validity.sealed_refresh_token, validity.seconds, hours],
      );
      await record(sql, user, 'user.signed_in');
    });
  }

  /** Nothing, when the session is past renewing. */
  renewable(
    user: Actor,
    token: string,
  ): Promise<{ subject: string; sealed_refresh_token: string } | undefined> {
    return this.database.reader(user).first(
      `select subject, sealed_refresh_token from sessions join users on users.id = user_id
       where token_hash = $1 and sealed_refresh_token is not null and ends_at > now()`,
      [sha256(token)],
    );
  }

  async extendSession(
    user: Actor,
    token: string,
    { seconds, sealed_refresh_token }: Validity,
  ): Promise<void> {
    await this.database.as(user, (sql) =>
      sql.rows(
        `update sessions set renew_at = now() + $2 * interval '1 s', sealed_refresh_token = $3
         where token_hash = $1`,
        [sha256(token), seconds, sealed_refresh_token],
      ),
    );
  }

  endSession(user: Actor, token: string): Promise<void> {
    return this.database.as(user, async (sql) => {
      if (await sql.first('delete from sessions where token_hash = $1 returning 1', [sha256(token)]))
        await record(sql, user, 'user.signed_out');
    });
  }

  endJwt(user: Actor, { token_hash, expires }: { token_hash: string; expires: number }): Promise<void> {
    return this.database.as(user, async (sql) => {
      await sql.rows(`delete from ended_tokens where expires_at < now() - interval '1 day'`);
      const ended = await sql.first(
        'insert into ended_tokens values ($1, me(), to_timestamp($2)) on conflict do nothing returning 1',
        [token_hash, expires],
      );
      if (ended) await record(sql, user, 'user.signed_out');
    });
  }
}
