import pg from 'pg';
import { connectionFrom, type Connection } from './connection.js';
import { Groups } from './groups.js';

/** A statement that each connection parses once, and whose plan Postgres may keep. */
export interface Prepared {
  readonly name: string;
  readonly text: string;
}

let preparedCount = 0;

/** For quick constants on a turn's path, where one plan suits all values. */
export function prepared(text: string): Prepared {
  return { name: `vani_${++preparedCount}`, text };
}

/** Statements take their values as parameters, never as text. */
export interface Sql {
  rows<Row extends object>(statement: string | Prepared, values?: readonly unknown[]): Promise<Row[]>;
  first<Row extends object>(
    statement: string | Prepared,
    values?: readonly unknown[],
  ): Promise<Row | undefined>;
  exists(...asked: Asked): Promise<boolean>;
  /** Each row's value, for a statement of one column. */
  column<Value>(...asked: Asked): Promise<Value[]>;
  /** The first of those. Undefined if there is no row, or its value is null. */
  value<Value>(...asked: Asked): Promise<Value | undefined>;
}

const { builtins, getTypeParser } = pg.types;

/** Counts and paise fit a number, and a calendar day has no time zone to be shifted by. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [builtins.INT8, Number],
  [builtins.NUMERIC, Number],
  [builtins.DATE, String],
]);

type Asked = Parameters<Sql['rows']>;

export function sqlOf(run: (...asked: Asked) => Promise<object[]>): Sql {
  const column = async <Value>(...asked: Asked) =>
    (await run(...asked)).map((row) => Object.values(row)[0] as Value);
  return {
    rows: <Row extends object>(...asked: Asked) => run(...asked) as Promise<Row[]>,
    first: async <Row extends object>(...asked: Asked) => (await run(...asked))[0] as Row | undefined,
    exists: async (...asked) => (await run(...asked)).length > 0,
    column,
    value: async <Value>(...asked: Asked) => (await column<Value>(...asked))[0] ?? undefined,
  };
}

function over({ client, pooled }: Connection): Sql {
  return sqlOf(async (statement, values = []) => {
    const { text, name } = typeof statement === 'string' ? { text: statement, name: undefined } : statement;
    return (await client.query<object>({ text, name: pooled ? undefined : name, values: [...values] })).rows;
  });
}

interface User {
  user_id: string;
}

/** Statements that need no answer from each other. */
interface Trip {
  asked: readonly Asked[];
  user?: User;
}

const becoming = (user?: User) => `set local vani.user_id = ${pg.escapeLiteral(user?.user_id ?? '')}`;

function begin({ client, begin }: Connection, user?: User): Promise<unknown> {
  return client.query(user ? `${begin}; ${becoming(user)}` : begin);
}

/** Less than `deadlock_timeout`, so that a group gives way before Postgres would end another transaction for it. */
const GIVE_WAY = `set local lock_timeout = '200ms'`;

/** Puts the statements that `send` starts synchronously in one write to the socket, so Postgres wakes once. */
function inOneWrite<T>({ connection: { stream } }: pg.PoolClient, send: () => T): T {
  stream.cork();
  try {
    return send();
  } finally {
    stream.uncork();
  }
}

/** A pool of connections to Vani's schema, as the broker's role or the owner's. */
export class Database {
  /** Single statements with no user set. As the broker's role, these reach only narrow functions. */
  readonly direct: Sql;
  /** The same, for quick writes. Those that arrive together share a commit, and still fail one by one. */
  readonly grouped: Sql;
  private readonly pool: pg.Pool;
  private readonly reads = new Groups((trips: Trip[]) => this.runTogether(trips));
  private readonly writes = new Groups((trips: Trip[]) => this.runTogether(trips));

