import type { CanActivate, ExecutionContext } from '@nestjs/common';
import type { Settings } from '#service';
import type { Caller } from '../identity/caller.js';
import { Allowance } from './allowance.js';
import type { SignedRequest } from './operation.js';
import { Problem } from './problem.js';

const COUNTED = { VANI_USER_REQUESTS_A_MINUTE: 'requests', VANI_USER_TURNS_A_MINUTE: 'turns' } as const;

/** A gateway's token has an allowance of its own, so a gateway that loops cannot shut counsel out. */
const keyOf = ({ user_id, gateway = '' }: Caller) => user_id + gateway;

/** One of the limits on each user, as this copy of the broker counts it. */
export class RateLimit {
  private readonly allowance: Allowance;
  private readonly rule: string;

  constructor(settings: Settings, setting: keyof typeof COUNTED) {
    this.allowance = new Allowance(settings.get(setting));
    this.rule = `The limit is ${settings.get(setting)} ${COUNTED[setting]} a minute for each user (${setting}).`;
  }

  /** Counts one, or gives the refusal. */
  take(caller: Caller): Problem | undefined {
    const retry_after = this.allowance.take(keyOf(caller));
    if (retry_after === 0) return undefined;
    return new Problem('RATE_LIMITED', `${this.rule} Try again in ${retry_after} s.`, { retry_after });
  }

  giveBack(caller: Caller): void {
    this.allowance.giveBack(keyOf(caller));
  }
}

/** Follows the sign-in guard, which says who is calling. */
export class RateGuard implements CanActivate {
  private readonly limit: RateLimit;

  constructor(settings: Settings) {
    this.limit = new RateLimit(settings, 'VANI_USER_REQUESTS_A_MINUTE');
  }

  canActivate(context: ExecutionContext): boolean {
    const { caller } = context.switchToHttp().getRequest<SignedRequest>();
    const refusal = caller && this.limit.take(caller);
    if (refusal) throw refusal;
    return true;
  }
}
