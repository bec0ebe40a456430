import { SqlMigration } from '#platform/database';

/** Sessions that end on the server, and users who are known by email until they first sign in. */
export class Sessions1798560003000 extends SqlMigration {
  protected readonly sql = `
    alter table users
      add email text,
      add tokens_void_until timestamptz,
      alter subject drop not null,
      add unique (issuer, email),
      add check (subject is not null or email is not null);
    update users set tokens_void_until = disabled_at where disabled_at is not null;

    -- Signing out deletes the row, so a renewal that was in flight finds nothing to extend.
    create table sessions (
      token_hash text primary key,
      user_id uuid not null references users,
      sealed_refresh_token text,
      renew_at timestamptz not null,
      ends_at timestamptz not null
    );
    create index on sessions (user_id);
    call force_row_security('sessions');
    create policy own on sessions to vani_app using (user_id = me());
    grant select, insert, delete, update (sealed_refresh_token, renew_at) on sessions to vani_app;

    -- A JWT cannot be taken back, so one that was signed out is remembered until it has expired.
    create table ended_tokens (
      token_hash text primary key,
      user_id uuid not null references users,
      expires_at timestamptz not null
    );
    create index on ended_tokens (user_id);
    call force_row_security('ended_tokens');
    create policy own on ended_tokens for select to vani_app using (user_id = me());
    create policy ending on ended_tokens for insert to vani_app with check (user_id = me());
    create policy forgetting on ended_tokens for delete to vani_app
      using (user_id = me() and expires_at < now() - interval '1 day');
    grant select, insert, delete on ended_tokens to vani_app;

    -- These say why a token is refused. They have new names, since an older broker would admit any row.
    drop function sign_in, sign_in_gateway;
    create type holder as (user_id uuid, firm_id uuid, name text, role text, gateway text, standing text);

    create function holder_of_jwt(p_issuer text, p_subject text, p_hash text, p_issued float8)
    returns setof holder language plpgsql stable security definer set search_path = vani, pg_temp as $$
    begin
      return query select u.id, u.firm_id, u.name, u.role, null::text, case
          when u.disabled_at is not null then 'disabled'
          when p_issued <= extract(epoch from u.tokens_void_until)
            or exists (select from ended_tokens where token_hash = p_hash) then 'ended'
          else 'good' end
        from users u where u.issuer = p_issuer and u.subject = p_subject;
    end $$;

    create function holder_of_session(p_hash text)
    returns setof holder language plpgsql stable security definer set search_path = vani, pg_temp as $$
    begin
      return query select u.id, u.firm_id, u.name, u.role, null::text, case
          when u.disabled_at is not null then 'disabled'
          when least(s.renew_at, s.ends_at) <= now() then 'expired'
          else 'good' end
        from sessions s join users u on u.id = s.user_id where s.token_hash = p_hash;
    end $$;

    create function holder_of_email(p_issuer text, p_email text)
    returns setof holder language sql stable security definer set search_path = vani, pg_temp as $$
      select id, firm_id, name, role, null, case when disabled_at is null then 'good' else 'disabled' end
      from users where issuer = p_issuer and email = p_email and subject is null
    $$;

    -- A user is bound once, so an address that later passes to somebody else opens nothing.
    create function bind_me(p_subject text) returns setof uuid
    language sql security definer set search_path = vani, pg_temp as $$
      update users set subject = p_subject where id = me() and subject is null returning id
    $$;

    grant execute on function holder_of_jwt, holder_of_session, holder_of_email, bind_me to vani_app;
  `;
}
