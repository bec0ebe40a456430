import { SqlMigration } from '#platform/database';

/** A gateway's token can be kept to MCP, with or without the matters' documents. */
export class TokenScopes1798560080000 extends SqlMigration {
  protected readonly sql = `
    alter table gateway_tokens
      add scope text not null default 'turns' check (scope in ('turns', 'mcp', 'mcp_documents'));

    drop function if exists holder_of_gateway_token;
    create function holder_of_gateway_token(p_hash text)
    returns table (user_id uuid, firm_id uuid, name text, role text, gateway text, standing text, scope text)
    language plpgsql stable security definer set search_path = vani, pg_temp as $$
    begin
      return query select u.id, u.firm_id, u.name, u.role, t.gateway,
          case when u.disabled_at is null then 'good' else 'disabled' end, t.scope
        from gateway_tokens t join users u on u.id = t.user_id join gateways g on g.name = t.gateway
        where t.token_hash = p_hash and g.removed_at is null and coalesce(t.expires_at > now(), true)
          and (t.revoked_at is null or t.revoked_at >= u.disabled_at);
    end $$;

    grant execute on function holder_of_gateway_token to vani_app;
  `;
}
