import pg from 'pg';

/** A statement that each connection parses once, and whose plan Postgres may keep. */
export interface Prepared {
  readonly name: string;
  readonly text: string;
}

let preparedCount = 0;

/** For constants on a turn's path, where one plan suits all values. */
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
}

const { builtins, getTypeParser } = pg.types;

/** Counts and paise fit a number, and a calendar day has no time zone to be shifted by. */
const PARSERS = new Map<number, (text: string) => unknown>([
  [builtins.INT8, Number],
  [builtins.NUMERIC, Number],
  [builtins.DATE, String],
]);

type Asked = Parameters<Sql['rows']>;

function sqlOf(run: (...asked: Asked) => Promise<object[]>): Sql {
  return {
    rows: <Row extends object>(...asked: Asked) => run(...asked) as Promise<Row[]>,
    first: async <Row extends object>(...asked: Asked) => (await run(...asked))[0] as Row | undefined,
  };
}

function over(client: pg.Pool | pg.PoolClient): Sql {
  return sqlOf(async (statement, values = []) => {
    const query = typeof statement === 'string' ? { text: statement } : statement;
    return (await client.query<object>({ ...query, values: [...values] })).rows;
  });
}

const beginAs = ({ user_id }: { user_id: string }) =>
  `begin; set local vani.user_id = ${pg.escapeLiteral(user_id)}`;

/** The statements that `send` starts before it first waits wake Postgres once, and not once each. */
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
  private readonly pool: pg.Pool;

  constructor(url: string, connections = 4) {
    this.pool = new pg.Pool({
      connectionString: url,
      max: connections,
      options: '-c search_path=vani -c jit=off',
      keepAlive: true,
      // A new connection must sign in and plan everything again, which costs more than a whole turn.
      idleTimeoutMillis: 600_000,
      allowExitOnIdle: true,
      // Statements that are sent without waiting for each other share a round trip.
      pipeline: true,
      connectionTimeoutMillis: 30_000,
      types: { getTypeParser: (oid: number) => PARSERS.get(oid) ?? (getTypeParser(oid) as unknown) },
    });
    // A lost connection fails the query that is using it; unheard, its event would end the process.
    this.pool.on('error', () => undefined).on('connect', (client) => client.on('error', () => undefined));
    this.direct = over(this.pool);
  }

  /** One transaction, under this user's row-level security. */
  as<T>(user: { user_id: string }, work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transact(beginAs(user), work);
  }

  /**
   * Reads under this user's row-level security, and holds no connection between them. Statements that
   * start in the same tick share a transaction and one round trip.
   */
  reader(user: { user_id: string }): Sql {
    let waiting: { asked: Asked[]; results: Promise<object[][]> } | undefined;
    return sqlOf(async (...statement) => {
      if (!waiting) {
        const asked: Asked[] = [];
        const results = Promise.resolve().then(() => {
          waiting = undefined;
          return this.readTogether(user, asked);
        });
        waiting = { asked, results };
      }
      const place = waiting.asked.push(statement) - 1;
      return (await waiting.results)[place] ?? [];
    });
  }

  /** One transaction with no user set. */
  system<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    return this.transact('begin', work);
  }

  close(): Promise<void> {
    return this.pool.end();
  }

  private async readTogether(user: { user_id: string }, asked: readonly Asked[]): Promise<object[][]> {
    const client = await this.pool.connect();
    try {
      // If a statement fails, the commit rolls back.
      const [, results] = await inOneWrite(client, () =>
        Promise.all([
          client.query(beginAs(user)),
          Promise.all(asked.map((statement) => over(client).rows(...statement))),
          client.query('commit'),
        ]),
      );
      client.release();
      return results;
    } catch (error) {
      client.release(true);
      throw error;
    }
  }

  private async transact<T>(begin: string, work: (sql: Sql) => Promise<T>): Promise<T> {
    const client = await this.pool.connect();
    let broken = false;
    try {
      const [, value] = await inOneWrite(client, () =>
        Promise.all([client.query(begin), work(over(client))]),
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

/** SQLSTATE classes for connections, rollbacks, resources and shutdowns, and the socket's own errors. */
const PASSING_CODE =
  /^(?:08|40|53|57P|25006|ECONN|EPIPE|ETIMEDOUT|EHOSTUNREACH|ENETUNREACH|EAI_AGAIN|ENOTFOUND)/;
/** `pg` gives these no code. */
const PASSING_MESSAGE = /^Connection terminated|^timeout exceeded when trying to connect|is not queryable$/;

/** Whether the same work may succeed once Postgres is back. */
export function isOutage(error: unknown): boolean {
  if (!(error instanceof Error)) return false;
  return (
    PASSING_CODE.test((error as NodeJS.ErrnoException).code ?? '') || PASSING_MESSAGE.test(error.message)
  );
}
