import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Settings } from '#platform/service';
import { TokenRefused } from '#platform/oidc/token-refused';
import { operationOf, PRACTISING, type SignedRequest } from '../http/operation.js';
import { Problem } from '#contracts/problem-error';
import { RateLimit } from '../http/rate-limit.js';
import { Authenticator } from './authenticator.js';
import type { Caller } from './caller.js';

/** Runs before every route, counts the request, and lets through only those whom its `@Operation` names. */
@Injectable()
export class SignInGuard implements CanActivate {
  private readonly users: RateLimit;
  private readonly strangers: RateLimit;

  constructor(
    private readonly authenticator: Authenticator,
    settings: Settings,
  ) {
    this.users = new RateLimit(settings, 'VANI_USER_REQUESTS_A_MINUTE');
    this.strangers = new RateLimit(settings, 'VANI_STRANGER_REQUESTS_A_MINUTE');
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = operationOf(context.getHandler());
    if (!operation) throw new Error('A route has no @Operation.');
    const { roles = PRACTISING, gateways, mcp, unlimited } = operation;
    if (unlimited) return true;

    const request = context.switchToHttp().getRequest<SignedRequest>();
    const [, token = ''] = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    const caller = await this.authenticator.signIn(token, { mcp }).catch((error: unknown) => {
      if (error instanceof TokenRefused) return error;
      throw error;
    });
    const tooMany = await this.count(request, caller);
    if (tooMany) throw tooMany;
    if (!(caller instanceof TokenRefused)) request.caller = caller;
    if (roles === 'anyone') return true;

    if (caller instanceof TokenRefused) throw caller;
    if (caller.gateway && !gateways)
      throw new Problem('FORBIDDEN', "A gateway's token cannot do this. It needs counsel's own sign-in.");
    if (!roles.includes(caller.role))
      throw new Problem('FORBIDDEN', `The ${caller.role} role cannot do this.`);
    return true;
  }

  /**
   * Requests are counted by user where the token names one, since a firm may share its address with strangers.
   * Bad tokens are counted apart from sign-in, so that they cannot use up its allowance.
   */
  private count({ ip, routeOptions }: SignedRequest, caller: Caller | TokenRefused) {
    if (!(caller instanceof TokenRefused)) return this.users.take(caller);
    if (caller.userId) return this.strangers.take(`user ${caller.userId}`);
    return this.strangers.take(`${routeOptions.url?.startsWith('/console/') ? 'sign-in' : 'api'} ${ip}`);
  }
}