  constructor(url: string, connections = 4, connectMs = 30_000) {
    this.pool = new pg.Pool({
      connectionString: url,
      max: connections,
      keepAlive: true,
      // A new connection must sign in and plan everything again, which costs more than a whole turn.
      idleTimeoutMillis: 600_000,
      allowExitOnIdle: true,
      // Statements that are sent without waiting for each other share a round trip.
      pipeline: true,
      connectionTimeoutMillis: connectMs,
      types: { getTypeParser: (oid: number) => PARSERS.get(oid) ?? (getTypeParser(oid) as unknown) },
    });
    // A lost connection already fails its query. With no listener, its error event would also end the process.
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
    this.direct = sqlOf(async (...asked) => (await this.runAlone({ asked: [asked] }))[0] ?? []);
    this.grouped = sqlOf(async (...asked) => (await this.writes.run({ asked: [asked] }))[0] ?? []);
  }

  /** One transaction, under this user's row-level security. */
  as<T>(user: User, work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transact(work, user);
  }

  /**
   * Reads under this user's row-level security, and holds no connection between them. Statements that
   * start in the same tick share a transaction and one round trip. With no user, it reads what is public.
   */
  reader(user?: User): Sql {
    let waiting: { asked: Asked[]; results: Promise<object[][]> } | undefined;
    return sqlOf(async (...statement) => {
      if (!waiting) {
        const asked: Asked[] = [];
        const results = Promise.resolve().then(() => {
          waiting = undefined;
          const quick = asked.every(([statement]) => typeof statement !== 'string');
          return quick ? this.reads.run({ asked, user }) : this.runAlone({ asked, user });
        });
        waiting = { asked, results };
      }
      const place = waiting.asked.push(statement) - 1;
      return (await waiting.results)[place] ?? [];
    });
  }

  /** One transaction with no user set. */
  system<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transact(work);
  }

  /** One read-only transaction in which every statement sees the same data. */
  snapshot<T>(user: User | undefined, work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transact(async (sql) => {
      await sql.rows('set transaction isolation level repeatable read, read only');
      return work(sql);
    }, user);
  }

  async ping(): Promise<void> {
    await this.direct.rows('select');
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async runAlone(trip: Trip): Promise<object[][]> {
    return (await this.runTogether([trip]))[0] ?? [];
  }

  /** One round trip and one transaction. Each statement runs as its own trip's user, or as none. */
  private async runTogether(trips: readonly Trip[]): Promise<object[][][]> {
    const connection = await connectionFrom(this.pool);
    const { client, pooled } = connection;
    const sql = over(connection);
    const needsTransaction = pooled || trips.length > 1 || trips[0]?.user !== undefined;
    const opening = [connection.begin, becoming(trips[0]?.user), ...(trips.length > 1 ? [GIVE_WAY] : [])];
    const send = async ({ asked, user }: Trip, at: number) => {
      const changes = at > 0 && user?.user_id !== trips[at - 1]?.user?.user_id;
      const [, ...results] = await Promise.all([
        changes && client.query(becoming(user)),
        ...asked.map((statement) => sql.rows(...statement)),
      ]);
      return results;
    };
    try {
      // If a statement fails, the commit rolls back.
      const [, results] = await inOneWrite(client, () =>
        Promise.all([
          needsTransaction && client.query(opening.join('; ')),
          Promise.all(trips.map(send)),
          needsTransaction && client.query('commit'),
        ]),
      );
      client.release();
      return results;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  private async transact<T>(work: (sql: Sql) => Promise<T>, user?: User): Promise<T> {
    const connection = await connectionFrom(this.pool);
    const { client } = connection;
    let broken = false;
    try {
      const [, value] = await inOneWrite(client, () =>
        Promise.all([begin(connection, user), work(over(connection))]),
      );
      await client.query('commit');
      return value;
    } catch (error) {
      await client.query('rollback').catch(() => (broken = true));
      throw error;
    } finally {
      client.release(broken);
    }
  }
}

/** Opens one connection, for as long as the work lasts. */
export function withDatabase<T>(
  url: string,
  work: (database: Database) => Promise<T>,
  connectMs?: number,
): Promise<T> {
  const database = new Database(url, 1, connectMs);
  return work(database).finally(() => database.close());
}
