import { hash, randomUUID } from 'node:crypto';
import canonicalize from 'canonicalize';
import { EVENT_VERSIONS, type LoggedEvent, type NewEvent } from '#contracts';
import type { Sql } from './database.js';

/** Where events go: a turn's stream if it names a turn, else a matter's, else the firm's. */
export interface Stream {
  firm_id: string;
  matter_id?: string;
  turn_id?: string;
}

/** What an event's digest covers. */
export interface EventBody {
  event_id: string;
  /** ISO 8601, to the millisecond. */
  at: string;
  type: string;
  version: number;
  actor: string;
  cause: string;
  facts: object;
  content_digest: string | null;
}

/** An event as `write_events` takes it. Digests and the salt are hex. */
export interface SealedEvent extends EventBody {
  digest: string;
  salt?: string;
  content?: string;
}

/** What Postgres adds to an event's digest, to chain it. */
export type EventPlace = Pick<
  LoggedEvent,
  'firm_id' | 'stream' | 'position' | 'matter_id' | 'turn_id' | 'user_id'
>;

export function sha256(text: string | Uint8Array): string {
  return hash('sha256', text);
}

/** Salted, so that erased content cannot be guessed from its digest. */
export function contentDigest(salt: string, content: string): string {
  return sha256(salt + content);
}

export function eventDigest(event: EventBody): string {
  const { event_id, at, type, version, actor, cause, facts, content_digest } = event;
  return sha256(canonicalize({ event_id, at, type, version, actor, cause, facts, content_digest }) ?? '');
}

/** The same hash that `write_events` computes, for checking a chain without trusting the database. */
export function chainHash(previous: string | null, place: EventPlace, digest: string): string {
  const { firm_id, stream, position, matter_id, turn_id, user_id } = place;
  return sha256([previous, firm_id, stream, position, matter_id, turn_id, user_id, digest].join('\n'));
}

export function seal({ type, facts, content, actor = 'user', cause = 'request' }: NewEvent): SealedEvent {
  // A UUID's 122 random bits come from a pool, at a tenth of the cost of fresh bytes.
  const kept = content && { salt: randomUUID().replaceAll('-', ''), content: JSON.stringify(content) };
  const body: EventBody = {
    event_id: randomUUID(),
    at: new Date().toISOString(),
    type,
    version: EVENT_VERSIONS[type],
    actor,
    cause,
    facts,
    content_digest: kept ? contentDigest(kept.salt, kept.content) : null,
  };
  return { ...body, ...kept, digest: eventDigest(body) };
}

async function write(fn: string, sql: Sql, stream: Stream, events: readonly NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  const { firm_id, matter_id, turn_id } = stream;
  const sealed = JSON.stringify(events.map(seal));
  await sql.rows(`select ${fn}($1, $2, $3, $4)`, [firm_id, matter_id, turn_id, sealed]);
}

/**
 * Appends as the transaction's user, who must be on the stream's matter. The stream stays locked until
 * the commit, so append last. With no events it does nothing.
 */
export function appendEvents(sql: Sql, stream: Stream, ...events: NewEvent[]): Promise<void> {
  return write('append_events', sql, stream, events);
}

/** As `appendEvents`, to a matter of the user's own firm. */
export async function appendToMatter(sql: Sql, matterId: string, ...events: NewEvent[]): Promise<void> {
  if (events.length === 0) return;
  const sealed = JSON.stringify(events.map(seal));
  await sql.rows('select append_events(my_firm(), $1, null, $2)', [matterId, sealed]);
}

/** Appends on the owner's connection. */
export function appendAsOperator(sql: Sql, stream: Stream, ...events: NewEvent[]): Promise<void> {
  const stamped = events.map((event) => ({ actor: 'operator', cause: 'command', ...event }));
  return write('write_events', sql, stream, stamped);
}
