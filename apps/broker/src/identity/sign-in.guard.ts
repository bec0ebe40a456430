import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { Role } from '#contracts';
import { operationOf, type SignedRequest } from '../http/operation.js';
import { Problem } from '../http/problem.js';
import { Authenticator } from './authenticator.js';

export const PRACTISING: readonly Role[] = ['counsel', 'admin'];

/** Stands before every route, and lets through only those whom its `@Operation` names. */
@Injectable()
export class SignInGuard implements CanActivate {
  constructor(private readonly authenticator: Authenticator) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const operation = operationOf(context.getHandler());
    if (!operation) throw new Error('A route has no @Operation.');
    const { roles = PRACTISING, gateways } = operation;
    if (roles === 'anyone') return true;

    const request = context.switchToHttp().getRequest<SignedRequest>();
    const [, token = ''] = /^bearer +(\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    const caller = await this.authenticator.signIn(token);
    if (caller.gateway && !gateways)
      throw new Problem('FORBIDDEN', "A gateway's token cannot do this. It needs counsel's own sign-in.");
    if (!roles.includes(caller.role))
      throw new Problem('FORBIDDEN', `The ${caller.role} role cannot do this.`);
    request.caller = caller;
    return true;
  }
}
