import type { Database } from './database.js';
import { entity } from './entity.js';
import { appendAsOperator } from './events.js';

const ownVegas = entity('own_vegas', ['firm_id'], { firm_id: 'uuid' });

/** In SQL, because every start of the stack asks this and must not wait for TypeORM to load. */
export function firmsWithOwnVega(owner: Database): Promise<string[]> {
  return owner.direct.column('select firm_id from own_vegas');
}

/**
 * Sends a firm's requests to its own Vega, or back to the built-in one; those that are waiting follow.
 * False if it was so already. It needs the owner's connection.
 */
export function setOwnVega(owner: Database, firm_id: string, own: boolean): Promise<boolean> {
  return owner.system(async (sql) => {
    const query = (await ownVegas(sql)).createQueryBuilder();
    const change = own ? query.insert().values({ firm_id }).orIgnore() : query.delete().where({ firm_id });
    if (((await change.returning('firm_id').execute()).raw as object[]).length === 0) return false;
    // The broker that takes over each request then checks which Vega it should wait for.
    await sql.rows(`update jobs set broker_id = null where firm_id = $1 and kind = 'frame_request'`, [
      firm_id,
    ]);
    await appendAsOperator(sql, { firm_id }, { type: own ? 'vega.added' : 'vega.removed', facts: {} });
    return true;
  });
}
