import { withDatabase } from './database.js';

/**
 * Stops what was running when a backup was made, and gives how many turns and requests to Vega that was.
 * They may have finished since, so to resume them would pay again. The broker logs each one's ending.
 */
export async function stopOpenWork(ownerUrl: string): Promise<number> {
  const stopped = await withDatabase(ownerUrl, (owner) =>
    owner.direct.rows(`
      with cancelled as (update turns set cancelled = true where ended_at is null returning id),
        expired as (update jobs set deadline = now() where kind <> 'turn' and not ended returning id)
      table cancelled union all table expired`),
  );
  return stopped.length;
}
