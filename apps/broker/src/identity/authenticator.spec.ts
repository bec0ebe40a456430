import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { LOCAL_ISSUER } from '#database';
import { Settings } from '#service';
import { Authenticator } from './authenticator.js';

const { publicKey, privateKey } = await generateKeyPair('EdDSA');
const settings = new Settings({ VANI_LOCAL_ISSUER_KEY: JSON.stringify(await exportJWK(publicKey)) });
const COUNSEL = { user_id: 'counsel' };

let user, authenticator, token;
beforeEach(async () => {
  vi.useFakeTimers({ toFake: ['Date'] });
  user = COUNSEL;
  authenticator = new Authenticator(settings, { direct: { first: async () => user } });
  token = await new SignJWT({ iss: LOCAL_ISSUER, aud: 'vani', sub: 'counsel' })
    .setProtectedHeader({ alg: 'EdDSA' })
    .setExpirationTime('5s')
    .sign(privateKey);
  expect(await authenticator.signIn(token)).toBe(COUNSEL);
});
afterEach(() => vi.useRealTimers());

test('a token that has just signed in is refused once it expires', async () => {
  vi.advanceTimersByTime(5000);
  await expect(authenticator.signIn(token)).rejects.toThrow('expired');
});

test('a token that has just signed in is refused once its user is gone', async () => {
  user = undefined;
  await expect(authenticator.signIn(token)).rejects.toThrow('no user');
});

test('the same claims under another signature are refused', async () => {
  const forged = token.replace(/[^.]+$/, 'A'.repeat(86));
  await expect(authenticator.signIn(forged)).rejects.toThrow('signature');
});
