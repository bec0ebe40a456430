import { Readable } from 'node:stream';
import { Injectable } from '@nestjs/common';
import { groupBy } from '#case-law/text/group-by';
import type { EventOf, ExportQuery, FactsOf, LoggedEvent, LogRow, LogView, PageQuery } from '#contracts';
import { horizonOf } from '#log';
import { WRITERS } from '#log/formats';
import { selectionOf, type Selection } from '#log/selection';
import { appendEvents, appendToMatter, Database, type Sql } from '#platform/database';
import { Problem, type Actor } from '../../platform/index.js';
import { eventsWithheld } from '../documents/index.js';
import { columnsOf, contentsOf, hasReadableContent, isOnMatter, readView } from './log.repository.js';

type Export = FactsOf<'log.export_started'>;

interface Paging extends Pick<PageQuery, 'order' | 'after' | 'limit'> {
  /** Where the log is taken to end. By default, where it ends now. */
  horizon?: number;
}

interface Rows<Row> {
  rows: Row[];
  next: number;
  more: boolean;
}

/** Pages and exports of the log, under the reader's row-level security. */
@Injectable()
export class LogReader {
  constructor(private readonly database: Database) {}

  async page<Row extends LogRow>(
    reader: Actor,
    view: LogView,
    selection: Selection,
    paging: Paging,
  ): Promise<Rows<Row>> {
    const horizon = paging.horizon ?? (await horizonOf(this.database, reader.firm_id));
    const { order = 'asc', after, limit = 200 } = paging;
    const [above, through] =
      order === 'asc' ? [after ?? 0, horizon] : [0, Math.min((after ?? Infinity) - 1, horizon)];
    const range = { above, through, order, limit: limit + 1 };
    const ranged = await this.database.as(reader, (sql) => readView<Row>(sql, view, selection, range));
    const rows = ranged.slice(0, limit);
    const more = ranged.length > limit;
    const end = order === 'asc' ? Math.max(above, horizon) : 0;
    return { rows, more, next: more ? (rows.at(-1)?.seq ?? end) : end };
  }

  /** Without `content`, each event's is null. */
  async events(
    reader: Actor,
    selection: Selection,
    paging: Paging & { content?: boolean },
  ): Promise<Rows<LoggedEvent>> {
    const page = await this.page<LoggedEvent>(reader, 'events', selection, paging);
    for (const event of page.rows) event.content = null;
    if (!paging.content) return page;
    const rows = await this.database.as(reader, (sql) => readContents(sql, reader, page.rows));
    return rows.length < page.rows.length ? { rows, more: true, next: rows.at(-1)?.seq ?? page.next } : page;
  }

  /** Nothing leaves until the export's start is in the log. Its end, with its size, is logged too. */
  async export(reader: Actor, query: ExportQuery): Promise<Readable> {
    const { view = 'events', format = 'csv', content = false } = query;
    if (content && view !== 'events') throw new Problem('INVALID', 'Only the events view has content.');
    const selection = selectionOf(reader.firm_id, query);
    const through_seq = await horizonOf(this.database, reader.firm_id);
    const job = { view, format, content, through_seq, filters: selection.applied };
    const started = {
      ...job,
      content: content && (await this.database.as(reader, (sql) => hasReadableContent(sql, selection))),
    };
    await this.record(reader, { type: 'log.export_started', facts: started });
    return Readable.from(this.chunks(reader, job, selection), { objectMode: false });
  }

  /** A page at a time, so a slow reader holds no connection and little memory. */
  private async *chunks(reader: Actor, job: Export, selection: Selection): AsyncGenerator<string> {
    const stored = await columnsOf(this.database.direct, job.view);
    const columns = [...stored, ...(job.content ? ['content'] : [])];
    const sent = { rows: 0, bytes: 0, content: false, complete: false };
    try {
      for (let after = 0; !sent.complete;) {
        const paging = { after, limit: 1000, horizon: job.through_seq };
        const page = job.content
          ? await this.events(reader, selection, { ...paging, content: true })
          : await this.page(reader, job.view, selection, paging);
        const chunk = WRITERS[job.format](page.rows, columns, sent.bytes === 0);
        sent.content ||= page.rows.some((row) => 'content' in row && row.content !== null);
        sent.rows += page.rows.length;
        sent.bytes += Buffer.byteLength(chunk);
        if (chunk) yield chunk;
        [after, sent.complete] = [page.next, !page.more];
      }
    } finally {
      await this.record(reader, { type: 'log.exported', facts: { ...job, ...sent } });
    }
  }

  /** In the matter's own stream, when the export is of one matter that the reader is on. */
  private record(reader: Actor, event: EventOf<'log.export_started' | 'log.exported'>): Promise<void> {
    const applied = event.facts.filters;
    return this.database.as(reader, async (sql) => {
      const member = await isOnMatter(sql, applied.matter_id);
      const stream = { firm_id: reader.firm_id, matter_id: member ? applied.matter_id : undefined };
      await appendEvents(sql, stream, event);
    });
  }
}

/** Fills in the content that the reader may see, and logs that. Gives as many of the events as a page holds. */
async function readContents(sql: Sql, { firm_id }: Actor, all: LoggedEvent[]): Promise<LoggedEvent[]> {
  const contents = await contentsOf(sql, firm_id, all);
  const events = all.slice(0, (contents.find(({ content }) => content === null)?.index ?? Infinity) - 1);
  for (const { index, content } of contents) {
    const event = events[index - 1];
    if (event?.matter_id) event.content = content;
  }
  const filled = events.filter(({ content }) => content !== null);
  const read: [matterId: string, events: number[]][] = [];
  for (const [matter_id, own] of groupBy(filled, (event) => event.matter_id ?? '')) {
    for (const event of await eventsWithheld(sql, matter_id, own)) event.content = null;
    const shown = own.flatMap(({ content, seq }) => (content ? seq : []));
    if (shown.length > 0) read.push([matter_id, shown]);
  }
  // Each append locks a stream until the commit, so all readers take them in one order.
  for (const [matterId, events] of read.sort(([a], [b]) => (a < b ? -1 : 1)))
    await appendToMatter(sql, matterId, { type: 'log.content_read', facts: { events } });
  return events;
}
