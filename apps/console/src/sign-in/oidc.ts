import type { AuthorizationAddress, IssuedTokens } from '#contracts';
import { fetchOrRefuse, Refusal, withBearer, withJson, withQuery } from '../api/refusal.js';
import { session } from './session.js';

const KEY = 'vani.sign-in';
const TOKEN_PATH = '/console/sign-in/token';

interface Attempt {
  state: string;
  code_verifier: string;
  /** Where the user was going. */
  address: string;
}

const base64url = (bytes: Uint8Array) =>
  btoa(String.fromCharCode(...bytes))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
const secret = () => base64url(crypto.getRandomValues(new Uint8Array(32)));

export async function leaveForIssuer(): Promise<void> {
  if (!isSecureContext) throw new Refusal('Signing in needs an https address.');
  const attempt: Attempt = { state: secret(), code_verifier: secret(), address: location.href };
  const digest = await crypto.subtle.digest('SHA-256', new TextEncoder().encode(attempt.code_verifier));
  const query = { state: attempt.state, code_challenge: base64url(new Uint8Array(digest)) };
  const reply = await fetchOrRefuse(withQuery('/console/sign-in/authorization', query));
  sessionStorage.setItem(KEY, JSON.stringify(attempt));
  location.assign(((await reply.json()) as AuthorizationAddress).url);
}

/** Finishes a sign-in, if the issuer has just sent the user back. */
export async function returnFromIssuer(): Promise<void> {
  const reply = new URLSearchParams(location.search);
  if (!reply.has('state')) return;
  const attempt = JSON.parse(sessionStorage.getItem(KEY) ?? 'null') as Attempt | null;
  sessionStorage.removeItem(KEY);
  history.replaceState(null, '', attempt?.address ?? '/');
  if (attempt?.state !== reply.get('state'))
    throw new Refusal('That sign-in was not begun in this tab. Sign in again.');
  const code = reply.get('code');
  if (!code)
    throw new Refusal(`The sign-in service did not sign you in (${reply.get('error') ?? 'no code'}).`);
  const grant = withJson('POST', { code, code_verifier: attempt.code_verifier });
  session.begin((await (await fetchOrRefuse(TOKEN_PATH, grant)).json()) as IssuedTokens);
}

/**
 * Renews the token, and says whether it could. The token's value does not change, so nothing is stored that
 * could undo a sign-out. Tabs renew one at a time, since the issuer's refresh token may work only once.
 */
export async function renewSession(token: string): Promise<boolean> {
  const { access_token, refresh_token } = session.tokens ?? {};
  if (!refresh_token || access_token !== token) return false;
  const grant = withBearer(token, withJson('POST', { refresh_token }));
  await navigator.locks.request(KEY, () => fetchOrRefuse(TOKEN_PATH, grant));
  return true;
}
