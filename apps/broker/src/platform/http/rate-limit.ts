import { RateLimiterMemory, RateLimiterRes } from 'rate-limiter-flexible';
import type { Settings } from '#platform/service';
import { Problem } from '#contracts/problem-error';

const RULES = {
  VANI_USER_REQUESTS_A_MINUTE: 'requests a minute for each user',
  VANI_USER_TURNS_A_MINUTE: 'turns a minute for each user',
  VANI_STRANGER_REQUESTS_A_MINUTE: 'requests a minute with no valid token from each address',
} as const;

/** A user, or else any other key. */
type Counted = { user_id: string; gateway?: string } | string;

/** A gateway's token has an allowance of its own, so a gateway that loops cannot shut counsel out. */
const keyOf = (who: Counted) => (typeof who === 'string' ? who : who.user_id + (who.gateway ?? ''));

/** One of the limits on requests, as this copy of the broker counts it. */
export class RateLimit {
  private readonly limiter?: RateLimiterMemory;
  private readonly rule: string;

  constructor(settings: Settings, setting: keyof typeof RULES) {
    const points = settings.get(setting);
    if (points > 0) this.limiter = new RateLimiterMemory({ points, duration: 60 });
    this.rule = `The limit is ${points} ${RULES[setting]} (${setting}).`;
  }

  /** Counts one, or gives the refusal. */
  async take(who: Counted): Promise<Problem | undefined> {
    try {
      await this.limiter?.consume(keyOf(who));
      return undefined;
    } catch (refusal) {
      if (!(refusal instanceof RateLimiterRes)) throw refusal;
      const retry_after = Math.ceil(refusal.msBeforeNext / 1000);
      return new Problem('RATE_LIMITED', `${this.rule} Try again in ${retry_after} s.`, { retry_after });
    }
  }

  giveBack(who: Counted): void {
    void this.limiter?.reward(keyOf(who));
  }
}
