import { unavailable, type EvidencePassage, type ExactOccurrences, type Unavailable } from '#contracts';
import type { Sql } from '#database';
import { findOnPage, quoteAround, spellingsOf, withinWords } from '#record';
import { openPages, SEARCHABLE, type Place } from './record.js';

const MOST_OCCURRENCES = 200;
const MOST_PARTIAL = 20;

/** Postgres counts on every page, and only the pages that will be shown come back. */
function counting(spellings: number, most: number): string {
  const times = (column: string, spelling: string) =>
    `(octet_length(${column}) - octet_length(replace(${column}, ${spelling}, ''))) / octet_length(${spelling})`;
  const onPage = Array.from({ length: spellings }, (_, index) => `$${index + 2}::text`)
    .map((spelling) => `${times('folded', spelling)} - ${times('next_opening', spelling)}`)
    .join(' + ');
  return `
    with counts as materialized (select document_id, page, ${onPage} as times from document_pages where ${SEARCHABLE})
    select document_id, page, total from (
      select document_id, page, sum(times) over () as total,
        sum(times) over (order by added_at, document_id, page) - times as earlier
      from counts join documents on documents.id = document_id where times > 0 and documents.matter_id = $1
    ) pages where earlier < ${most} order by earlier`;
}

async function occurrencesOf(sql: Sql, matterId: string, spellings: string[], most: number) {
  const places = await sql.rows<Place & { total: number }>(counting(spellings.length, most), [
    matterId,
    ...spellings,
  ]);
  const pageAt = await openPages(sql, matterId, places);
  const occurrences = places
    .map(pageAt)
    .flatMap((page): EvidencePassage[] =>
      findOnPage(page, spellings).map((span) => page.quoting(quoteAround(page.text, span))),
    )
    .slice(0, most);
  return { total: Math.max(places[0]?.total ?? 0, occurrences.length), occurrences };
}

export async function findExact(
  sql: Sql,
  matterId: string,
  phrase: string,
): Promise<Omit<ExactOccurrences, 'coverage'> | Unavailable> {
  const spellings = spellingsOf(phrase);
  if (spellings.length === 0) return unavailable('The phrase has no word or number to look for.');
  const whole = await occurrencesOf(sql, matterId, spellings, MOST_OCCURRENCES);
  const result = { phrase, ...whole, not_shown: whole.total - whole.occurrences.length };
  if (whole.total > 0) return result;
  const within_words = await occurrencesOf(sql, matterId, withinWords(spellings), MOST_PARTIAL);
  return within_words.total > 0 ? { ...result, within_words } : result;
}
