import type { Sql } from '#platform/database';

const MENTIONING = `
  select id from documents d
  where matter_id = $1 and not restricted and not audit_only and id <> all($2::uuid[]) and exists (
    select from document_pages p
    where p.matter_id = d.matter_id and p.document_id = d.id and p.text ilike any($3::text[]))
  order by added_at, id`;

/** The matter's unrestricted documents that hold one of the words, which are of letters alone. */
export function findFilesMentioning(
  sql: Sql,
  matterId: string,
  words: readonly string[],
  except: readonly string[],
): Promise<string[]> {
  return sql.column(MENTIONING, [matterId, except, words.map((word) => `%${word}%`)]);
}
