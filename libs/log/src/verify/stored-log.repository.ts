import { contentDigest, type Sql } from '#platform/database';
import { EVENTS_A_CHECKPOINT, type CheckpointRow } from '../checkpoints/checkpoints.repository.js';
import type { SignedEvent } from '../checkpoints/checkpoint.js';
import { removalKey, type StoredEvent, type Surroundings } from './stream-check.js';

const ROWS_A_FETCH = 500;
/** Longer content is fetched alone, which bounds the memory of a fetch. */
const INLINE_BYTES = 16_384;

/**
 * The owner reads content and digests it here, trusting no function in the database. An admin or auditor,
 * through the broker's role, may not read it, and is given its digest.
 */
const READERS = {
  owner: {
    contents: 'event_contents',
    turns: 'turns',
    found: `c.salt, case when octet_length(c.content) <= ${INLINE_BYTES} then c.content end as content`,
  },
  auditor: { contents: 'overseen_contents', turns: 'overseen_turns', found: 'c.digest' },
} as const;
export type Reader = keyof typeof READERS;

type Row = StoredEvent & { digest?: string | null; salt?: string | null; content?: string | null };

/** The log as one transaction sees it. */
export class StoredLog {
  private readonly tables: (typeof READERS)[Reader];

  constructor(
    private readonly sql: Sql,
    reader: Reader,
  ) {
    this.tables = READERS[reader];
  }

  /** Stream by stream. `at` keeps any microseconds, which only an edit can have given it. */
  async *events(only?: { firm_id: string; stream: string }): AsyncGenerator<StoredEvent[]> {
    const query = `
      select e.seq, e.firm_id, e.stream, e.position, e.event_id, e.matter_id, e.turn_id, e.user_id, e.actor,
        e.cause, to_char(e.at at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US') as at, e.type, e.version, e.facts,
        encode(e.content_digest, 'hex') as content_digest, encode(e.hash, 'hex') as hash,
        c.matter_id as content_matter_id, ${this.tables.found}
      from events e left join ${this.tables.contents} c using (firm_id, stream, position)
      ${only ? 'where e.firm_id = $1 and e.stream = $2' : ''}
      order by e.firm_id, e.stream, e.position`;
    const values = only && [only.firm_id, only.stream];
    for await (const rows of this.cursor<Row>('events', query, ROWS_A_FETCH, values)) {
      for (const row of rows) {
        row.at = `${String(row.at).replace(/000$/, '')}Z`;
        row.found_digest =
          typeof row.salt === 'string'
            ? contentDigest(row.salt, row.content ?? (await this.contentOf(row)))
            : (row.digest ?? null);
      }
      yield rows;
    }
  }

  async *checkpoints(): AsyncGenerator<CheckpointRow> {
    const query = 'select firm_id, number, signed from checkpoints order by firm_id, number';
    for await (const rows of this.cursor<CheckpointRow>('signed', query, 20)) yield* rows;
  }

  checkpoint(firmId: string, number: number): Promise<string | undefined> {
    const query = 'select signed from checkpoints where firm_id = $1 and number = $2::bigint';
    return this.sql.value(query, [firmId, number]);
  }

  between(firmId: string, after: number, through: number): Promise<SignedEvent[]> {
    return this.sql.rows<SignedEvent>(
      `select seq, stream, position, event_id, encode(hash, 'hex') as hash from events
       where firm_id = $1 and seq > $2 and seq <= $3 order by seq limit ${2 * EVENTS_A_CHECKPOINT}`,
      [firmId, after, through],
    );
  }

  async surroundings(): Promise<Surroundings> {
    const erasures = await this.sql.rows<{ matter_id: string; seq: number }>(
      `select e.matter_id, e.seq from matter_facts m join events e on e.firm_id = m.firm_id
         and e.stream = 'matter:' || m.matter_id and e.type = 'matter.erased'
       where m.erased_at is not null`,
    );
    const removals = await this.sql.rows<{ matter_id: string; seq: number; named: unknown }>(
      `select matter_id, seq, (facts -> 'turn_ids') || (facts -> 'event_ids') as named
       from events where type = 'document.removed' order by seq`,
    );
    const open = await this.sql.column<string>(`select id from ${this.tables.turns} where ended_at is null`);
    return {
      erasures: new Map(erasures.map(({ matter_id, seq }) => [matter_id, seq])),
      removals: new Map(
        removals.flatMap(({ matter_id, seq, named }) =>
          [named]
            .flat()
            .flatMap((id) => (typeof id === 'string' ? [[removalKey(matter_id, id), seq] as const] : [])),
        ),
      ),
      removedDocuments: removals.length,
      openTurns: new Set(open),
    };
  }

  /** Turns that were accepted and have no events. It shows a deleted turn that no checkpoint had covered. */
  turnsWithoutEvents(most: number): Promise<{ firm_id: string; id: string }[]> {
    return this.sql.rows(
      `select firm_id, id from ${this.tables.turns} t
       where not exists (select from events e where e.firm_id = t.firm_id and e.of_turn = t.id
         and e.turn_id is not null) limit $1`,
      [most],
    );
  }

  private async contentOf({ firm_id, stream, position }: StoredEvent): Promise<string> {
    const query = 'select content from event_contents where firm_id = $1 and stream = $2 and position = $3';
    return (await this.sql.value<string>(query, [firm_id, stream, position])) ?? '';
  }

  private async *cursor<T extends object>(
    name: string,
    query: string,
    size: number,
    values?: string[],
  ): AsyncGenerator<T[]> {
    await this.sql.rows(`declare ${name} no scroll cursor for ${query}`, values);
    for (let rows; (rows = await this.sql.rows<T>(`fetch ${size} from ${name}`)).length > 0;) yield rows;
    await this.sql.rows(`close ${name}`);
  }
}
