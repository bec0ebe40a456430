import type { Database, Sql } from '#platform/database';
import type { Checkpoint, SignedEvent } from './checkpoint.js';

/** Bounds a checkpoint's size, and the memory that making or checking one takes. */
export const EVENTS_A_CHECKPOINT = 5000;

/** The highest `seq` below which none of the firm's events is still to commit. */
export async function horizonOf(database: Database, firmId: string): Promise<number> {
  return (await database.direct.value<number>('select log_horizon($1)', [firmId])) ?? 0;
}

export function firmsToCheckpoint(database: Database): Promise<string[]> {
  return database.direct.column('select id from firms_to_checkpoint() id');
}

export type CheckpointRow = Pick<Checkpoint, 'firm_id' | 'number'> & { signed: string };

const AT_A_TIME = 100;
const NEWER = `
  select c.firm_id, c.number, c.signed from firms f, lateral (
    select * from checkpoints where firm_id = f.id and number > coalesce(($1::jsonb ->> f.id::text)::int, 0)
    order by number limit ${AT_A_TIME}) c
  order by c.firm_id, c.number limit ${AT_A_TIME}`;

/** The next few checkpoints of each firm, after the number given for it. */
export function checkpointsAfter(sql: Sql, last: Record<string, number>) {
  return sql.rows<CheckpointRow>(NEWER, [last]);
}

export function lastCheckpointLine({ direct }: Database, firmId: string): Promise<string | undefined> {
  return direct.value('select last_checkpoint($1)', [firmId]);
}

export function eventsToCheckpoint({ direct }: Database, firmId: string, after: number, through: number) {
  const values = [firmId, after, through, EVENTS_A_CHECKPOINT];
  return direct.rows<SignedEvent>('select * from events_to_checkpoint($1, $2, $3, $4)', values);
}

/** False if another signer has added one with that number. */
export function addCheckpoint({ direct }: Database, checkpoint: Checkpoint): Promise<boolean> {
  const values = [checkpoint.firm_id, checkpoint.number, checkpoint.through_seq, JSON.stringify(checkpoint)];
  return direct.exists('select where add_checkpoint($1, $2, $3, $4)', values);
}
