import type { Sql } from '#platform/database';
import type { Judgment } from '../judgment.js';

const plain = ({ title, court, decided, citations }: Judgment): string =>
  JSON.stringify({ title, court, decided, citations });

/** For each record that a text has made or changed, what the lists of titles say of it: null if none has it. */
export async function findListings(
  sql: Sql,
  only?: readonly number[],
): Promise<Map<number, Judgment | null>> {
  const rows = await sql.rows<{ judgment: number; listed: Judgment | null }>(
    'select judgment, listed from index_listings where $1::int[] is null or judgment = any ($1)',
    [only ?? null],
  );
  return new Map(rows.map(({ judgment, listed }) => [judgment, listed]));
}

/** Only the first text to change a record finds it as the lists left it. */
export async function addListing(sql: Sql, judgment: number, listed: Judgment | undefined): Promise<void> {
  await sql.rows('insert into index_listings values ($1, $2) on conflict do nothing', [
    judgment,
    listed ? plain(listed) : null,
  ]);
}

export async function putListing(sql: Sql, judgment: number, listed: Judgment): Promise<void> {
  await sql.rows('update index_listings set listed = $2 where judgment = $1', [judgment, plain(listed)]);
}
