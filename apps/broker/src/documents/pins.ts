import { Injectable } from '@nestjs/common';
import type { Pin } from '#contracts';
import type { Sql } from '#database';
import { quoteOnPage } from '#record';

/** Checks pins against a matter's pages, in the caller's transaction and so under their row-level security. */
@Injectable()
export class Pins {
  /**
   * For each pin in order, the pin in the page's own words, or undefined if it must be dropped: the quote
   * is not on that page, or the document is restricted or is not this matter's.
   */
  async check(sql: Sql, matterId: string, pins: readonly Pin[]): Promise<(Pin | undefined)[]> {
    if (pins.length === 0) return [];
    const rows = await sql.rows<{ document_id: string; page: number; text: string }>(
      `select p.document_id, p.page, p.text from document_pages p join documents d on d.id = p.document_id
       where p.matter_id = $1 and not d.restricted
         and (p.document_id, p.page) in (select * from unnest($2::uuid[], $3::bigint[]))`,
      [matterId, pins.map((pin) => pin.document_id), pins.map((pin) => pin.page)],
    );
    const pages = new Map(rows.map(({ document_id, page, text }) => [`${document_id}:${page}`, text]));
    return pins.map(({ document_id, page, quote }) => {
      const found = quoteOnPage(pages.get(`${document_id}:${page}`) ?? '', quote);
      return found === undefined ? undefined : { document_id, page, quote: found };
    });
  }
}
