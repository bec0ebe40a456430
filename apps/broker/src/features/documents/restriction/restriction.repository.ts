import { EMPTY_FRAME } from '#brief';
import type { Frame } from '#contracts';
import type { SealedEvent, Sql } from '#platform/database';
import { found } from '../../../platform/index.js';
import type { TracedEvent } from './traces.js';
import type { StoredRequest } from './traces.repository.js';

/** False if nothing changed. */
export function setRestricted(sql: Sql, id: string, restricted: boolean): Promise<boolean> {
  const query = 'update documents set restricted = $2 where id = $1 and restricted <> $2 returning id';
  return sql.exists(query, [id, restricted]);
}

export function openTurnsOf(sql: Sql, matterId: string): Promise<string[]> {
  return sql.column('select id from turns where matter_id = $1 and ended_at is null', [matterId]);
}

export async function cancelTurns(sql: Sql, matterId: string, ids: readonly string[]): Promise<void> {
  await sql.rows(
    'update turns set cancelled = true where matter_id = $1 and id = any ($2) and ended_at is null',
    [matterId, ids],
  );
}

export type Candidate = TracedEvent & { seq: number; event_id: string; content: object };

/** One turn's start can hold megabytes of attachments. */
const AT_ONCE = 25;

/** The events of a matter that have content and can quote a document without belonging to a turn that read it. */
export async function* candidatesOf(sql: Sql, matterId: string): AsyncGenerator<Candidate> {
  const query = `select e.seq, e.event_id, e.type, e.stream, e.turn_id, e.facts, c.content::json
    from events e join event_contents c using (firm_id, stream, position)
    where e.matter_id = $1 and e.seq > $2 and (e.turn_id is null or e.type = 'turn.started')
    order by e.seq limit ${AT_ONCE}`;
  for (let after: number | undefined = 0; after !== undefined;) {
    const events: Candidate[] = await sql.rows<Candidate>(query, [matterId, after]);
    yield* events;
    after = events.at(-1)?.seq;
  }
}

/** The Brief's text, which nobody else can change until the transaction ends. */
export async function lockSections(sql: Sql, matterId: string): Promise<Frame> {
  found(await sql.first('select from matters where id = $1 for no key update', [matterId]), 'document');
  return (await sql.value('select sections from frames where matter_id = $1', [matterId])) ?? EMPTY_FRAME;
}

export async function replaceSections(sql: Sql, matterId: string, sections: Frame): Promise<void> {
  await sql.rows('update frames set sections = $2 where matter_id = $1', [matterId, sections]);
}

export async function replaceRequest(sql: Sql, request: StoredRequest): Promise<void> {
  const query = 'update frame_requests set instruction = $2, detail = $3, changes = $4 where id = $1';
  await sql.rows(query, [request.id, request.instruction, request.detail, JSON.stringify(request.changes)]);
}

/** False if the document has gone already, or is no longer restricted. */
export function removeDocument(sql: Sql, event: SealedEvent): Promise<boolean> {
  return sql.exists('select where remove_document($1)', [event]);
}
