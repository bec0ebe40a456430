import { unavailable, type EvidencePassages, type Unavailable } from '#contracts';
import type { Sql } from '#platform/database';
import { queryTerms } from '#documents';
import { openPages, SEARCHABLE, type Place } from './pages.repository.js';

const MOST_WORDS = 30;
const MOST_PASSAGES = 10;
/** How many of a group's passages are ranked. To reach the others, the query needs more words. */
const MOST_RANKED = 300;

interface Hit extends Place {
  start: number;
  stop: number;
  /** Bit i is set if it has word i. */
  has: number;
  total: number;
}

/**
 * One pass over the matter's passages. Those with the same words form a group, which weighs the more the
 * rarer its words are. Postgres's own rank is dearer and knows nothing of rarity, so it only orders the
 * passages within each of the heaviest groups.
 */
function ranking(words: number): string {
  const each = (part: (bit: number, parameter: string) => string, glue: string) =>
    Array.from({ length: words }, (_, index) => part(2 ** index, `$${index + 2}::tsquery`)).join(glue);
  const rarity = (bit: number) => `ln(2 + sum(size) over () / (1 + sum(size * sign(has & ${bit})) over ()))`;
  return `
    with groups as (
      select has, count(*) as size, (array_agg(ctid))[:${MOST_RANKED}] as members from (
        select ctid, ${each((bit, word) => `(terms @@ ${word})::int * ${bit}`, ' + ')} as has
        from document_passages where ${SEARCHABLE} offset 0
      ) passages where has > 0 group by has
    ), heaviest as (
      select has, members, sum(size) over () as total,
        ${each((bit) => `sign(has & ${bit}) * ${rarity(bit)}`, ' + ')} as weight
      from groups order by weight desc, has limit ${MOST_PASSAGES}
    )
    select document_id, page, start, stop, has, total
    from heaviest, lateral (select * from document_passages where ctid = any(members) offset 0) passages
    order by weight desc, ts_rank(terms, ${each((_, word) => word, ' || ')}, 1) desc, document_id, page, start
    limit ${MOST_PASSAGES}`;
}

export async function searchEvidence(
  sql: Sql,
  matterId: string,
  query: string,
): Promise<Omit<EvidencePassages, 'coverage'> | Unavailable> {
  const terms = queryTerms(query);
  const words = await sql.rows<{ word: string; lexeme: string }>(
    `select min(word) as word, lexeme
     from unnest($1::text[], $2::text[]) with ordinality as typed (word, term, place),
       cast(plainto_tsquery('english', term) as text) as lexeme
     where lexeme <> '' group by lexeme order by min(place)`,
    [terms.map(({ word }) => word), terms.map(({ term }) => term)],
  );
  if (words.length === 0)
    return unavailable(
      'The query has only very common words, which are not indexed. `/exact` finds a phrase.',
    );
  if (words.length > MOST_WORDS)
    return unavailable(
      `The query has ${words.length} words, and the limit is ${MOST_WORDS}. Keep the telling ones.`,
    );

  const hits = await sql.rows<Hit>(ranking(words.length), [matterId, ...words.map(({ lexeme }) => lexeme)]);
  const pageAt = await openPages(sql, matterId, hits);
  const passages = hits.map((hit) => {
    const page = pageAt(hit);
    const lacks = words.flatMap(({ word }, index) => (hit.has & (2 ** index) ? [] : word));
    return { ...page.quoting(page.text.slice(hit.start, hit.stop)), lacks };
  });
  return { query, passages, not_shown: (hits[0]?.total ?? 0) - passages.length };
}
