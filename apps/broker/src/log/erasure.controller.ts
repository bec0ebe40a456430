import { setTimeout as sleep } from 'node:timers/promises';
import { Controller, HttpCode, Post } from '@nestjs/common';
import { MatterErased } from '#contracts';
import { Database, seal, type Sql } from '#database';
import { Log } from '#service';
import { throughOutages } from '../database/through-outages.js';
import { DocumentBytes } from '../documents/bytes/document-bytes.js';
import { Id, Operation, SignedIn } from '../http/operation.js';
import { notFound, Problem } from '../http/problem.js';
import type { Caller } from '../identity/caller.js';
import { readMatter } from '../matters/matters.js';

const PATIENCE_MS = 10_000;
const POLL_MS = 100;

const COUNTS = `select (select count(*) from turns where matter_id = $1) as turns,
  (select count(*) from documents where matter_id = $1) as documents`;

@Controller('v1/matters/:matter_id/erasure')
export class ErasureController {
  constructor(
    private readonly database: Database,
    private readonly bytes: DocumentBytes,
    private readonly log: Log,
  ) {}

  @Post()
  @HttpCode(200)
  @Operation({
    summary: "Destroy a matter's content for good. It needs an admin who is on it",
    returns: MatterErased,
  })
  async erase(@SignedIn() caller: Caller, @Id('matter_id') matter_id: string): Promise<MatterErased> {
    await this.database.as(caller, (sql) => this.requireErasable(sql, matter_id));
    // The bucket goes first: once the matter is erased nobody is on it, so nobody could try again.
    await this.bytes.eraseMatter(matter_id);
    // It can deadlock with a turn that is writing, and Postgres then undoes one of the two.
    const erased = await throughOutages(AbortSignal.timeout(PATIENCE_MS), () =>
      this.database.as(caller, (sql) => destroy(sql, matter_id)),
    );
    await this.bytes.eraseMatter(matter_id).catch((error: unknown) => {
      this.log.error('a file uploaded during an erasure may be left in the bucket', error, { matter_id });
    });
    await this.untilQuiet(matter_id);
    return erased;
  }

  private async requireErasable(sql: Sql, matterId: string): Promise<void> {
    await readMatter(sql, matterId);
    if (!(await sql.first('select where may_erase($1)', [matterId])))
      throw new Problem('FORBIDDEN', 'Only an admin who is on a matter can erase it.');
    // This refuses when files lie in a bucket that the broker has no settings for.
    if (await sql.first(`select from documents where matter_id = $1 and store = 's3' limit 1`, [matterId]))
      this.bytes.in('s3');
  }

  /** Open turns and requests can store nothing more. Their brokers end them, with their costs, at the next sweep. */
  private async untilQuiet(matterId: string): Promise<void> {
    const busy = () => this.database.direct.first('select where erased_matter_is_busy($1)', [matterId]);
    for (const until = Date.now() + PATIENCE_MS; Date.now() < until && (await busy());) await sleep(POLL_MS);
  }
}

async function destroy(sql: Sql, matter_id: string): Promise<MatterErased> {
  const { turns = 0, documents = 0 } = (await sql.first<MatterErased>(COUNTS, [matter_id])) ?? {};
  const event = seal({ type: 'matter.erased', facts: { turns, documents } });
  if (!(await sql.first('select where erase_matter($1, $2)', [matter_id, event]))) throw notFound();
  return { matter_id, erased_at: event.at, turns, documents };
}
