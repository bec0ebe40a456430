import { Injectable } from '@nestjs/common';
import type { Matter, MatterFile } from '#contracts';
import { appendEvents, Database, prepared, type Sql } from '#database';
import { notFound, Problem } from '../http/problem.js';
import type { Actor } from '../identity/caller.js';

const MATTERS = `select id, client_id, scratch_of is not null as scratch, frame_version, details from matters`;
const ONE_MATTER = prepared(`${MATTERS} where id = $1`);

type Row = Omit<Matter, keyof MatterFile> & { details: MatterFile };

const matterOf = ({ details, ...row }: Row): Matter => ({ ...details, ...row });

/** References and clients' names are the same whatever their case or spacing. */
const keyOf = (text: string) => text.normalize('NFKC').toLowerCase().replace(/\s+/g, '');

/** The matter, if the transaction's user is on it. */
export async function readMatter(sql: Sql, id: string): Promise<Matter> {
  const row = await sql.first<Row>(ONE_MATTER, [id]);
  if (!row) throw notFound();
  return matterOf(row);
}

async function listMatters(sql: Sql, reference?: string): Promise<Matter[]> {
  const matters = (await sql.rows<Row>(`${MATTERS} order by created_at, id`)).map(matterOf);
  return matters.filter((matter) => reference === undefined || keyOf(matter.reference) === keyOf(reference));
}

@Injectable()
export class Matters {
  constructor(private readonly database: Database) {}

  get(counsel: Actor, id: string): Promise<Matter> {
    return readMatter(this.database.reader(counsel), id);
  }

  list(counsel: Actor, reference?: string): Promise<Matter[]> {
    return this.database.as(counsel, (sql) => listMatters(sql, reference));
  }

  /** Updates the one of counsel's matters that has this reference, or adds it with counsel as its member. */
  put(counsel: Actor, file: MatterFile): Promise<{ matter: Matter; created: boolean }> {
    return this.database.as(counsel, async (sql) => {
      await sql.rows(`select pg_advisory_xact_lock(hashtextextended('matters:' || me(), 0))`);
      const [known, another] = await listMatters(sql, file.reference);
      if (another)
        throw new Problem(
          'CONFLICT',
          'You are on several matters with that reference. Update one by its id.',
        );
      if (known) return { matter: await store(sql, counsel, known, file), created: false };

      const added = await sql.first<{ id: string }>('select add_matter($1) as id', [file]);
      const blank = await readMatter(sql, added?.id ?? '');
      return { matter: await store(sql, counsel, blank, file, 'matter.created'), created: true };
    });
  }

  update(counsel: Actor, id: string, file: MatterFile): Promise<Matter> {
    return this.database.as(counsel, async (sql) => store(sql, counsel, await readMatter(sql, id), file));
  }
}

async function store(
  sql: Sql,
  counsel: Actor,
  matter: Matter,
  file: MatterFile,
  type = 'matter.updated',
): Promise<Matter> {
  if (matter.scratch)
    throw new Problem(
      'CONFLICT',
      'That is your scratch matter, which holds no details. Use another reference.',
    );
  const client = file.client && keyOf(file.client.name).replace(/\p{P}/gu, '');
  const changed = await sql.first<{ client_id: string | null }>(
    `update matters set details = $2, client_id = client_id_of($3)
     where id = $1 and (details <> $2 or $4) returning client_id`,
    [matter.id, file, client, type === 'matter.created'],
  );
  if (!changed) return matter;
  const facts = { client_id: changed.client_id, docket_lookup: file.docket_lookup === true };
  await appendEvents(sql, { firm_id: counsel.firm_id, matter_id: matter.id }, { type, facts, content: file });
  return readMatter(sql, matter.id);
}
