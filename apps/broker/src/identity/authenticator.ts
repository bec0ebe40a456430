import { Injectable } from '@nestjs/common';
import {
  createLocalJWKSet,
  createRemoteJWKSet,
  decodeJwt,
  errors,
  jwtVerify,
  type JWK,
  type JWTVerifyGetKey,
} from 'jose';
import { Database, GATEWAY_TOKEN_PREFIX, LOCAL_ISSUER, prepared, sha256 } from '#database';
import { Settings, StartRefused } from '#service';
import { Problem } from '../http/problem.js';
import type { Caller } from './caller.js';

const SIGN_IN = prepared('select * from sign_in($1, $2)');
const SIGN_IN_GATEWAY = prepared('select * from sign_in_gateway($1)');
/** Short, so that a key which its issuer has withdrawn soon stops working. */
const REMEMBER_MS = 30_000;
const MOST_REMEMBERED = 10_000;

interface Verified {
  iss?: string;
  sub?: string;
  /** Epoch milliseconds. */
  until: number;
}

const refused = (why: string) => new Problem('UNAUTHENTICATED', why);

/** Turns a token into the user who holds it. No token is ever stored. */
@Injectable()
export class Authenticator {
  private readonly issuers = new Map<string, JWTVerifyGetKey>();
  private readonly audience: string;
  /** By the token's digest. It spares only the signature check: the user is looked up every time. */
  private readonly verified = new Map<string, Verified>();

  constructor(
    settings: Settings,
    private readonly database: Database,
  ) {
    this.audience = settings.get('VANI_OIDC_AUDIENCE');
    const issuer = settings.get('VANI_OIDC_ISSUER');
    if (issuer) this.issuers.set(issuer, createRemoteJWKSet(new URL(settings.require('VANI_OIDC_JWKS_URL'))));
    const key = settings.get('VANI_LOCAL_ISSUER_KEY');
    if (key) this.issuers.set(LOCAL_ISSUER, createLocalJWKSet({ keys: [JSON.parse(key) as JWK] }));
    if (this.issuers.size === 0)
      throw new StartRefused('Nobody could sign in. Set VANI_OIDC_ISSUER and VANI_OIDC_JWKS_URL.');
  }

  async signIn(token: string): Promise<Caller> {
    if (!token.trim()) throw refused('No token was given. Sign in first.');
    if (token.startsWith(GATEWAY_TOKEN_PREFIX)) return this.signInGateway(token);
    const { iss, sub } = await this.verify(token).catch((error: unknown) => {
      throw problemOf(error);
    });
    const caller = await this.database.direct.first<Caller>(SIGN_IN, [iss, sub]);
    if (!caller) throw refused("The token's subject is no user of Vani. Ask your firm's admin to add you.");
    return caller;
  }

  /** Nothing is cached, so a revocation holds from the next request. */
  private async signInGateway(token: string): Promise<Caller> {
    const caller = await this.database.direct.first<Caller>(SIGN_IN_GATEWAY, [sha256(token)]);
    if (!caller) throw refused('The gateway token is unknown, has expired or has been revoked.');
    return caller;
  }

  private async verify(token: string): Promise<Verified> {
    const digest = sha256(token);
    const known = this.verified.get(digest);
    if (known && Date.now() < known.until) return known;

    const { iss = '' } = decodeJwt(token);
    const keys = this.issuers.get(iss);
    if (!keys) throw refused('The token is from an issuer that Vani does not trust.');
    const audience = iss === LOCAL_ISSUER ? ['vani', this.audience] : this.audience;
    const { sub, exp = 0 } = (await jwtVerify(token, keys, { audience, requiredClaims: ['exp', 'sub'] }))
      .payload;
    const verified = { iss, sub, until: Math.min(exp * 1000, Date.now() + REMEMBER_MS) };
    if (this.verified.size >= MOST_REMEMBERED) this.verified.clear();
    this.verified.set(digest, verified);
    return verified;
  }
}

/** When the issuer's keys cannot be fetched, the token is not at fault, and the caller should try again. */
function problemOf(error: unknown): unknown {
  if (error instanceof Problem) return error;
  if (error instanceof errors.JWTExpired) return refused('The token has expired. Sign in again.');
  if (error instanceof errors.JWTClaimValidationFailed)
    return refused(`The token's "${error.claim}" claim is missing or wrong.`);
  const issuerAway =
    !(error instanceof errors.JOSEError) ||
    /^ERR_(?:JWKS_TIMEOUT|JWKS_INVALID|JOSE_GENERIC)$/.test(error.code);
  return issuerAway
    ? new Problem('OVERLOADED', "The sign-in issuer's keys could not be fetched. Try again shortly.")
    : refused('The token is malformed, or its signature is wrong.');
}
