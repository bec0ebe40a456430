import { entity, type RowOf, type SealedEvent, type Sql } from '#platform/database';

const links = entity('document_links', ['token_hash'], {
  token_hash: 'text',
  matter_id: 'uuid',
  document_id: 'uuid',
  kind: ['link', 'file'],
  minted_for: 'uuid',
  expires_at: 'timestamptz',
});

type Link = RowOf<typeof links>;

export async function addLink(sql: Sql, link: Link): Promise<void> {
  await (await links(sql)).insert(link);
}

/** Postgres judges the expiry, since its clock is the one that ends a restricted document's links. */
export function findLink(sql: Sql, tokenHash: string): Promise<(Link & { expired: boolean }) | undefined> {
  return sql.first('select *, expires_at <= now() as expired from document_links where token_hash = $1', [
    tokenHash,
  ]);
}

export async function endLinks(sql: Sql, matter_id: string, document_id: string): Promise<void> {
  const table = await links(sql);
  await table.update({ matter_id, document_id }, { expires_at: () => 'least(expires_at, now())' });
}

/** Logs a denial in the link's matter, which the caller may not be on. */
export async function logDenial(sql: Sql, tokenHash: string, event: SealedEvent): Promise<void> {
  await sql.rows('select deny_link($1, $2)', [tokenHash, event]);
}
