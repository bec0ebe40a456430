import { createHash } from 'node:crypto';

/** Seeded choices, so that a run can be repeated. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: string) {}

  below(limit: number): number {
    return createHash('sha1').update(`${this.seed} ${this.throws++}`).digest().readUInt32BE() % limit;
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** Changes about one in `every` of the pattern's matches. */
  sprinkle(text: string, pattern: RegExp, every: number, change: (match: string) => string): string {
    return text.replace(pattern, (match) => (this.below(every) === 0 ? change(match) : match));
  }

  digits(count: number): string {
    return Array.from({ length: count }, () => this.below(10)).join('');
  }

  capitals(count: number): string {
    return Array.from({ length: count }, () => String.fromCharCode(65 + this.below(26))).join('');
  }
}
