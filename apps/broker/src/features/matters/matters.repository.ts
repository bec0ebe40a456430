import type { Matter, MatterFile } from '#contracts';
import { comparable } from '#contracts/matter-changes';
import { found } from '#contracts/problem-error';
import { prepared, type Sql } from '#platform/database';

const MATTERS = `select id, client_id, scratch_of is not null as scratch, frame_version, version, details from matters`;
const ONE_MATTER = prepared(`${MATTERS} where id = $1`);

type Row = Omit<Matter, keyof MatterFile> & { details: MatterFile };

const matterOf = ({ details, ...row }: Row): Matter => ({ ...details, ...row });

/** The matter, if the transaction's user is on it. */
export async function readMatter(sql: Sql, id: string): Promise<Matter> {
  return matterOf(found(await sql.first<Row>(ONE_MATTER, [id])));
}

export async function listMatters(sql: Sql, reference?: string): Promise<Matter[]> {
  const matters = (
    await sql.rows<Row>(`${MATTERS} where id = any (array(select my_matters())) order by created_at, id`)
  ).map(matterOf);
  if (reference === undefined) return matters;
  return matters.filter((matter) => comparable(matter.reference) === comparable(reference));
}

/** A firm's details are saved one at a time, so that no check of a version or a reference is overtaken. */
export async function lockDetails(sql: Sql): Promise<void> {
  await sql.rows(`select pg_advisory_xact_lock(hashtextextended('matters:' || my_firm(), 0))`);
}

/** Checks every matter of the firm, including those that the user is not on, and reveals nothing else. */
export function referenceIsTaken(sql: Sql, reference: string, exceptId?: string): Promise<boolean> {
  return sql.exists('select where reference_is_taken($1, $2)', [reference, exceptId]);
}

export async function addMatter(sql: Sql, file: MatterFile): Promise<string> {
  const id = (await sql.value<string>('select add_matter($1)', [file])) ?? '';
  await sql.rows('update matters set client_id = client_id_of($2) where id = $1', [id, clientKeyOf(file)]);
  return id;
}

/** False if the matter has these details already. */
export function replaceDetails(sql: Sql, id: string, file: MatterFile): Promise<boolean> {
  return sql.exists(
    `update matters set details = $2, client_id = client_id_of($3), version = version + 1
     where id = $1 and details <> $2 returning id`,
    [id, file, clientKeyOf(file)],
  );
}

const clientKeyOf = ({ client }: MatterFile) => client && comparable(client.name).replace(/\p{P}/gu, '');
