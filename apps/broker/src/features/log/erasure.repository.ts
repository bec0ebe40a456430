import type { MatterErased } from '#contracts';
import type { SealedEvent, Sql } from '#platform/database';

type Counts = Pick<MatterErased, 'turns' | 'documents'>;

export function mayErase(sql: Sql, matterId: string): Promise<boolean> {
  return sql.exists('select where may_erase($1)', [matterId]);
}

/** Waits for the uploads that are being stored, and keeps out others until the transaction ends. */
export async function stopUploads(sql: Sql, matterId: string): Promise<void> {
  await sql.rows('select from matters where id = $1 for update', [matterId]);
}

export async function countContents(sql: Sql, matterId: string): Promise<Counts> {
  const counts = await sql.first<Counts>(
    `select (select count(*) from turns where matter_id = $1) as turns,
       (select count(*) from documents where matter_id = $1) as documents`,
    [matterId],
  );
  return counts ?? { turns: 0, documents: 0 };
}

/** False when somebody else has just erased it. */
export function eraseMatter(sql: Sql, matterId: string, event: SealedEvent): Promise<boolean> {
  return sql.exists('select where erase_matter($1, $2)', [matterId, event]);
}

export function erasedMatterIsBusy(sql: Sql, matterId: string): Promise<boolean> {
  return sql.exists('select where erased_matter_is_busy($1)', [matterId]);
}
