const MINUTE_MS = 60_000;

/**
 * So many a minute for each key, all of which may be used at once. A key is remembered only until its
 * allowance is whole again, so memory follows the number of keys that were used in the last minute.
 */
export class Allowance {
  /** What each key had left when it last took one. The longest idle comes first. */
  private readonly keys = new Map<string, { left: number; at: number }>();

  /** Zero means no limit. */
  constructor(
    private readonly perMinute: number,
    private readonly now = () => performance.now(),
  ) {}

  get size(): number {
    return this.keys.size;
  }

  /** Takes one and gives 0, or takes nothing and gives the whole seconds until there is one to take. */
  take(key: string): number {
    if (this.perMinute === 0) return 0;
    const now = this.now();
    for (const [idle, { at }] of this.keys) {
      if (now - at < MINUTE_MS) break;
      this.keys.delete(idle);
    }
    const known = this.keys.get(key) ?? { left: this.perMinute, at: now };
    const left = Math.min(this.perMinute, known.left + ((now - known.at) * this.perMinute) / MINUTE_MS);
    if (left < 1) return Math.ceil(((1 - left) * 60) / this.perMinute);
    this.keys.delete(key);
    this.keys.set(key, { left: left - 1, at: now });
    return 0;
  }

  giveBack(key: string): void {
    const known = this.keys.get(key);
    if (known) known.left++;
  }
}
