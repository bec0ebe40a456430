import { isDeepStrictEqual } from 'node:util';
import type { Sql } from '#platform/database';
import { isSameJudgment, merged, withKeys, type Judgment, type KeyedJudgment } from './judgment.js';
import { analyseTitles, lockIndex, possibleRepeats, putJudgments, type Stored } from './titles.repository.js';

export interface Tally {
  added: number;
  /** Already held, and given another citation or a date. */
  enriched: number;
  repeated: number;
}

const BATCH = 2000;

/** Adds what is new and merges what is not, so it is safe to repeat. It needs a transaction of the owner's. */
export async function addJudgments(
  sql: Sql,
  judgments: readonly Judgment[],
  progress?: (done: number) => void,
): Promise<Tally> {
  await lockIndex(sql);
  const tally = { added: 0, enriched: 0, repeated: 0 };
  for (let done = 0; done < judgments.length; done += BATCH) {
    const batch = judgments.slice(done, done + BATCH).map(withKeys);
    await putJudgments(sql, reconcile(await possibleRepeats(sql, batch), batch, tally));
    progress?.(done + batch.length);
  }
  if (tally.added >= BATCH) await analyseTitles(sql);
  return tally;
}

/** The row that each of these judgments was added as, or merged into. */
export async function numbersOf(sql: Sql, judgments: readonly Judgment[]): Promise<(number | undefined)[]> {
  const keyed = judgments.map(withKeys);
  const held = new Repeats(await possibleRepeats(sql, keyed));
  return keyed.map((judgment) => held.find(judgment)?.id);
}

/** Finds the judgment that another repeats, which shares a citation with it, or else its date and whole name. */
class Repeats {
  private readonly byKey = new Map<string, Set<Stored>>();

  constructor(held: readonly Stored[]) {
    for (const judgment of held) this.add(judgment);
  }

  add(judgment: Stored): void {
    for (const key of keysOf(judgment)) this.byKey.set(key, (this.byKey.get(key) ?? new Set()).add(judgment));
  }

  find(judgment: KeyedJudgment): Stored | undefined {
    const near = keysOf(judgment).flatMap((key) => [...(this.byKey.get(key) ?? [])]);
    return near.find((other) => isSameJudgment(other, judgment));
  }
}

function keysOf({ decided, name_keys, citation_keys }: KeyedJudgment): string[] {
  return [...citation_keys, `${decided} ${name_keys.join(' ')}`];
}

function reconcile(held: readonly Stored[], batch: readonly KeyedJudgment[], tally: Tally): Stored[] {
  const repeats = new Repeats(held);
  const changed = new Set<Stored>();
  for (const judgment of batch) {
    const known = repeats.find(judgment);
    const next = known ? withKeys(merged(known, judgment)) : judgment;
    const outcome = !known ? 'added' : isDeepStrictEqual(known, next) ? 'repeated' : 'enriched';
    tally[outcome]++;
    if (outcome === 'repeated') continue;
    const stored = Object.assign(known ?? {}, next);
    changed.add(stored);
    repeats.add(stored);
  }
  return [...changed];
}
