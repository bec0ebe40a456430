import { Injectable } from '@nestjs/common';
import { isObject, IssuedTokens, parse, Text, type AuthorizationQuery, type TokenGrant } from '#contracts';
import { Settings, StartRefused } from '#service';
import { Problem } from '../http/problem.js';

const PATIENCE_MS = 10_000;

class Discovery {
  @Text() issuer!: string;
  @Text() authorization_endpoint!: string;
  @Text() token_endpoint!: string;
}

const away = () =>
  new Problem('OVERLOADED', "Your firm's sign-in service did not answer. Try again shortly.");
const misconfigured = (fault: string) => new Problem('INTERNAL', `${fault} Tell your firm's admin.`);

/**
 * The console's side of OIDC's code flow. The broker redeems the code, so the page talks to no other host
 * and the issuer needs no CORS. It keeps no token.
 */
@Injectable()
export class Issuer {
  private discovery?: Discovery;

  constructor(private readonly settings: Settings) {
    if (this.configured && !(settings.get('VANI_OIDC_ISSUER') && settings.get('VANI_PUBLIC_URL')))
      throw new StartRefused('VANI_OIDC_CLIENT_ID needs VANI_OIDC_ISSUER and VANI_PUBLIC_URL as well.');
  }

  get configured(): boolean {
    return this.settings.get('VANI_OIDC_CLIENT_ID') !== undefined;
  }

  async authorizationUrl({ state, code_challenge }: AuthorizationQuery): Promise<string> {
    const url = new URL((await this.discover()).authorization_endpoint);
    const query = {
      response_type: 'code',
      client_id: this.settings.require('VANI_OIDC_CLIENT_ID'),
      redirect_uri: this.redirectUri,
      scope: this.settings.get('VANI_OIDC_SCOPE'),
      state,
      code_challenge,
      code_challenge_method: 'S256',
    };
    for (const [name, value] of Object.entries(query)) url.searchParams.set(name, value);
    return url.href;
  }

  async redeem(grant: TokenGrant): Promise<IssuedTokens> {
    const { token_endpoint } = await this.discover();
    const body = new URLSearchParams(this.formOf(grant));
    body.set('client_id', this.settings.require('VANI_OIDC_CLIENT_ID'));
    const secret = this.settings.get('VANI_OIDC_CLIENT_SECRET');
    if (secret) body.set('client_secret', secret);

    const reply = await ask(token_endpoint, { method: 'POST', body });
    const tokens = parse(IssuedTokens, reply, { unknown: 'drop' });
    if (tokens.ok) return tokens.value;
    if (isObject(reply) && reply.error === 'invalid_grant')
      throw new Problem('UNAUTHENTICATED', 'That sign-in has expired or was used already. Sign in again.');
    throw misconfigured("The sign-in service refused Vani's client id, secret or scope.");
  }

  private get redirectUri(): string {
    return new URL('/', this.settings.require('VANI_PUBLIC_URL')).href;
  }

  private formOf({ code, code_verifier, refresh_token }: TokenGrant): Record<string, string> {
    if (code && code_verifier)
      return { grant_type: 'authorization_code', code, code_verifier, redirect_uri: this.redirectUri };
    if (refresh_token) return { grant_type: 'refresh_token', refresh_token };
    throw new Problem('INVALID', 'Give code and code_verifier, or refresh_token.');
  }

  private async discover(): Promise<Discovery> {
    if (!this.configured)
      throw new Problem('NOT_FOUND', 'Sign-in by OIDC is not set up (VANI_OIDC_CLIENT_ID).');
    if (this.discovery) return this.discovery;
    const issuer = this.settings.require('VANI_OIDC_ISSUER');
    const reply = await ask(`${issuer.replace(/\/$/, '')}/.well-known/openid-configuration`);
    const found = parse(Discovery, reply, { unknown: 'drop' });
    if (!found.ok || found.value.issuer !== issuer)
      throw misconfigured('The sign-in service does not describe itself as VANI_OIDC_ISSUER.');
    return (this.discovery = found.value);
  }
}

async function ask(url: string, init: RequestInit = {}): Promise<unknown> {
  const limits = { redirect: 'error', signal: AbortSignal.timeout(PATIENCE_MS) } as const;
  const response = await fetch(url, { ...init, ...limits, headers: { accept: 'application/json' } }).catch(
    () => undefined,
  );
  if (!response || response.status >= 500 || response.status === 429) throw away();
  return response.json().catch(() => undefined);
}
