import { createHash, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';

const CLIENT = { client_id: 'vani-console', client_secret: 'an-invented-secret' };

type Reply = { status?: number; json?: object; location?: string };

export interface SimulatedIssuer {
  url: string;
  /** The settings that point Vani at it. */
  env: Record<string, string>;
  /** Who signs in next. Nobody is a refusal. */
  subject?: string;
  /** The `grant_type` of each grant that it honoured. */
  granted: string[];
  token(subject: string, expires?: string | number): Promise<string>;
  forgetRefreshTokens(): void;
  close(): Promise<void>;
}

/** An OIDC issuer on loopback. It insists on PKCE, and takes each code and each refresh token once. */
export async function startIssuer(): Promise<SimulatedIssuer> {
  const { publicKey, privateKey } = await generateKeyPair('ES256');
  const codes = new Map<string, { subject: string; asked: URLSearchParams }>();
  const refreshTokens = new Map<string, string>();

  function authorize(asked: URLSearchParams): Reply {
    const fixed = { client_id: CLIENT.client_id, response_type: 'code', code_challenge_method: 'S256' };
    if (Object.entries(fixed).some(([name, value]) => asked.get(name) !== value)) return { status: 400 };
    const code = randomUUID();
    if (issuer.subject) codes.set(code, { subject: issuer.subject, asked });
    const answer: Record<string, string> = issuer.subject ? { code } : { error: 'access_denied' };
    const query = new URLSearchParams({ ...answer, state: asked.get('state') ?? '' });
    return { status: 302, location: `${asked.get('redirect_uri')}?${query}` };
  }

  function subjectOf({ grant_type, code = '', code_verifier = '', ...form }: Record<string, string>) {
    if (grant_type === 'refresh_token') return taken(refreshTokens, form.refresh_token ?? '');
    const { subject, asked } = taken(codes, code) ?? {};
    const proved =
      createHash('sha256').update(code_verifier).digest('base64url') === asked?.get('code_challenge');
    return proved && form.redirect_uri === asked.get('redirect_uri') ? subject : undefined;
  }

  async function grant(sent: URLSearchParams): Promise<Reply> {
    if (Object.entries(CLIENT).some(([name, value]) => sent.get(name) !== value))
      return { status: 401, json: { error: 'invalid_client' } };
    const subject = subjectOf(Object.fromEntries(sent));
    if (!subject) return { status: 400, json: { error: 'invalid_grant' } };
    const refresh_token = randomUUID();
    refreshTokens.set(refresh_token, subject);
    issuer.granted.push(sent.get('grant_type') ?? '');
    return { json: { token_type: 'Bearer', access_token: await issuer.token(subject), refresh_token } };
  }

  const routes: Record<string, (sent: URLSearchParams) => Reply | Promise<Reply>> = {
    'GET /.well-known/openid-configuration': () => ({
      json: { issuer: url, authorization_endpoint: `${url}/authorize`, token_endpoint: `${url}/token` },
    }),
    'GET /keys': async () => ({ json: { keys: [await exportJWK(publicKey)] } }),
    'GET /authorize': authorize,
    'POST /token': grant,
  };
  const server = createServer(async (request, response) => {
    const [path, query] = (request.url ?? '').split('?');
    const sent = new URLSearchParams(query ?? (await text(request)));
    const {
      status = 200,
      json = {},
      location,
    } = (await routes[`${request.method} ${path}`]?.(sent)) ?? { status: 404 };
    response.writeHead(status, { 'content-type': 'application/json', ...(location && { location }) });
    response.end(JSON.stringify(json));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  const issuer: SimulatedIssuer = {
    url,
    env: {
      VANI_OIDC_ISSUER: url,
      VANI_OIDC_JWKS_URL: `${url}/keys`,
      VANI_OIDC_CLIENT_ID: CLIENT.client_id,
      VANI_OIDC_CLIENT_SECRET: CLIENT.client_secret,
    },
    granted: [],
    token: (sub, expires = '1h') =>
      new SignJWT({ iss: url, aud: 'vani', sub })
        .setProtectedHeader({ alg: 'ES256' })
        .setExpirationTime(expires)
        .sign(privateKey),
    forgetRefreshTokens: () => refreshTokens.clear(),
    close: async () => {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
  return issuer;
}

function taken<T>(from: Map<string, T>, key: string): T | undefined {
  const value = from.get(key);
  from.delete(key);
  return value;
}
