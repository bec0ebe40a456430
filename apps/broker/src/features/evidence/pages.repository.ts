import type { Coverage, EvidencePassage, Pin } from '#contracts';
import type { Page, PlacedPage } from '#documents';
import type { Sql } from '#platform/database';

export type Place = Omit<Pin, 'quote'>;

export interface OpenPage extends Page {
  next_opening: string;
  /** The passage that quotes this page. */
  quoting(quote: string): EvidencePassage;
}

/** A condition that keeps the rows of matter `$1`, except those of restricted and audit-only documents. */
export const SEARCHABLE = `matter_id = $1
  and document_id not in (select id from documents where matter_id = $1 and (restricted or audit_only))`;

export async function coverageOf(sql: Sql, matterId: string): Promise<Coverage> {
  const coverage = await sql.first<Coverage>(
    `select
       count(*) filter (where not restricted and unread < pages) as documents_searched,
       coalesce(sum(pages - unread) filter (where not restricted), 0) as pages_searched,
       coalesce(sum(cardinality(ocr_pages)) filter (where not restricted), 0) as ocr_pages,
       coalesce(sum(unread) filter (where not restricted), 0) as unread_pages,
       count(*) filter (where not restricted and unread = pages) as unread_documents,
       count(*) filter (where restricted) as restricted_documents,
       coalesce(sum(pages) filter (where restricted), 0) as restricted_pages
     from documents, cardinality(unread_pages) as unread where matter_id = $1 and not audit_only`,
    [matterId],
  );
  if (!coverage) throw new Error('A sum gave no row.');
  return coverage;
}

/** Loads the pages. Every quote in a result is cut from one, so each pin is on its page. */
export async function openPages(
  sql: Sql,
  matterId: string,
  places: readonly Place[],
): Promise<(place: Place) => OpenPage> {
  const rows = await sql.rows<Place & Page & { name: string; ocr: boolean; next_opening: string }>(
    `select p.document_id, p.page, d.name, p.source = 'ocr' as ocr, p.text, p.layout, p.next_opening
     from (select distinct * from unnest($2::uuid[], $3::int[])) as wanted (document_id, page),
       lateral (select * from document_pages
         where matter_id = $1 and document_id = wanted.document_id and page = wanted.page limit 1) p
       join documents d on d.id = p.document_id`,
    [matterId, places.map((place) => place.document_id), places.map((place) => place.page)],
  );
  const keyOf = ({ document_id, page }: Place) => `${document_id}:${page}`;
  const pages = new Map(rows.map((row) => [keyOf(row), row]));
  return (place) => {
    const row = pages.get(keyOf(place));
    if (!row) throw new Error('A page went away during a search.');
    const { document_id, page, name, ocr, text, layout, next_opening } = row;
    return {
      text,
      layout,
      next_opening,
      quoting: (quote) => ({ pin: { document_id, page, quote }, name, ocr }),
    };
  };
}

/** Other turns get the event loop between batches. */
const BATCH_PAGES = 10;

/** Facts are read afresh from these each time, so a better reader needs no document to be added again. */
export async function* pagesInOrder(sql: Sql, matterId: string): AsyncGenerator<PlacedPage> {
  await sql.rows(
    `declare in_order no scroll cursor for
     select document_id, page, d.name, source = 'ocr' as ocr, text, layout
     from (select * from document_pages where ${SEARCHABLE}) p join documents d on d.id = document_id
     order by d.added_at, document_id, page`,
    [matterId],
  );
  for (let full = true; full;) {
    const pages = await sql.rows<PlacedPage>(`fetch ${BATCH_PAGES} from in_order`);
    yield* pages;
    full = pages.length === BATCH_PAGES;
  }
  await sql.rows('close in_order');
}
