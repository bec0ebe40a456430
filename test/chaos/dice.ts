import { createHash } from 'node:crypto';

/** Chance that a seed repeats. Each purpose has dice of its own, so that one's throws do not shift another's. */
export class Dice {
  private throws = 0;

  constructor(
    private readonly seed: number,
    private readonly purpose: string,
  ) {}

  below(limit: number): number {
    return (
      createHash('sha256').update([this.seed, this.purpose, this.throws++].join()).digest().readUInt32BE() %
      limit
    );
  }

  percent(chance: number): boolean {
    return this.below(100) < chance;
  }

  pick<T>(items: readonly T[]): T {
    return items[this.below(items.length)] as T;
  }

  shuffled<T>(items: readonly T[]): T[] {
    const left = [...items];
    return items.flatMap(() => left.splice(this.below(left.length), 1));
  }
}
