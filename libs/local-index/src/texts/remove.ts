import type { Sql } from '#platform/database';
import { recordNumbers } from '../record-id.js';
import { countAgain } from '../search/recount.js';
import { findUncounted } from '../search/search.repository.js';
import { lockIndex } from '../titles.repository.js';
import { findListings } from './listings.repository.js';
import * as store from './remove.repository.js';

export interface Removed {
  id: string;
  title: string;
  /** False if the record had none. */
  text: boolean;
  /** A record stays if the open index has it (`synced`), or if it is not known to come from its text alone (`listed`). */
  record: 'removed' | 'synced' | 'listed';
}

/**
 * Takes out a record's text and all that was read from it. Undefined if there is no such record. With `title`, a
 * listed record goes too. It needs a transaction of the owner's.
 */
export async function removeText(sql: Sql, id: string, { title = false } = {}): Promise<Removed | undefined> {
  await lockIndex(sql);
  const [number = 0] = recordNumbers([id]);
  const held = await store.findHeld(sql, number);
  if (!held) return undefined;

  // Whose counts it raised can be asked only while its sightings stand.
  await store.markUncounted(sql, number);
  const { affected } = await findUncounted(sql);
  await store.deleteText(sql, number);
  await store.deleteUncited(sql);

  const listed = (await findListings(sql, [number])).get(number);
  const record = held.is_synced ? 'synced' : title || listed === null ? 'removed' : 'listed';
  if (record === 'removed') await store.deleteRecord(sql, number);
  else if (listed) await store.restoreRecord(sql, number, listed);
  await countAgain(sql, affected);
  return { id, title: held.title, text: held.has_text, record };
}
