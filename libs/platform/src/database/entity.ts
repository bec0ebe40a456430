import type { ColumnType, DataSource, EntitySchemaOptions, ObjectLiteral, Repository } from 'typeorm';
import type { Sql } from './database.js';

interface Values {
  uuid: string;
  text: string;
  date: string;
  int: number;
  'int[]': number[];
  boolean: boolean;
  timestamptz: Date;
  jsonb: object;
}

/** A Postgres type, with `?` if it may be null, or else the words that a text column may hold. */
type Column = `${keyof Values}${'' | '?'}` | readonly string[];
type ValueOf<C> = C extends `${infer Type}?`
  ? ValueOf<Type> | null
  : C extends keyof Values
    ? Values[C]
    : C[number & keyof C];
type Row<Columns> = { -readonly [Name in keyof Columns]: ValueOf<Columns[Name]> };

/** The row of a table that `entity` declared. */
export type RowOf<Table> = Table extends (sql: Sql) => Promise<Repository<infer Each>> ? Each : never;

const schemas: EntitySchemaOptions<ObjectLiteral>[] = [];
let source: Promise<DataSource> | undefined;

/**
 * Declares a table as a TypeORM entity. The function that it returns gives the entity's repository inside
 * the caller's transaction, and so under the caller's row-level security.
 */
export function entity<const Columns extends Record<string, Column>>(
  name: string,
  key: readonly NoInfer<keyof Columns>[],
  declared: Columns,
): (sql: Sql) => Promise<Repository<Row<Columns>>> {
  const columns = Object.entries(declared).map(([column, spelt]) => {
    const full = typeof spelt === 'string' ? spelt : 'text';
    const type = full.replace(/\W+$/, '') as ColumnType;
    return [column, { type, array: full.includes('[]'), primary: key.includes(column) }] as const;
  });
  schemas.push({ name, tableName: name, columns: Object.fromEntries(columns) });
  source = undefined;
  return async (sql) => {
    const runner = Object.assign((await (source ??= describeEntities())).createQueryRunner(), {
      // `Database` begins and commits the transaction, so TypeORM must do neither.
      isTransactionActive: true,
      async query(text: string, values?: unknown[], structured?: boolean) {
        const rows = await sql.rows(text, values);
        return structured ? { raw: rows, records: rows } : rows;
      },
    });
    return runner.manager.getRepository(name);
  };
}

/** Inserts a row and gives it as it was stored, unless the table has one with the same key. */
export async function insertNew<Each extends ObjectLiteral>(
  table: Repository<Each>,
  row: Partial<Each>,
): Promise<Each | undefined> {
  const inserted = await table.createQueryBuilder().insert().values(row).orIgnore().returning('*').execute();
  return (inserted.raw as Each[])[0];
}

/** TypeORM is slow to load, so it is loaded on first use. It never opens a connection of its own. */
async function describeEntities(): Promise<DataSource> {
  const { DataSource, EntitySchema } = await import('typeorm');
  const entities = schemas.map((schema) => new EntitySchema(schema));
  const described = new DataSource({ type: 'postgres', entities });
  await described['buildMetadatas']();
  return described;
}
